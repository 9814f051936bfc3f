#pragma once

#include <cstdint>
#include <vector>

#include "graph/published.h"
#include "verify/flaw.h"

namespace graphveil {

/// Passes if the group column makes groups of at least `k` nodes, each with one degree and one
/// value of every label, and no edge runs between groups.
Flaw checkSubgraphs(const Published& published, const std::vector<const Attribute*>& labels,
                    std::uint32_t k);

/// Passes if the links count exactly the edges of `original` between each two groups.
Flaw checkLinks(const Graph& original, const Published& published, const std::vector<Node>& key);

}  // namespace graphveil
