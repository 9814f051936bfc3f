// Turns the ladder's noisy sums into a histogram with error bands. Under each Gaussian-process
// prior of ladder_model.cpp, Gauss–Newton finds the posterior's mode, and the curvature there gives
// the variances and the evidence (the Laplace approximation). The fits are averaged by their
// evidence, so the data choose how rough the answer is.
#include "release/ladder_fit.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "release/ladder_model.h"
#include "release/paper_release.h"

namespace graphveil {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

struct Posterior {
  Histogram histogram;
  Histogram variance;
  double logEvidence = 0;
};

/// Minus the log-likelihood of each misfit: Laplace's, with its corner rounded off. A Gaussian one
/// would mistake the noise's long tails for spikes in the histogram.
Vector surprise(const Vector& misfit, const Vector& noise) {
  return (2 * misfit.cwiseQuotient(noise).array().square() + 1).sqrt();
}

Posterior solve(const LadderModel& model, const LadderPrior& prior) {
  Vector logs = prior.mean;
  Vector pull = Vector::Zero(logs.size());  // logs = mean + covariance·pull
  Matrix slopes = model.slopes(logs);
  Matrix spread;
  Vector variance;
  Eigen::LLT<Matrix> system;
  double cost = 0;
  // Starting with overstated noise keeps the early steps small enough for the linear model.
  double caution = model.edges() / 4;
  for (int round = 0; round < 60; ++round) {
    const Vector noise = model.noise().cwiseMax(caution);
    const auto misfit = [&]() -> Vector { return model.measured() - slopes.rowwise().sum(); };
    const auto costNow = [&] {
      return pull.dot(logs - prior.mean) / 2 + surprise(misfit(), noise).sum();
    };
    variance = noise.cwiseAbs2().cwiseProduct(surprise(misfit(), noise)) / 2;
    spread = slopes.lazyProduct(prior.covariance);
    Matrix gram = spread.lazyProduct(slopes.transpose());
    gram.diagonal() = gram.diagonal() * (1 + 1e-13) + variance;
    system.compute(gram);
    const Vector weights = system.solve(misfit() + slopes * (logs - prior.mean));
    const Vector step = slopes.transpose() * weights - pull;

    const double before = costNow();
    const Vector from = pull;
    double length = 1;
    while (true) {
      pull = length > 0 ? (from + length * step).eval() : from;
      logs = prior.mean + prior.covariance * pull;
      slopes = model.slopes(logs);
      cost = costNow();
      if (cost <= before || length == 0) break;
      length = length > 1e-3 ? length / 2 : 0;
    }
    if (caution <= model.noise().minCoeff() && before - cost < 0.005) break;
    if (length == 1 || before - cost < 0.5) caution /= 3;
  }

  const Matrix explained = system.matrixL().solve(spread);
  const Matrix covariance = prior.covariance - explained.transpose().lazyProduct(explained);
  Posterior posterior{.histogram = model.histogram(logs),
                      .logEvidence = std::log(prior.odds) - cost};
  for (Eigen::Index i = 0; i < variance.size(); ++i) {
    posterior.logEvidence += std::log(std::sqrt(variance[i]) / system.matrixLLT()(i, i));
  }
  model.forEachBin([&](std::uint32_t bin, Eigen::Index knot, double share) {
    const double ofLog = (1 - share) * (1 - share) * covariance(knot, knot) +
                         2 * share * (1 - share) * covariance(knot, knot + 1) +
                         share * share * covariance(knot + 1, knot + 1);
    // The bins between knots also scatter about the curve, as counts do.
    const double count = posterior.histogram[bin];
    posterior.variance.push_back(count * count * std::max(ofLog, 0.0) + count);
  });
  return posterior;
}

/// Shares in proportion to the evidence raised to `power`.
std::vector<double> sharesOf(const std::vector<Posterior>& fits, double power) {
  const double best = std::ranges::max_element(fits, {}, &Posterior::logEvidence)->logEvidence;
  std::vector<double> shares;
  double total = 0;
  for (const Posterior& fit : fits) {
    total += shares.emplace_back(std::exp(power * (fit.logEvidence - best)));
  }
  for (double& share : shares) share /= total;
  return shares;
}

}  // namespace

Estimate fitLadder(const LadderPlan& plan, const LadderDraw& draw, std::uint32_t lastBin) {
  const LadderModel model(plan, draw);
  std::vector<Posterior> fits;
  for (const LadderPrior& prior : model.priors()) fits.push_back(solve(model, prior));
  const std::vector<double> shares = sharesOf(fits, 1);
  // No prior is quite right, so the bands listen more to the less likely ones.
  const std::vector<double> doubts = sharesOf(fits, 0.5);

  Estimate estimate;
  for (std::size_t bin = 0; bin < fits[0].histogram.size(); ++bin) {
    double mean = 0;
    double variance = 0;
    for (std::size_t at = 0; at < fits.size(); ++at) mean += shares[at] * fits[at].histogram[bin];
    for (std::size_t at = 0; at < fits.size(); ++at) {
      const double offset = fits[at].histogram[bin] - mean;
      variance += doubts[at] * (fits[at].variance[bin] + offset * offset);
    }
    // A count that is unsure by much of its size has more room above than below.
    const double margin = 1.645 * std::sqrt(variance);
    estimate.histogram.push_back(mean);
    estimate.lower.push_back(std::max(mean - margin, 0.0));
    estimate.upper.push_back(mean + margin * (1 + std::min(1.0, margin / mean)));
  }
  for (Histogram* bins : {&estimate.histogram, &estimate.lower, &estimate.upper}) {
    *bins = binnedTo(*bins, lastBin);
  }
  const double mostEdges = model.edges() + 3 * model.noise().tail(1)[0];
  for (std::size_t bin = 0; bin <= lastBin; ++bin) {
    estimate.lower[bin] = std::floor(estimate.lower[bin]);
    estimate.upper[bin] =
        std::ceil(std::max(std::min(estimate.upper[bin], mostEdges), estimate.histogram[bin]));
  }
  return estimate;
}

}  // namespace graphveil
