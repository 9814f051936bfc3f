#pragma once

#include "anonymize/degree/plan.h"
#include "graph/editable_graph.h"
#include "random/random.h"

namespace graphveil {

/// Wins back mean path and clustering that `graph` lost with its hubs' edges. It meets `goal`
/// before and after.
void restoreStructure(EditableGraph& graph, const DegreeGoal& goal, Random& random);

}  // namespace graphveil
