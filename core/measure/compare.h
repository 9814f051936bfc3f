#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "graph/graph.h"
#include "graph/progress.h"
#include "measure/histogram.h"
#include "random/random.h"

namespace graphveil {

/// Both lists are sorted, smaller ends first.
struct EdgeDifference {
  std::vector<Edge> added;
  std::vector<Edge> removed;
};

EdgeDifference edgeDifference(const Graph& before, const Graph& after);

struct CompareOptions {
  /// How many nodes the paths are measured from. Left out, it is all of them unless the graph is
  /// large. The number of nodes, or more, makes every figure exact.
  std::optional<std::uint32_t> sources;
  /// Betweenness takes most of the time.
  bool betweenness = true;
};

struct Profile {
  std::uint32_t nodes = 0;
  std::uint32_t edges = 0;
  std::uint64_t triangles = 0;
  Histogram degreeHistogram;
  double clustering = 0;
  double meanPath = 0;
  std::optional<double> betweenness;  // the largest of any node
  std::optional<double> meanBetweenness;
  double modularity = 0;               // of its Louvain communities
  std::uint32_t communities = 0;       // how many label propagation finds
  std::vector<std::string> estimates;  // the names of the fields that come from a sample
};

struct Comparison {
  std::uint32_t added = 0;
  std::uint32_t removed = 0;
  double loss =
      0;  // edges added and removed, over the edges before (or over 1, if there were none)
  Profile before;
  Profile after;
  double degreeDistance = 0;      // KS distance between the degree distributions
  double communityAgreement = 0;  // adjusted Rand index of label propagation, on the nodes before
};

/// What a defence cost. Both graphs number their nodes alike; `after` may have more at the end.
Comparison compare(const Graph& before, const Graph& after, const CompareOptions& options,
                   Random& random, const Progress& progress = {});

}  // namespace graphveil
