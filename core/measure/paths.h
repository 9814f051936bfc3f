#pragma once

#include "graph/graph.h"
#include "graph/progress.h"
#include "measure/blocks.h"

namespace graphveil {

/// The mean distance over the pairs that a path joins; 0 if there are none.
double meanPath(const Graph& graph, const Progress& progress = {});

/// The same over the pairs that start at a source: an estimate, if the sources are a random sample.
double meanPathFrom(const Graph& graph, const SourceFlags& isSource, const Progress& progress = {});

}  // namespace graphveil
