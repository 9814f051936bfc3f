#pragma once

#include <vector>

#include "graph/graph.h"
#include "graph/progress.h"
#include "measure/blocks.h"

namespace graphveil {

/// For each node, the share of shortest paths that pass through it, summed over the unordered pairs
/// of other nodes. It is not normalised.
std::vector<double> betweenness(const Graph& graph, const Progress& progress = {});

/// An estimate of the same from the paths that start at a source, unbiased if the sources are a
/// uniform sample.
std::vector<double> betweennessFrom(const Graph& graph, const SourceFlags& isSource,
                                    const Progress& progress = {});

}  // namespace graphveil
