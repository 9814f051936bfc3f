#pragma once

#include <string>
#include <vector>

#include "attack/result.h"
#include "random/random.h"

namespace graphveil {

/// The background knowledge of an attacker who has only the release.
struct NoKnowledge {};

/// One way of ranking the published edges, or nodes. No score is negative.
struct Clue {
  std::string name;
  std::vector<float> scores;
};

using Clues = std::vector<Clue>;

struct Spotting {
  AttackResult result;                 // its replay still lacks the flagged edges or nodes
  std::vector<std::uint32_t> flagged;  // their published positions
};

/// Scores the best of `clues`, or of their reverses. Some items must be fake and some real.
Spotting scoreSpotting(const Clues& clues, const std::vector<std::uint8_t>& isFake, Random& random);

}  // namespace graphveil
