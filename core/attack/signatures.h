#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "graph/graph.h"

namespace graphveil {

/// What can be known of one node.
struct Signature {
  using Place = std::array<float, 8>;

  std::uint64_t exact = 0;  // equal just when the facts are
  Place place{};            // near, in L1, when the facts are alike
};

/// An attacker's answer: the published nodes in classes, and a class for each target.
struct Crowds {
  std::vector<std::uint32_t> classByNumber;
  std::vector<std::uint32_t> classByTarget;
};

/// Classes the published nodes by signature. Each target gets the class with its own signature or,
/// if the defence has left none, the nearest.
Crowds matchSignatures(const std::vector<Signature>& published,
                       const std::vector<Signature>& targets);

/// Signatures of one count for each node, or of two.
std::vector<Signature> countSignatures(const std::vector<std::uint32_t>& first,
                                       const std::vector<std::uint32_t>& second = {});

}  // namespace graphveil
