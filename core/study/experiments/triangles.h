#pragma once

#include <cstdint>
#include <vector>

#include "study/experiments/finding.h"

namespace graphveil {

struct TriangleExperimentOptions {
  std::uint32_t runs = 100;
};

/// A row of the TSER paper's table of graphs.
struct GraphFacts {
  std::uint32_t nodes = 0;
  std::uint32_t edges = 0;
  std::uint64_t triangles = 0;
  std::uint32_t largestCount = 0;  // the most triangles on one edge
  double meanCount = 0;
};

/// The ladder against the better TSER release at its best θ in hindsight, at one ε.
struct Duel {
  std::string measure;  // "l1" or "ks"
  double epsilon = 0;
  double ladder = 0;
  std::string rival;
  std::uint32_t theta = 0;
  double rivalError = 0;
  bool ladderWins = false;
};

struct TriangleExperiments {
  GraphFacts facts;
  std::uint32_t runs = 0;
  std::uint32_t theta = 0;  // held while ε is varied; while θ is, ε is 1
  /// The measures are "retention", "l1" and "ks". DL and BA are scored on the node histogram.
  std::vector<Finding> findings;
  std::vector<Duel> duels;
};

/// The TSER paper's table and two experiments on one graph, with the ladder beside them. They read
/// the exact graph, so nothing here is private.
TriangleExperiments triangleExperiments(const Graph& graph,
                                        const TriangleExperimentOptions& options, Random& random,
                                        const Progress& progress = {});

}  // namespace graphveil
