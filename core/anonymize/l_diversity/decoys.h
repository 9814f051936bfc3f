#pragma once

#include <cstdint>
#include <vector>

#include "graph/graph.h"
#include "random/random.h"

namespace graphveil {

struct Decoys {
  Node count = 0;           // they are numbered after the real nodes
  std::vector<Edge> edges;  // a decoy is always `v`
};

/// Decoys that lift each node to its degree in `targets`. Their own degrees leave every class a
/// size that `valueCount` values can fill l-diversely.
Decoys decoysFor(const Graph& graph, const std::vector<std::uint32_t>& targets, std::uint32_t l,
                 std::uint32_t valueCount, Random& random);

}  // namespace graphveil
