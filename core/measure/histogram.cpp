#include "measure/histogram.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace graphveil {
namespace {

double bin(const Histogram& histogram, std::size_t at) {
  return at < histogram.size() ? histogram[at] : 0;
}

/// What each count is multiplied by to make a share. A histogram with no mass has no shares.
double shareOfOne(const Histogram& histogram) {
  const double total = std::accumulate(histogram.begin(), histogram.end(), 0.0);
  return total > 0 ? 1 / total : 0;
}

}  // namespace

Histogram histogramOf(const std::vector<std::uint32_t>& values) {
  Histogram histogram(values.empty() ? 0 : std::size_t{1} + std::ranges::max(values));
  for (const std::uint32_t value : values) ++histogram[value];
  return histogram;
}

double l1Distance(const Histogram& a, const Histogram& b) {
  double sum = 0;
  for (std::size_t at = 0; at < std::max(a.size(), b.size()); ++at) {
    sum += std::abs(bin(a, at) - bin(b, at));
  }
  return sum;
}

double ksDistance(const Histogram& a, const Histogram& b) {
  const double scaleA = shareOfOne(a);
  const double scaleB = shareOfOne(b);
  double sumA = 0;
  double sumB = 0;
  double widest = 0;
  for (std::size_t at = 0; at < std::max(a.size(), b.size()); ++at) {
    sumA += bin(a, at);
    sumB += bin(b, at);
    widest = std::max(widest, std::abs(sumA * scaleA - sumB * scaleB));
  }
  return widest;
}

}  // namespace graphveil
