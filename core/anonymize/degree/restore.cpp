// Cutting hubs down lengthens paths and opens triangles. This first wins back what costs no edit.
// If the mean path is then still a tenth too long, it starts afresh with a seventh more edits to
// spend: a quarter on clustering, what is needed on shortcuts, and the rest on clustering again.
#include "anonymize/degree/restore.h"

#include <utility>

#include "anonymize/degree/editor.h"
#include "anonymize/degree/mending.h"
#include "anonymize/degree/shortcuts.h"

namespace graphveil {
namespace {

constexpr double driftWorthEdits = 0.1;

/// No few edges can stand in for a hub that knew nearly everybody.
bool isPastHelp(EditableGraph trial, const PathGauge& gauge, double drift) {
  joinLandmarks(trial, gauge, drift, 32);
  return gauge.drift(trial) > 0.75 * drift;
}

}  // namespace

void restoreStructure(EditableGraph& graph, const DegreeGoal& goal, Random& random) {
  // So few edits do too little harm to be worth measuring.
  if (graph.editCount() < std::max(100U, graph.nodeCount() / 10)) return;
  const PathGauge gauge(graph.original(), random);
  const double drift = redirectToLandmarks(graph, goal, gauge);
  if (drift <= driftWorthEdits || (drift > 0.3 && isPastHelp(graph, gauge, drift))) return;

  // These level the hubs low, because edges that lift a node to a hub's degree are easy to spot.
  const std::vector<Prices> discreet{{.firstDown = 1, .hubFrom = maxNodes}};
  const std::uint32_t budget = graph.editCount() + graph.editCount() / 7;
  EditableGraph restored = withFriendsIntroduced(graph, graph.editCount() / 25, random);
  const auto left = [&] { return budget - std::min(budget, restored.editCount()); };
  if (!editTowards(restored, goal, discreet, random)) return;

  // A shortcut takes up to three edits, as each end may have to drop another edge.
  const std::set<Edge> shortcuts = joinLandmarks(restored, gauge, drift, left() / 3);
  const EditRule keepsShortcuts{
      [&](Node u, Node v, Step) { return !shortcuts.contains(ordered({u, v})); }};
  if (!editTowards(restored, goal, discreet, random, keepsShortcuts)) return;

  closeTriangles(restored, goal, left() - left() / 16, random);
  if (!editTowards(restored, goal, discreet, random, keepsShortcuts)) return;
  if (restored.editCount() <= budget + budget / 200) graph = std::move(restored);
}

}  // namespace graphveil
