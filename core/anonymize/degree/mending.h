#pragma once

#include <cstdint>

#include "anonymize/degree/plan.h"
#include "graph/editable_graph.h"
#include "random/random.h"

namespace graphveil {

/// A fresh start on `draft`'s original, in which hubs have dropped up to `count` pairs of alike,
/// well-connected friends that they kept in `draft`. Each pair is joined, and so keeps its degrees.
EditableGraph withFriendsIntroduced(const EditableGraph& draft, std::uint32_t count,
                                    Random& random);

/// Joins up to `count` pairs of alike nodes of low degree. Each has a place to spare in its class,
/// but the two may have counted on the same one, so `goal` can need a little mending afterwards.
void closeTriangles(EditableGraph& graph, const DegreeGoal& goal, std::uint32_t count,
                    Random& random);

}  // namespace graphveil
