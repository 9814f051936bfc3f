// The three ways to publish an edge-triangle histogram: the ladder, which is private, and the two
// releases of Lv et al. 2021, which are not. Their theorems bound the distance between neighbours
// that are already θ-bounded, but TSER can take neighbours far apart.
#include "release/release.h"

#include <cmath>

#include "graph/error.h"
#include "measure/common_neighbours.h"
#include "measure/triangles.h"
#include "release/ladder_fit.h"
#include "release/paper_release.h"
#include "release/projection.h"

namespace graphveil {
namespace {

/// Looks at the options alone: a refusal must say nothing about the graph.
void requireValid(const ReleaseOptions& options) {
  constexpr std::uint32_t largestTheta = 100'000;
  requireEpsilon(options.epsilon);
  if (options.method != ReleaseMethod::ladder && !options.theta) {
    throw InputError("The TSER releases need theta, the most triangles that an edge may keep.");
  }
  if (options.theta > largestTheta) {
    throw InputError("theta must be at most ", largestTheta, ", but it is ", *options.theta, ".");
  }
}

}  // namespace

GraphSummary summarise(const Graph& graph, const ReleaseOptions& options) {
  requireValid(options);
  std::vector<std::uint32_t> triangles = edgeTriangles(graph);
  GraphSummary summary{.exact = histogramOf(triangles)};
  if (options.method == ReleaseMethod::ladder) {
    summary.commonNeighbours = largestCommonNeighbours(graph).count;
  } else {
    summary.projected = tserHistogram(graph, std::move(triangles), *options.theta);
  }
  return summary;
}

std::vector<double> tserStatistic(const GraphSummary& summary, const ReleaseOptions& options) {
  const Histogram bins = binnedTo(summary.projected, *options.theta);
  return options.method == ReleaseMethod::tserCumulative ? cumulativeOf(bins) : bins;
}

double tserClaimedBound(const ReleaseOptions& options) {
  return (options.method == ReleaseMethod::tserCumulative ? 2.0 : 4.0) * *options.theta + 1;
}

Mechanism::Mechanism(const GraphSummary& summary, const ReleaseOptions& options)
    : options_(options) {
  requireValid(options);
  if (options.method == ReleaseMethod::ladder) {
    ladder_.emplace(summary.exact, summary.commonNeighbours, options.epsilon, options.theta);
  } else {
    statistic_ = tserStatistic(summary, options);
  }
}

Mechanism::Draw Mechanism::draw(Random& random) {
  if (ladder_) return ladder_->draw(random);
  const double scale = tserClaimedBound(options_) / options_.epsilon;
  return {.sums = withLaplaceNoise(statistic_, scale, random)};
}

double Mechanism::logLikelihood(const Draw& draw) {
  if (ladder_) return ladder_->logProbability(draw);
  return -l1Distance(draw.sums, statistic_) * options_.epsilon / tserClaimedBound(options_);
}

Release Mechanism::present(const Draw& draw) const {
  Release release{.method = options_.method, .epsilon = options_.epsilon, .theta = options_.theta};
  if (ladder_) {
    const LadderPlan plan = planLadder(options_.epsilon, options_.theta, draw);
    Estimate estimate = fitLadder(plan, draw, options_.theta.value_or(plan.top));
    release.histogram = std::move(estimate.histogram);
    release.lower = std::move(estimate.lower);
    release.upper = std::move(estimate.upper);
  } else if (options_.method == ReleaseMethod::tserCumulative) {
    release.histogram = histogramFromCumulative(draw.sums);
  } else {
    for (const double count : draw.sums) release.histogram.push_back(std::max(count, 0.0));
  }
  // Further digits would be noise, and would differ between one maths library and the next.
  for (double& count : release.histogram) count = std::round(count * 100) / 100;
  return release;
}

Release Mechanism::release(Random& random) {
  Release release = present(draw(random));
  release.isPrivate = ladder_ && random.isSecure();
  return release;
}

Release release(const Graph& graph, const ReleaseOptions& options, Random& random) {
  return Mechanism(summarise(graph, options), options).release(random);
}

}  // namespace graphveil
