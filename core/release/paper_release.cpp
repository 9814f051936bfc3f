#include "release/paper_release.h"

#include <algorithm>
#include <numeric>

#include "random/samplers.h"

namespace graphveil {

Histogram binnedTo(const Histogram& histogram, std::uint32_t top) {
  Histogram bins(std::size_t{top} + 1);
  for (std::uint32_t at = 0; at < histogram.size(); ++at) bins[std::min(at, top)] += histogram[at];
  return bins;
}

std::vector<double> cumulativeOf(Histogram histogram) {
  std::partial_sum(histogram.begin(), histogram.end(), histogram.begin());
  return histogram;
}

std::vector<double> withLaplaceNoise(std::vector<double> values, double scale, Random& random) {
  for (double& value : values) value += laplace(scale, random);
  return values;
}

Histogram histogramFromCumulative(const std::vector<double>& noisy) {
  // Isotonic regression by pooling adjacent violators.
  struct Pool {
    double sum;
    std::uint32_t start;
    std::uint32_t end;
    [[nodiscard]] double mean() const { return sum / (end - start); }
  };
  std::vector<Pool> pools;
  for (std::uint32_t at = 0; at < noisy.size(); ++at) {
    Pool pool{noisy[at], at, at + 1};
    for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back()) {
      pool = {pools.back().sum + pool.sum, pools.back().start, pool.end};
    }
    pools.push_back(pool);
  }

  Histogram histogram(noisy.size());
  double total = 0;
  for (const Pool& pool : pools) {
    histogram[pool.start] = std::max(0.0, pool.mean()) - total;
    total = std::max(0.0, pool.mean());
  }
  return histogram;
}

}  // namespace graphveil
