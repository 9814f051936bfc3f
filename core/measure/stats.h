#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "graph/graph.h"
#include "graph/progress.h"
#include "measure/histogram.h"

namespace graphveil {

/// The mean over all nodes of the share of their pairs of neighbours that are joined. A node with
/// fewer than two neighbours counts as 0.
double meanClustering(const Graph& graph);

struct StatsOptions {
  bool paths = false;
  bool betweenness = false;
};

/// Exact figures, for the graph's owner.
struct Stats {
  std::uint32_t nodes = 0;
  std::uint32_t edges = 0;
  std::uint32_t maxDegree = 0;
  double meanDegree = 0;
  Histogram degreeHistogram;
  std::uint64_t triangles = 0;
  std::uint32_t maxEdgeTriangles = 0;
  double meanEdgeTriangles = 0;
  Histogram triangleHistogram;
  double clustering = 0;
  std::optional<double> meanPath;
  std::optional<double> maxBetweenness;
  std::optional<Node> mostBetween;  // the first node that has maxBetweenness
};

Stats stats(const Graph& graph, const StatsOptions& options = {}, const Progress& progress = {});

}  // namespace graphveil
