#pragma once

#include <vector>

#include "graph/graph.h"
#include "random/random.h"

namespace graphveil {

/// The edges of a regular graph on the same nodes, few edits away from `graph`.
std::vector<Edge> nearestRegular(const Graph& graph, Random& random);

}  // namespace graphveil
