#pragma once

#include <vector>

#include "graph/graph.h"

namespace graphveil {

/// Every node, from the highest degree to the lowest, and by number within a degree.
std::vector<Node> byFallingDegree(const Graph& graph);

}  // namespace graphveil
