#pragma once

#include <cstdint>

#include "graph/graph.h"

namespace graphveil {

/// No k-degree anonymous graph on these nodes, of which there are at least `k`, is fewer edits
/// away.
std::uint32_t editLowerBound(const Graph& graph, std::uint32_t k);

}  // namespace graphveil
