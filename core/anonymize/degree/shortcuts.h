// A landmark is one of the few nodes that between them have the most neighbours.
#pragma once

#include <cstdint>
#include <set>

#include "anonymize/degree/plan.h"
#include "graph/editable_graph.h"
#include "measure/blocks.h"
#include "random/random.h"

namespace graphveil {

/// Estimates the change in mean path, from one sample of sources before and after.
class PathGauge {
 public:
  PathGauge(const Graph& original, Random& random);

  /// How much longer the mean path has grown, as a share of the original's.
  [[nodiscard]] double drift(const EditableGraph& graph) const;

 private:
  SourceFlags sources_;
  double before_ = 0;
};

/// Points edges that were added anyway at landmarks, until paths are as short as they were. It
/// takes no edit and keeps `goal` met. Returns the drift that remains.
double redirectToLandmarks(EditableGraph& graph, const DegreeGoal& goal, const PathGauge& gauge);

/// Adds up to `most` edges between landmarks, to the same end, and returns them. `drift` is a
/// guess at where it starts.
std::set<Edge> joinLandmarks(EditableGraph& graph, const PathGauge& gauge, double drift,
                             std::uint32_t most);

}  // namespace graphveil
