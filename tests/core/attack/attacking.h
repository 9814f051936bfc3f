#pragma once

#include "attack/attack.h"
#include "measure/compare.h"

namespace graphveil::testing {

/// `network` published as if some defence had turned its graph into `defended`.
inline Anonymized publishedAs(const Network& network, const Graph& defended, Random& random) {
  Anonymized result = anonymize({.graph = defended}, {.method = "shuffle"}, random);
  const EdgeDifference difference = edgeDifference(network.graph, defended);
  result.owner.added = difference.added;
  result.owner.removed = difference.removed;
  result.key.resize(network.graph.nodeCount());
  return result;
}

}  // namespace graphveil::testing
