#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "graph/network.h"

namespace graphveil {

/// The column that numbers k-subgraph's groups, from 1.
inline constexpr std::string_view groupColumn = "group";

/// The record <from, to, count>: so many edges ran between two groups. `from` is the smaller.
struct GroupLink {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  std::uint32_t count = 0;
  friend auto operator<=>(const GroupLink&, const GroupLink&) = default;
};

/// All that leaves the owner, and so all that an attacker sees. Nodes have fresh numbers; edges,
/// values and links are sorted.
struct Published {
  Graph graph;
  std::vector<Attribute> attributes;
  std::vector<GroupLink> links;
};

}  // namespace graphveil
