#pragma once

#include <cstdint>
#include <vector>

#include "graph/network.h"
#include "verify/flaw.h"

namespace graphveil {

/// Passes if, among the nodes of each degree, no value is held by more than 1 in `l`. A missing
/// value counts as a value.
Flaw checkLDiversity(const Graph& graph, const Attribute& sensitive, std::uint32_t l);

/// The same, counting only the nodes in `counted`, with the degrees that they have in `graph`.
Flaw checkLDiversity(const Graph& graph, const Attribute& sensitive, std::uint32_t l,
                     const std::vector<Node>& counted);

}  // namespace graphveil
