// Turns the ladder's noisy sums into a histogram with error bands. The logarithm of the histogram
// is linear between knots, under a Gaussian-process prior that expects a power law which bends
// slowly. Gauss–Newton finds the posterior's mode, and its curvature there gives the bands and the
// evidence (the Laplace approximation; Rasmussen and Williams 2006, §3.4). Priors from smooth to
// spiky are averaged by their evidence, so that the data choose how rough the answer is.
#include "release/ladder_fit.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "release/paper_release.h"

namespace graphveil {
namespace {

using Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// What was measured: the block sums and then the edge count, each in units of its noise.
class Measurements {
 public:
  Measurements(const LadderPlan& plan, const LadderDraw& draw) : ends_(plan.blockEnds) {
    const auto blocks = static_cast<std::uint32_t>(ends_.size());
    const auto common =
        static_cast<std::uint32_t>(std::clamp(draw.commonNeighbours, 0.0, 1.0 * plan.floor));
    const double x = plan.edgeNoise.ratio();
    noise.setConstant(blocks + 1,
                      LadderNoise(blocks, plan.sensitivity(common), plan.rungNoise).deviation());
    noise[blocks] = std::sqrt(2 * x) / (1 - x);
    noise = noise.cwiseMax(0.02);
    values.resize(blocks + 1);
    std::ranges::copy(draw.sums, values.begin());
    values[blocks] = draw.edges;
    edges = std::max(draw.edges, noise[blocks]);

    std::uint32_t start = 0;
    const auto addKnots = [&](std::uint32_t end) {
      knots.push_back(start);
      if (end - start > 1) knots.push_back((start + end) / 2);
      start = end;
    };
    for (const std::uint32_t end : ends_) addKnots(end);
    if (plan.top > start) addKnots(plan.top);
    knots.push_back(start);
  }

  [[nodiscard]] Index knotCount() const { return std::ssize(knots); }

  /// Visits each bin with the knot at or before it, and the next knot's share in it.
  template <class Visit>
  void forEachBin(Visit visit) const {
    for (Index knot = 0; knot + 1 < knotCount(); ++knot) {
      const std::uint32_t width = knots[knot + 1] - knots[knot];
      for (std::uint32_t at = 0; at < width; ++at) visit(knots[knot] + at, knot, 1.0 * at / width);
    }
    visit(knots.back(), knotCount() - 2, 1.0);
  }

  [[nodiscard]] Histogram histogram(const Vector& logs) const {
    Histogram bins(knots.back() + 1);
    forEachBin([&](std::uint32_t bin, Index knot, double share) {
      bins[bin] = std::exp((1 - share) * logs[knot] + share * logs[knot + 1]);
    });
    return bins;
  }

  /// How each measurement moves with each knot. A row adds up to the measurement itself.
  [[nodiscard]] Matrix slopes(const Vector& logs) const {
    const Histogram bins = histogram(logs);
    const Index blocks = std::ssize(ends_);
    Matrix own = Matrix::Zero(blocks + 1, knotCount());   // from the bins inside a block
    Matrix mass = Matrix::Zero(blocks + 1, knotCount());  // of those bins
    Index block = 0;
    forEachBin([&](std::uint32_t bin, Index knot, double share) {
      if (block < blocks && bin == ends_[block]) ++block;
      const double times = block < blocks ? ends_[block] - bin : 1;
      for (const auto& [column, part] : {std::pair{knot, 1 - share}, {knot + 1, share}}) {
        mass(block, column) += part * bins[bin];
        own(block, column) += part * bins[bin] * times;
      }
    });
    for (block = 1; block <= blocks; ++block) {
      own.row(block) +=
          mass.row(block - 1) * (block < blocks ? ends_[block] - ends_[block - 1] : 1);
      mass.row(block) += mass.row(block - 1);
    }
    return own;
  }

  std::vector<std::uint32_t> knots;
  Vector values;
  Vector noise;
  double edges;

