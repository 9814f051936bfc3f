#pragma once

#include <cstdint>
#include <vector>

#include "graph/network.h"
#include "random/random.h"

namespace graphveil {

/// Splits the nodes into l-diverse classes, highest degree first. A class opens with all nodes of
/// one degree that are in no earlier class; its other nodes have less. `l` must be feasible.
std::vector<std::vector<Node>> diverseClasses(const Graph& graph, const Attribute& sensitive,
                                              std::uint32_t l, Random& random);

}  // namespace graphveil
