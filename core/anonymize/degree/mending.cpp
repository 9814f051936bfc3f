// Two ways to spend one more edit on clustering. Both add an edge between nodes that share many of
// their friends, as real edges do.
#include "anonymize/degree/mending.h"

#include <optional>

#include "anonymize/degree/ego.h"

namespace graphveil {
namespace {

/// How many nodes are looked at for each pair that is asked for.
constexpr std::size_t triesPerPair = 12;

/// The Jaccard similarity at which an added edge passes for a real one.
constexpr double alike = 0.46;

/// The stranger most like `node` among those who qualify, if any is like enough.
template <class Qualifies>
std::optional<Node> lookalike(EgoSurvey& ego, Node node, Random& random, Qualifies qualifies,
                              double leastLikeness) {
  auto least = static_cast<std::uint32_t>(0xffff * leastLikeness);
  std::optional<Node> best;
  ego.centreOn(node);
  for (const auto [other, likeness] : ego.acquaintances(2048, random)) {
    if (likeness < least || !qualifies(other)) continue;
    least = likeness;
    best = other;
  }
  return best;
}

}  // namespace

EditableGraph withFriendsIntroduced(const EditableGraph& draft, std::uint32_t count,
                                    Random& random) {
  const Graph& original = draft.original();
  const std::uint32_t meanDegree = 2 * original.edgeCount() / original.nodeCount();
  std::vector<std::uint32_t> room(original.nodeCount());  // in pairs: half of what a hub must drop
  std::vector<Edge> ties;
  for (Node hub = 0; hub < original.nodeCount(); ++hub) {
    if (original.degree(hub) < draft.degree(hub) + 8 * hubSteps) continue;
    room[hub] = (original.degree(hub) - draft.degree(hub)) / 4;
    draft.forNeighbours(hub, [&](Node other) {
      if (original.degree(other) > meanDegree) ties.push_back({hub, other});
    });
  }
  random.shuffle(ties);
  ties.resize(std::min(ties.size(), triesPerPair * count));

  EditableGraph graph(original);
  EgoSurvey ego(graph);
  for (const Edge tie : ties) {
    const Node hub = tie.u;
    const auto kept = [&](Node other) {
      return graph.hasEdge(hub, other) && draft.hasEdge(hub, other);
    };
    if (count == 0 || room[hub] == 0 || !kept(tie.v)) continue;
    const std::optional<Node> other = lookalike(ego, tie.v, random, kept, alike);
    if (!other) continue;
    graph.remove(hub, tie.v);
    graph.remove(hub, *other);
    graph.add(tie.v, *other);
    --room[hub];
    --count;
  }
  return graph;
}

void closeTriangles(EditableGraph& graph, const DegreeGoal& goal, std::uint32_t count,
                    Random& random) {
  DegreePlan plan(graph.degrees(), goal, {});
  const auto hasRoom = [&](Node node) { return plan.absorbs(node, graph.degree(node), Step::up); };
  EgoSurvey ego(graph);
  const auto joinSome = [&](std::uint32_t pairs, std::uint32_t leastDegree, double leastLikeness) {
    std::vector<Node> nodes;
    for (Node node = 0; node < graph.nodeCount(); ++node) {
      if (graph.degree(node) >= leastDegree && hasRoom(node)) nodes.push_back(node);
    }
    random.shuffle(nodes);
    std::ranges::stable_sort(nodes, {}, [&](Node node) { return graph.degree(node); });
    nodes.resize(std::min(nodes.size(), triesPerPair * pairs));
    for (const Node node : nodes) {
      if (pairs == 0 || !hasRoom(node)) continue;
      const std::optional<Node> other = lookalike(ego, node, random, hasRoom, leastLikeness);
      if (!other) continue;
      for (const Node end : {node, *other}) plan.record(end, graph.degree(end), Step::up);
      graph.add(node, *other);
      --pairs;
      --count;
    }
  };
  // A triangle counts for most in the clustering of a node with few friends. Two leaves of one
  // node gain the most of all, but they are less alike, so they get a small share.
  joinSome(count / 10, 1, 0.33);
  joinSome(count, 3, alike);
}

}  // namespace graphveil