 private:
  std::vector<std::uint32_t> ends_;
};

struct Prior {
  Vector mean;
  Matrix covariance;
};

Prior priorFor(const Measurements& data, double floor, double roughness) {
  const Index size = data.knotCount();
  Prior prior{Vector(size), Matrix(size, size)};
  const auto place = [&](Index knot) { return std::log1p(data.knots[knot] / 2.0); };
  for (Index i = 0; i < size; ++i) {
    const double along = data.knots[i] / floor;
    prior.mean[i] = -0.5 * place(i) - 4 * along;
    for (Index j = 0; j <= i; ++j) {
      const double near = place(j);
      const double far = place(i);
      const double trend = 4 + near * far + 9 * along * data.knots[j] / floor;
      const double bend = 0.1 * near * near * (3 * far - near) / 6;
      const double wander = roughness * std::exp(2 * (near - far));
      prior.covariance(i, j) = prior.covariance(j, i) = trend + bend + wander;
    }
    prior.covariance(i, i) += roughness / 4;
  }
  prior.covariance(0, 0) += 0.25;
  prior.mean.array() += std::log(data.edges / cumulativeOf(data.histogram(prior.mean)).back());
  return prior;
}

struct Posterior {
  Histogram histogram;
  Histogram variance;
  double logEvidence = 0;
};

Posterior solve(const Measurements& data, const Prior& prior) {
  Vector logs = prior.mean;
  Vector pull = Vector::Zero(logs.size());  // logs = mean + covariance·pull
  Matrix slopes = data.slopes(logs);
  Matrix spread;
  Eigen::LLT<Matrix> system;
  double cost = 0;
  // Starting with overstated noise keeps the early steps small enough for the linear model.
  double caution = data.edges / 4;
  for (int round = 0; round < 60; ++round, caution /= 3) {
    const Vector noise = data.noise.cwiseMax(caution);
    const auto misfit = [&] { return (data.values - slopes.rowwise().sum()).eval(); };
    const auto costNow = [&] {
      return pull.dot(logs - prior.mean) + misfit().cwiseQuotient(noise).squaredNorm();
    };
    spread = slopes.lazyProduct(prior.covariance);
    Matrix gram = spread.lazyProduct(slopes.transpose());
    gram.diagonal() = gram.diagonal() * (1 + 1e-13) + noise.cwiseAbs2();
    system.compute(gram);
    const Vector weights = system.solve(misfit() + slopes * (logs - prior.mean));
    const Vector step = slopes.transpose() * weights - pull;

    const double before = costNow();
    const Vector from = pull;
    for (int halvings = 0; halvings <= 12; ++halvings) {
      pull = from + step * (halvings < 12 ? std::ldexp(1.0, -halvings) : 0);
      logs = prior.mean + prior.covariance * pull;
      slopes = data.slopes(logs);
      cost = costNow();
      if (cost <= before) break;
    }
    if (caution <= data.noise.minCoeff() && before - cost < 0.01) break;
  }

  const Matrix explained = system.matrixL().solve(spread);
  const auto covariance = [&](Index i, Index j) {
    return prior.covariance(i, j) - explained.col(i).dot(explained.col(j));
  };
  Posterior posterior{.histogram = data.histogram(logs),
                      .logEvidence = -cost / 2 - system.matrixLLT().diagonal().array().log().sum()};
  data.forEachBin([&](std::uint32_t bin, Index knot, double share) {
    const double ofLog = (1 - share) * (1 - share) * covariance(knot, knot) +
                         2 * share * (1 - share) * covariance(knot, knot + 1) +
                         share * share * covariance(knot + 1, knot + 1);
    const double count = posterior.histogram[bin];
    // Bins that no block resolves also scatter about the curve as counts do.
    posterior.variance.push_back(count * count * std::max(ofLog, 0.0) +
                                 std::min(count, 2 * data.noise[0] * data.noise[0]));
  });
  return posterior;
}

}  // namespace

Estimate fitLadder(const LadderPlan& plan, const LadderDraw& draw) {
  const Measurements data(plan, draw);
  std::vector<Posterior> fits;
  for (const double roughness : {0.01, 0.1, 1.0}) {
    fits.push_back(solve(data, priorFor(data, plan.floor, roughness)));
  }
  const double best = std::ranges::max(fits, {}, &Posterior::logEvidence).logEvidence;
  Histogram mean(data.knots.back() + 1);
  Histogram square(mean.size());
  double total = 0;
  for (const Posterior& fit : fits) total += std::exp(fit.logEvidence - best);
  for (const Posterior& fit : fits) {
    const double weight = std::exp(fit.logEvidence - best) / total;
    for (std::size_t bin = 0; bin < mean.size(); ++bin) {
      mean[bin] += weight * fit.histogram[bin];
      square[bin] += weight * (fit.variance[bin] + fit.histogram[bin] * fit.histogram[bin]);
    }
  }

  Estimate estimate;
  for (std::size_t bin = 0; bin < mean.size(); ++bin) {
    const double margin = 1.645 * std::sqrt(std::max(square[bin] - mean[bin] * mean[bin], 0.0));
    estimate.histogram.push_back(mean[bin]);
    estimate.lower.push_back(std::floor(std::max(mean[bin] - margin, 0.0)));
    estimate.upper.push_back(std::ceil(mean[bin] + margin));
  }
  for (Histogram* bins : {&estimate.histogram, &estimate.lower, &estimate.upper}) {
    *bins = binnedTo(*bins, plan.top);
  }
  return estimate;
}

}  // namespace graphveil
