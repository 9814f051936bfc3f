#pragma once

#include <cstdint>
#include <vector>

#include "graph/graph.h"

namespace graphveil {

/// A set of a pattern's members, one bit for each.
using MemberSet = std::uint16_t;

inline constexpr std::uint32_t mostMembers = 16;

/// A small connected subgraph, whose members' other friends are strangers picked at random.
struct Pattern {
  std::vector<MemberSet> adjacent;
  std::vector<std::uint32_t> degrees;
  std::vector<std::uint32_t> triangles;  // those that its own edges close
};

/// The nodes that best fit `pattern`, one for each member, or none if nothing comes near.
std::vector<Node> findPattern(const Graph& graph, const Pattern& pattern);

}  // namespace graphveil
