#pragma once

#include "release/projection.h"
#include "release/shrinking_graph.h"

namespace graphveil {

/// Deletes edges of `graph` from `shrinking` until no node lies on more than `lambda` triangles.
/// `method` is DL or BA.
void boundNodeTriangles(const Graph& graph, ShrinkingGraph& shrinking, ProjectionMethod method,
                        std::uint32_t lambda);

/// Bin `i` counts the nodes that lie on `i` triangles.
Histogram nodeTriangleHistogram(const Graph& graph);

/// The release that follows DL or BA, given the projected graph's node histogram. It is not
/// private.
Histogram nodeRelease(const Histogram& projected, std::uint32_t lambda, double epsilon,
                      Random& random);

}  // namespace graphveil
