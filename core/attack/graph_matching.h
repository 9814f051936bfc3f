#pragma once

#include <cstdint>
#include <vector>

#include "attack/result.h"
#include "graph/graph.h"

namespace graphveil {

struct Matches {
  std::vector<Node> partners;        // by known node: a published number, or `nobody`
  std::vector<std::uint32_t> waves;  // the round since which it has had that partner
};

/// Extends `seeds`, which gives a few of `known`'s nodes their partners and the rest `nobody`. It
/// returns only the matches that clearly beat their rivals.
Matches matchGraphs(const Graph& known, const Graph& published, const std::vector<Node>& seeds);

}  // namespace graphveil
