// Noisy block sums of the cumulative edge-triangle histogram, under ε-edge-differential privacy. It
// carries the ladder mechanism of Zhang et al. (SIGMOD 2015) over to a vector.
//
// Let G and G' differ in one pair, which has c common neighbours in both. Let m count the edges,
// and let C be the most common neighbours of any two nodes, joined or not, so c ≤ min(C, C').
//
// 1. One edge changes m by 1 and C by at most 1. Two-sided geometric noise on m costs ε₁. Noise on
// C
//    costs ε₂, chosen from the noisy m. The two noisy counts and the user's θ then fix the rest: d
//    disjoint blocks within 0..F−1, and the rate β. From here on these are constants.
//
// 2. Let T[j] count the edges with at most j triangles, and let q hold T's block sums. Joining the
//    pair gives 2c edges one more triangle, and each lowers one T[j] by 1. The new edge raises T[j]
//    for j ≥ c, and at most max(F − c, 0) of those lie in blocks. So
//        ‖q − q'‖₁ ≤ Δ(c) = c + max(c, F).
//    Write Δ for Δ(C) and Δ' for Δ(C'). Then ‖q − q'‖₁ ≤ min(Δ, Δ') and |Δ − Δ'| ≤ 2. Also
//    Δ' ≤ Δ·(1 + 1/F): below F a step adds 1 to at least F, and from F on it adds 2 to at least 2F.
//
// 3. Let R(k) = k·Δ + k·(k − 1), and let the rank of a point y of ℤᵈ be the least k with
//    ‖y − q‖₁ ≤ R(k). For that k, ‖y − q'‖₁ ≤ k·(Δ' + 2) + k·(k − 1) + Δ' = R'(k + 1). So
//    rank' ≤ rank + 1, and the reverse by symmetry.
//
// 4. The output y has probability x^rank / Z, with e^(−β) ≤ x < 1. By step 3, a ratio of two such
//    probabilities is at most e^β·Z'/Z. Two bounds hold on Z'/Z:
//    a. Z'/Z ≤ e^β, by step 3 summed over all y.
//    b. Z = (1 − x)·Σₖ N(R(k))·xᵏ, where N(R) counts the points of ℤᵈ within L1 distance R. N is a
//       polynomial of degree d with no negative coefficient, since N₀ = 1, N₁ = 2R + 1 and
//       d·N_d = (2R + 1)·N_(d−1) + (d − 1)·N_(d−2). By step 2, R'(k) ≤ R(k)·(1 + 1/F), so term by
//       term Z'/Z ≤ (1 + 1/F)ᵈ.
//    The draw thus costs at most β + min(β, d·log(1 + 1/F)), and β makes that ε − ε₁ − ε₂.
//
// 5. The probability of a whole output is the product of the three draws' probabilities, and for
//    every output their costs add up to at most ε. ∎
//
// All three draws are exact, and `Decay` rounds every rate down.
#include "release/ladder.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "graph/graph.h"

