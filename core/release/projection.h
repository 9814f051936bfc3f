#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "graph/graph.h"
#include "measure/histogram.h"
#include "random/random.h"

namespace graphveil {

/// DL and BA bound each node's triangles; the others, each edge's.
enum class ProjectionMethod { tser, random, dl, ba };

struct ProjectionOptions {
  ProjectionMethod method = ProjectionMethod::tser;
  /// The most triangles that an edge, or a node, may keep. Required.
  std::optional<std::uint32_t> theta;
  bool trace = false;
};

/// One deletion. Edges have their original numbers.
struct ProjectionStep {
  std::uint32_t edge = 0;       // the edge being reduced
  std::uint32_t edgeCount = 0;  // its triangles before this deletion
  /// The candidates, the deleted edge first, and their triangles when they were marked.
  std::vector<std::uint32_t> marked;
  std::vector<std::uint32_t> markedCounts;
  std::uint32_t deleted = 0;
  std::uint32_t deletedCount = 0;   // the triangles that go with it
  std::uint64_t trianglesLeft = 0;  // in the whole graph, afterwards
};

struct Projection {
  Graph graph;
  std::uint32_t removed = 0;
  std::uint64_t trianglesBefore = 0;
  std::uint64_t triangles = 0;
  double retention = 1;
  Histogram triangleHistogram;
  std::vector<ProjectionStep> steps;
};

/// Deletes edges until none lies on more than θ triangles.
Projection project(const Graph& graph, const ProjectionOptions& options, Random& random);

/// TSER's `triangleHistogram` alone, given `edgeTriangles(graph)`.
Histogram tserHistogram(const Graph& graph, std::vector<std::uint32_t> triangles,
                        std::uint32_t theta);

}  // namespace graphveil
