#include "release/ladder_model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace graphveil {
namespace {

using Eigen::Index;

/// How much of each kind of departure from a power law a prior expects, as variances.
struct Shape {
  double bend;    // slow curving against log t
  double peak;    // slow curving against t, as around the peak of a lattice or a dense group
  double wander;  // bumps, which grow with t because fewer groups of friends reach it
  double spike;   // single bins, as cliques give
  double odds;
};

// Tuned by hand and by search; docs/releases.md says on which graphs.
constexpr std::array<Shape, 4> shapes{
    {{0.12, 0, 0.004, 0, 1}, {1, 10, 0.06, 0, 0.1}, {0.4, 2500, 0.1, 0.02, 1}, {1, 0, 1, 6, 0.02}}};

/// The covariance of a curve whose slope is a random walk, at the places near ≤ far.
double curving(double near, double far) {
  return near * near * (3 * far - near) / 6;
}

}  // namespace

LadderModel::LadderModel(const LadderPlan& plan, const LadderDraw& draw)
    : blockEnds_(plan.blockEnds), floor_(plan.floor) {
  const auto blocks = static_cast<std::uint32_t>(blockEnds_.size());
  measured_.resize(blocks + 1);
  std::ranges::copy(draw.sums, measured_.begin());
  measured_[blocks] = draw.edges;

  // The true noise depends on the true C, which is secret.
  const LadderNoise likely(blocks, plan.sensitivity(plan.likelyCommon), plan.rungNoise);
  const double x = plan.edgeNoise.ratio();
  noise_.setConstant(blocks + 1, likely.deviation());
  noise_[blocks] = std::sqrt(2 * x) / (1 - x);
  noise_ = noise_.cwiseMax(0.02);
  edges_ = std::max(draw.edges, noise_[blocks]);

  std::uint32_t start = 0;
  const auto addKnots = [&](std::uint32_t end) {
    knots_.push_back(start);
    if (end - start > 1) knots_.push_back((start + end) / 2);
    start = end;
  };
  for (std::uint32_t block = 0; block < blocks; ++block) {
    // However faint the noise, a wide block's bins do not lie exactly on the curve.
    const double scatter = 0.1 * (blockEnds_[block] - start - 1) * std::sqrt(edges_ / floor_);
    noise_[block] = std::max(noise_[block], scatter);
    addKnots(blockEnds_[block]);
  }
  if (plan.top > start) addKnots(plan.top);
  knots_.push_back(start);
}

Histogram LadderModel::histogram(const Eigen::VectorXd& logs) const {
  Histogram bins(knots_.back() + 1);
  for (Index knot = 0; knot < logs.size(); ++knot) {
    const std::uint32_t end = knots_[knot];
    bins[end] = std::exp(std::max(logs[knot], -200.0));
    const std::uint32_t start = knots_[std::max<Index>(knot - 1, 0)];
    if (end - start < 2) continue;
    const double ratio = std::pow(bins[end] / bins[start], 1.0 / (end - start));
    for (std::uint32_t bin = start + 1; bin < end; ++bin) bins[bin] = bins[bin - 1] * ratio;
  }
  return bins;
}

Eigen::MatrixXd LadderModel::slopes(const Eigen::VectorXd& logs) const {
  const Histogram bins = histogram(logs);
  const Index blocks = std::ssize(blockEnds_);
  Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(blocks + 1, logs.size());
  Eigen::MatrixXd mass = slopes;
  // A bin counts once for each j of its own block from itself on, and for every j of later blocks.
  Index block = 0;
  forEachBin([&](std::uint32_t bin, Index knot, double share) {
    if (block < blocks && bin == blockEnds_[block]) ++block;
    const double times = block < blocks ? blockEnds_[block] - bin : 1;
    for (const auto& [column, part] : {std::pair{knot, 1 - share}, {knot + 1, share}}) {
      mass(block, column) += part * bins[bin];
      slopes(block, column) += part * bins[bin] * times;
    }
  });
  for (block = 1; block <= blocks; ++block) {
    const double width = block < blocks ? blockEnds_[block] - blockEnds_[block - 1] : 1;
    slopes.row(block) += width * mass.row(block - 1);
    mass.row(block) += mass.row(block - 1);
  }
  return slopes;
}

std::vector<LadderPrior> LadderModel::priors() const {
  const Index size = std::ssize(knots_);
  Eigen::VectorXd place(size);  // log t, nearly
  Eigen::VectorXd along(size);  // t as a share of C, nearly
  for (Index i = 0; i < size; ++i) {
    place[i] = std::log1p(knots_[i] / 2.0);
    along[i] = knots_[i] / floor_;
  }
  // A power law that dies out towards C, scaled to the edge count.
  Eigen::VectorXd mean = -0.5 * place - 10 * along;
  const Histogram unscaled = histogram(mean);
  mean.array() += std::log(edges_ / std::accumulate(unscaled.begin(), unscaled.end(), 0.0));

  std::vector<LadderPrior> priors;
  for (const Shape& shape : shapes) {
    Eigen::MatrixXd covariance(size, size);
    for (Index i = 0; i < size; ++i) {
      for (Index j = 0; j <= i; ++j) {
        const double trend = 4 + 2 * place[i] * place[j] + 9 * along[i] * along[j];
        const double bumps = shape.wander * (along[i] + 0.05) * (along[j] + 0.05) / 0.09;
        covariance(i, j) = covariance(j, i) =
            trend + shape.bend * curving(place[j], place[i]) +
            shape.peak * curving(along[j], along[i]) +
            (i == j ? 1.05 * bumps + shape.spike : bumps * std::exp(1.5 * (place[j] - place[i])));
      }
    }
    covariance(0, 0) += 0.05;  // edges on no triangle are a kind of their own
    priors.push_back({mean, std::move(covariance), shape.odds});
  }
  return priors;
}

}  // namespace graphveil