namespace graphveil {
namespace {

// The constants below steer accuracy alone. The proof holds for any values of them.
constexpr std::uint32_t mostBlocks = 64;
constexpr double mostBins = 10'000;

double edgeBudget(double epsilon) {
  return 0.02 * epsilon;
}

/// No graph looks smaller than the noise on its size.
double likelyEdges(double epsilon, double noisyEdges) {
  return std::max({noisyEdges, 1 / edgeBudget(epsilon), 1.0});
}

/// C is near √m in social graphs, so a small graph needs a larger share to place it as well.
double commonBudget(double epsilon, double noisyEdges) {
  const double scale = epsilon * std::sqrt(likelyEdges(epsilon, noisyEdges));
  return epsilon * std::clamp(0.7 / std::sqrt(scale), 0.02, 0.2);
}

/// Narrow near zero, where most edges are, and wider as the noise on each edge grows.
std::vector<std::uint32_t> layBlocks(std::uint32_t span, double noisePerEdge) {
  for (double width = std::cbrt(10 * noisePerEdge);; width *= 1.25) {
    std::vector<std::uint32_t> ends;
    for (double end = 0; end < span;) {
      const double step = std::max(1.0, std::round(width * std::cbrt((end + 1) * (end + 1))));
      end = end + 1.5 * step > span ? span : end + step;
      ends.push_back(static_cast<std::uint32_t>(end));
    }
    if (ends.size() <= mostBlocks) return ends;
  }
}

}  // namespace

LadderPlan planLadder(double epsilon, std::optional<std::uint32_t> theta, const LadderDraw& draw) {
  const double forCommon = commonBudget(epsilon, draw.edges);
  const double doubt = 1 / forCommon;
  const double likelyCommon = std::clamp(draw.commonNeighbours, doubt, double{maxNodes});
  const auto top = static_cast<std::uint32_t>(std::min(likelyCommon + 1 + 2 * doubt, mostBins));
  const auto natural = static_cast<std::uint32_t>(likelyCommon + 1);
  const std::uint32_t span = std::max(1U, theta ? std::min(*theta, top) : std::min(natural, top));
  const std::uint32_t floor =
      theta ? std::max(span, static_cast<std::uint32_t>(std::max(likelyCommon - 2 * doubt, 0.0)))
            : natural;

  const double left = epsilon - edgeBudget(epsilon) - forCommon;
  std::vector<std::uint32_t> ends =
      layBlocks(span, (likelyCommon + floor) / left / likelyEdges(epsilon, draw.edges));
  const double forNormaliser = static_cast<double>(ends.size()) * std::log1p(1.0 / floor);
  return {.edgeNoise = Decay(edgeBudget(epsilon)),
          .commonNoise = Decay(forCommon),
          .rungNoise = Decay(std::max(left / 2, left - forNormaliser)),
          .blockEnds = std::move(ends),
          .floor = floor,
          .top = theta.value_or(top)};
}

std::vector<double> blockSums(const Histogram& histogram, const std::vector<std::uint32_t>& ends) {
  std::vector<double> sums(ends.size());
  double atMost = 0;
  std::uint32_t j = 0;
  for (std::size_t block = 0; block < ends.size(); ++block) {
    for (; j < ends[block]; ++j) {
      if (j < histogram.size()) atMost += histogram[j];
      sums[block] += atMost;
    }
  }
  return sums;
}

Ladder::Ladder(Histogram histogram, std::uint32_t commonNeighbours, double epsilon,
               std::optional<std::uint32_t> theta)
    : histogram_(std::move(histogram)),
      edges_(std::accumulate(histogram_.begin(), histogram_.end(), 0.0)),
      commonNeighbours_(commonNeighbours),
      epsilon_(epsilon),
      theta_(theta) {}

LadderDraw Ladder::draw(Random& random) {
  const auto noise = [&](double budget) {
    return static_cast<double>(Decay(budget).twoSided(random));
  };
  LadderDraw draw{.edges = edges_ + noise(edgeBudget(epsilon_))};
  draw.commonNeighbours = commonNeighbours_ + noise(commonBudget(epsilon_, draw.edges));
  const LadderPlan plan = planLadder(epsilon_, theta_, draw);
  draw.sums = noiseFor(plan).addedTo(blockSums(histogram_, plan.blockEnds), random);
  return draw;
}

double Ladder::logProbability(const LadderDraw& draw) {
  const LadderPlan plan = planLadder(epsilon_, theta_, draw);
  const double distance = l1Distance(draw.sums, blockSums(histogram_, plan.blockEnds));
  return plan.edgeNoise.logTwoSided(draw.edges - edges_) +
         plan.commonNoise.logTwoSided(draw.commonNeighbours - commonNeighbours_) +
         noiseFor(plan).logProbability(distance);
}

const LadderNoise& Ladder::noiseFor(const LadderPlan& plan) {
  if (noises_.size() > 1000) noises_.clear();
  const auto blocks = static_cast<std::uint32_t>(plan.blockEnds.size());
  const std::uint32_t firstRung = plan.sensitivity(commonNeighbours_);
  return noises_
      .try_emplace({blocks, firstRung, plan.rungNoise.numerator()}, blocks, firstRung,
                   plan.rungNoise)
      .first->second;
}

}  // namespace graphveil
