#pragma once

#include <cstdint>
#include <vector>

#include "graph/graph.h"
#include "verify/flaw.h"

namespace graphveil {

/// Passes if every degree that occurs is held by at least `k` nodes.
Flaw checkDegreeAnonymity(const Graph& graph, std::uint32_t k);

/// Passes if K-Ca's three conditions hold, given each node's community: every reach that occurs
/// is held by `k` bridges, every degree of a community's inner nodes by `k` of them, and every
/// degree by `k` nodes.
Flaw checkCommunityAnonymity(const Graph& graph, const std::vector<std::uint32_t>& communities,
                             std::uint32_t k);

}  // namespace graphveil
