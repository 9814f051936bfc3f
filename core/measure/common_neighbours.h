#pragma once

#include <cstdint>
#include <optional>

#include "graph/graph.h"

namespace graphveil {

/// How many nodes are joined to both ends of `pair`, which may be an edge or not.
std::uint32_t commonNeighbourCount(const Graph& graph, Edge pair);

struct MostShared {
  std::uint32_t count = 0;
  std::optional<Edge> pair;  // smaller end first; absent only with fewer than two nodes
};

/// The most common neighbours that any two nodes have, joined or not, and a pair that has them.
MostShared largestCommonNeighbours(const Graph& graph);

}  // namespace graphveil
