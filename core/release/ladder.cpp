// Noisy block sums of the cumulative edge-triangle histogram, under ε-edge-differential privacy. It
// carries the ladder mechanism of Zhang et al. (SIGMOD 2015) over to a vector.
//
// Let G and G' differ in one pair, which has c common neighbours in both. Let m count the edges,
// and let C be the most common neighbours of any two nodes, joined or not, so c ≤ min(C, C').
//
// 1. One edge changes m by 1 and C by at most 1. Two-sided geometric noise on m costs ε₁, and on C
//    costs ε₂. A second look at C costs ε₃, chosen from the first two results. The three noisy
//    counts and the user's θ then fix d disjoint blocks within 0..F−1, and the rate β. From here on
//    these are constants.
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
//    The draw thus costs at most β + min(β, d·log(1 + 1/F)), and β makes that ε − ε₁ − ε₂ − ε₃.
//
// 5. The probability of a whole output is the product of the four draws' probabilities, and for
//    every output their costs add up to at most ε. ∎
//
// All four draws are exact, and `Decay` rounds every rate down.
#include "release/ladder.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "graph/graph.h"

namespace graphveil {
namespace {

// The constants below steer accuracy alone. The proof holds for any values of them.
constexpr std::uint32_t mostBlocks = 64;
constexpr std::uint32_t mostBins = 10'000;

double edgeBudget(double epsilon) {
  return 0.04 * epsilon;
}

double firstBudget(double epsilon) {
  return 0.025 * epsilon;
}

/// No graph looks smaller than the noise on its size.
double likelyEdges(double epsilon, const LadderDraw& draw) {
  return std::max({draw.edges, 1 / edgeBudget(epsilon), 1.0});
}

/// The smaller C is, the more it pays to place it well. It is seldom far above √m.
double secondBudget(double epsilon, const LadderDraw& draw) {
  const double common = std::clamp(draw.firstLook, 0.0, 2 * std::sqrt(likelyEdges(epsilon, draw)));
  return epsilon * std::max(0.2 / (1 + epsilon * common / 60), 0.01);
}

/// Narrow near zero, where most edges are, and wider as the noise on each edge grows.
std::vector<std::uint32_t> layBlocks(std::uint32_t span, double noise, double edges) {
  // Noise below the natural scatter of a bin's count is worth resolving bin by bin.
  const double faint = std::min(1.0, noise / std::sqrt(edges / span));
  double width = 5 * faint * std::cbrt(noise / edges) * std::pow(span, 0.05);
  while (true) {
    std::vector<std::uint32_t> ends;
    for (double end = 0; end < span && ends.size() <= mostBlocks;) {
      const double step = std::max(1.0, std::round(width * std::pow(end + 1, 0.6)));
      end = end + 1.5 * step > span ? span : end + step;
      ends.push_back(static_cast<std::uint32_t>(end));
    }
    if (ends.size() <= mostBlocks) return ends;
    width *= 1.25;
  }
}

}  // namespace

LadderPlan planLadder(double epsilon, std::optional<std::uint32_t> theta, const LadderDraw& draw) {
  const double first = firstBudget(epsilon);
  const double second = secondBudget(epsilon, draw);
  const double precision = first * first + second * second;
  const double doubt = 1 / std::sqrt(precision);
  const double look =
      (first * first * draw.firstLook + second * second * draw.secondLook) / precision;
  const double common = std::clamp(look, 1.5 * doubt, double{maxNodes});
  // The first bin past `common`, moved by so many of its doubts.
  const auto past = [&](double doubts) {
    return static_cast<std::uint32_t>(std::max(std::round(common + doubts * doubt), 0.0)) + 1;
  };

  // The user's θ is a guess at C too, and is believed as far as the noisy counts allow.
  const std::uint32_t floor = theta ? std::clamp(*theta, past(-1), past(2)) : past(0);
  const std::uint32_t span = std::min(floor, mostBins);
  const double left = epsilon - edgeBudget(epsilon) - first - second;
  std::vector<std::uint32_t> ends =
      layBlocks(span, (common + floor) / left, likelyEdges(epsilon, draw));
  const double forNormaliser = static_cast<double>(ends.size()) * std::log1p(1.0 / floor);
  return {.edgeNoise = Decay(edgeBudget(epsilon)),
          .firstNoise = Decay(first),
          .secondNoise = Decay(second),
          .rungNoise = Decay(std::max(left / 2, left - forNormaliser)),
          .blockEnds = std::move(ends),
          .likelyCommon = past(0) - 1,
          .floor = floor,
          .top = std::clamp(past(1.2), span, mostBins)};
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
  draw.firstLook = commonNeighbours_ + noise(firstBudget(epsilon_));
  draw.secondLook = commonNeighbours_ + noise(secondBudget(epsilon_, draw));
  const LadderPlan plan = planLadder(epsilon_, theta_, draw);
  draw.sums = noiseFor(plan).addedTo(blockSums(histogram_, plan.blockEnds), random);
  return draw;
}

double Ladder::logProbability(const LadderDraw& draw) {
  const LadderPlan plan = planLadder(epsilon_, theta_, draw);
  const double distance = l1Distance(draw.sums, blockSums(histogram_, plan.blockEnds));
  return plan.edgeNoise.logTwoSided(draw.edges - edges_) +
         plan.firstNoise.logTwoSided(draw.firstLook - commonNeighbours_) +
         plan.secondNoise.logTwoSided(draw.secondLook - commonNeighbours_) +
         noiseFor(plan).logProbability(distance);
}

const LadderNoise& Ladder::noiseFor(const LadderPlan& plan) {
  if (noises_.size() > 1000) noises_.clear();
  const auto blocks = static_cast<std::uint32_t>(plan.blockEnds.size());
  const std::uint32_t firstRung = plan.sensitivity(commonNeighbours_);
  return noises_
      .try_emplace({blocks, firstRung, plan.rungNoise.ratio()}, blocks, firstRung, plan.rungNoise)
      .first->second;
}

}  // namespace graphveil
