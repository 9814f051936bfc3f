// The ladder mechanism: the only step of the default release that reads the graph. Its proof is in
// ladder.cpp.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "measure/histogram.h"
#include "release/ladder_noise.h"

namespace graphveil {

/// Everything that the mechanism lets out. All of it is safe to publish.
struct LadderDraw {
  double edges = 0;          // m, with noise
  double firstLook = 0;      // C, with noise
  double secondLook = 0;     // C again, with less noise if the first look found it small
  std::vector<double> sums;  // q, with noise
};

/// What the budget, the user's θ and the noisy counts decide. It holds no secret.
struct LadderPlan {
  Decay edgeNoise;
  Decay firstNoise;
  Decay secondNoise;
  Decay rungNoise;
  /// Block i sums "edges with at most j triangles" over blockEnds[i − 1] ≤ j < blockEnds[i].
  std::vector<std::uint32_t> blockEnds;
  std::uint32_t likelyCommon;  // the best guess at C
  std::uint32_t floor;         // F in the proof
  std::uint32_t top;           // the last bin worth estimating

  /// Δ(c): the most that toggling a pair with c common neighbours can move the block sums.
  [[nodiscard]] std::uint32_t sensitivity(std::uint32_t commonNeighbours) const {
    return commonNeighbours + std::max(commonNeighbours, floor);
  }
};

LadderPlan planLadder(double epsilon, std::optional<std::uint32_t> theta, const LadderDraw& draw);

/// The block sums q of an edge-triangle histogram.
std::vector<double> blockSums(const Histogram& histogram, const std::vector<std::uint32_t>& ends);

/// The mechanism on one graph, given as its edge-triangle histogram and C. It holds secrets.
class Ladder {
 public:
  Ladder(Histogram histogram, std::uint32_t commonNeighbours, double epsilon,
         std::optional<std::uint32_t> theta);

  LadderDraw draw(Random& random);

  /// Of `draw`, on this graph.
  double logProbability(const LadderDraw& draw);

 private:
  const LadderNoise& noiseFor(const LadderPlan& plan);

  Histogram histogram_;
  double edges_;
  std::uint32_t commonNeighbours_;
  double epsilon_;
  std::optional<std::uint32_t> theta_;
  // Repeated draws meet the same few plans, and setting their noise up is the costly part.
  std::map<std::tuple<std::uint32_t, std::uint32_t, double>, LadderNoise> noises_;
};

}  // namespace graphveil
