#pragma once

#include <functional>

#include "anonymize/degree/plan.h"
#include "graph/editable_graph.h"
#include "random/random.h"

namespace graphveil {

/// Whether a pair may be joined (up) or parted (down). An empty rule allows everything.
using EditRule = std::function<bool(Node, Node, Step)>;

/// Edits `graph` until its degrees meet `goal`. False if it gave up, after a bounded effort.
/// Hubs have steps to give away, so what they could not help with is planned anew at each further
/// entry of `prices`, for them to try again.
bool editTowards(EditableGraph& graph, const DegreeGoal& goal, const std::vector<Prices>& prices,
                 Random& random, const EditRule& rule = {});

}  // namespace graphveil
