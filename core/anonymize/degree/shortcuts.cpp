// Lays shortcuts a batch at a time until the mean path is back where it was. Landmarks come from
// greedy maximum coverage.
#include "anonymize/degree/shortcuts.h"

#include <queue>
#include <utility>

#include "measure/paths.h"

namespace graphveil {
namespace {

constexpr std::uint32_t landmarkCount = 96;
constexpr double closeEnough = 0.01;

struct Landmark {
  Node node;
  std::uint32_t covered;  // neighbours that no earlier landmark has
};

std::vector<Landmark> findLandmarks(const EditableGraph& graph) {
  std::vector<std::pair<std::uint32_t, Node>> entries;
  entries.reserve(graph.nodeCount());
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    entries.emplace_back(graph.degree(node), node);
  }
  std::priority_queue queue(std::less<>(), std::move(entries));
  std::vector<bool> covered(graph.nodeCount());
  std::vector<Landmark> landmarks;
  while (landmarks.size() < landmarkCount && !queue.empty() && queue.top().first > 0) {
    const auto [listed, node] = queue.top();
    queue.pop();
    std::uint32_t count = 0;
    graph.forNeighbours(node, [&](Node other) { count += covered[other] ? 0 : 1; });
    if (count < listed) {
      queue.emplace(count, node);
      continue;
    }
    graph.forNeighbours(node, [&](Node other) { covered[other] = true; });
    landmarks.push_back({node, count});
  }
  return landmarks;
}

/// Moves one of the edges added to `hub` from a lesser node to `landmark`, if both classes allow.
bool redirect(EditableGraph& graph, DegreePlan& plan, Node hub, Node landmark) {
  const std::uint32_t degree = graph.degree(landmark);
  if (hub == landmark || !plan.absorbs(landmark, degree, Step::up)) return false;
  const std::vector<Node>& added = graph.addedNeighbours(hub);
  // Of two different degrees the lower falls and the higher rises, so no class changes twice.
  const auto old = std::ranges::find_if(added, [&](Node other) {
    return graph.degree(other) < degree && plan.absorbs(other, graph.degree(other), Step::down);
  });
  if (old == added.end() || graph.hasEdge(hub, landmark)) return false;
  plan.record(*old, graph.degree(*old), Step::down);
  plan.record(landmark, degree, Step::up);
  graph.remove(hub, *old);
  graph.add(hub, landmark);
  return true;
}

}  // namespace

PathGauge::PathGauge(const Graph& original, Random& random) : sources_(original.nodeCount()) {
  const Node sourceCount = original.nodeCount() < 20'000 ? 512 : 128;
  const Node stride = (original.nodeCount() + sourceCount - 1) / sourceCount;
  for (Node at = 0; at + stride <= original.nodeCount(); at += stride) {
    sources_[at + random.below(stride)] = 1;
  }
  before_ = meanPathFrom(original, sources_);
}

double PathGauge::drift(const EditableGraph& graph) const {
  return before_ > 0 ? meanPathFrom(graph.edited(), sources_) / before_ - 1 : 0;
}

double redirectToLandmarks(EditableGraph& graph, const DegreeGoal& goal, const PathGauge& gauge) {
  double drift = gauge.drift(graph);
  if (drift <= closeEnough) return drift;
  std::vector<Node> hubs;
  for (Node node = 0; node < graph.nodeCount() && hubs.size() < landmarkCount; ++node) {
    if (graph.addedNeighbours(node).size() >= hubSteps) hubs.push_back(node);
  }
  DegreePlan plan(graph.degrees(), goal, {});
  std::uint32_t unmeasured = 0;
  std::uint32_t batch = 8 + static_cast<std::uint32_t>(1000 * drift * drift);
  for (const Landmark landmark : findLandmarks(graph)) {
    for (const Node hub : hubs) unmeasured += redirect(graph, plan, hub, landmark.node) ? 1 : 0;
    if (unmeasured < batch) continue;
    drift = gauge.drift(graph);
    if (drift <= closeEnough) return drift;
    unmeasured = 0;
    batch *= 4;
  }
  return unmeasured > 0 ? gauge.drift(graph) : drift;
}

std::set<Edge> joinLandmarks(EditableGraph& graph, const PathGauge& gauge, double drift,
                             std::uint32_t most) {
  const std::vector<Landmark> landmarks = findLandmarks(graph);
  std::vector<std::pair<std::uint64_t, Edge>> pairs;
  for (const Landmark a : landmarks) {
    for (const Landmark b : landmarks) {
      if (a.node >= b.node || graph.hasEdge(a.node, b.node)) continue;
      pairs.emplace_back(std::uint64_t{a.covered} * b.covered, Edge{a.node, b.node});
    }
  }
  std::ranges::sort(pairs, std::greater());
  pairs.resize(std::min<std::size_t>(pairs.size(), most));
  std::set<Edge> added;
  for (auto batch = static_cast<std::size_t>(240 * drift); added.size() < pairs.size();
       batch = 2 + added.size() / 6) {
    if (!added.empty() && gauge.drift(graph) <= closeEnough) break;
    for (const std::size_t end = std::min(pairs.size(), added.size() + batch);
         added.size() < end;) {
      const Edge edge = pairs[added.size()].second;
      graph.add(edge.u, edge.v);
      added.insert(edge);
    }
  }
  return added;
}

}  // namespace graphveil
