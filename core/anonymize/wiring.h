#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "graph/graph.h"

namespace graphveil {

/// A simple graph with exactly the degrees `targets`, holding as many of `edges` as it easily can,
/// or nothing if it finds none. `edges` must give no node more than its target. It never fails on
/// equal targets that some graph has.
std::optional<std::vector<Edge>> wiredToDegrees(std::vector<Edge> edges,
                                                const std::vector<std::uint32_t>& targets);

}  // namespace graphveil
