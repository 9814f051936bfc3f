// Makes a graph regular with few edits. For a degree r, the fewest edits keep the most edges, so it
// keeps a large subgraph of degree at most r (a b-matching, grown along alternating trails) and
// tops that up. Degrees are tried in the order of a lower bound, until it rules out the rest.
#include "anonymize/k_subgraph/regular.h"

#include <numeric>
#include <tuple>

#include "anonymize/wiring.h"

namespace graphveil {
namespace {

class Matching {
 public:
  explicit Matching(const Graph& graph) : graph_(graph), edgesAt_(graph.nodeCount()) {
    for (Node node = 0; node < graph.nodeCount(); ++node)
      edgesAt_[node].reserve(graph.degree(node));
    for (std::uint32_t id = 0; id < graph.edgeCount(); ++id) {
      edgesAt_[graph.edges()[id].u].push_back(id);
      edgesAt_[graph.edges()[id].v].push_back(id);
    }
  }

  /// Many edges, with at most `degree` at any node.
  std::vector<Edge> keep(std::uint32_t degree, Random& random) {
    constexpr int mostPhases = 8;
    room_.assign(graph_.nodeCount(), degree);
    kept_.assign(graph_.edgeCount(), 0);
    std::vector<Node> order(graph_.nodeCount());
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(order);
    std::ranges::stable_sort(order, {}, [&](Node node) { return graph_.degree(node); });
    for (const Node node : order) {
      random.shuffle(edgesAt_[node]);
      for (const std::uint32_t id : edgesAt_[node]) {
        if (!kept_[id] && room_[node] > 0 && room_[across(id, node)] > 0) flip(id);
      }
    }
    bool grew = true;
    for (int phase = 0; phase < mostPhases && std::exchange(grew, false); ++phase) {
      cameBy_.assign(std::size_t{2} * graph_.nodeCount(), unseen);
      for (const Node node : order) grew |= room_[node] > 0 && augment(node);
    }
    std::vector<Edge> edges;
    for (std::uint32_t id = 0; id < graph_.edgeCount(); ++id) {
      if (kept_[id]) edges.push_back(graph_.edges()[id]);
    }
    return edges;
  }

 private:
  static constexpr std::uint32_t unseen = ~0U;

  [[nodiscard]] Node across(std::uint32_t id, Node node) const {
    return graph_.edges()[id].u ^ graph_.edges()[id].v ^ node;
  }

  void flip(std::uint32_t id) {
    kept_[id] ^= 1;
    for (const Node end : {graph_.edges()[id].u, graph_.edges()[id].v}) {
      room_[end] += kept_[id] ? -1 : 1;
    }
  }

  /// State 2v leaves v by an edge not kept, and 2v + 1 by a kept one. Searches of one phase share
  /// their marks, so a phase takes linear time.
  bool augment(Node start) {
    const std::uint32_t first = 2 * start;
    if (cameBy_[first] != unseen) return false;
    cameBy_[first] = 0;
    queue_.assign(1, first);
    for (std::size_t at = 0; at < queue_.size(); ++at) {
      const std::uint32_t state = queue_[at];
      for (const std::uint32_t id : edgesAt_[state / 2]) {
        const Node end = across(id, state / 2);
        const std::uint32_t next = 2 * end + 1 - state % 2;
        if (kept_[id] != state % 2 || cameBy_[next] != unseen) continue;
        cameBy_[next] = id;
        if (next % 2 == 1 && room_[end] > (end == start ? 1 : 0) && flipTrail(next, start)) {
          return true;
        }
        queue_.push_back(next);
      }
    }
    return false;
  }

  /// Refuses a walk that uses an edge twice, as one round an odd cycle can.
  bool flipTrail(std::uint32_t state, Node start) {
    std::vector<std::uint32_t> trail;
    for (; state != 2 * start; state = 2 * across(trail.back(), state / 2) + 1 - state % 2) {
      trail.push_back(cameBy_[state]);
    }
    std::ranges::sort(trail);
    if (std::ranges::adjacent_find(trail) != trail.end()) return false;
    for (const std::uint32_t id : trail) flip(id);
    return true;
  }

  const Graph& graph_;
  std::vector<std::vector<std::uint32_t>> edgesAt_;
  std::vector<std::uint32_t> room_;
  std::vector<std::uint8_t> kept_;
  std::vector<std::uint32_t> cameBy_;
  std::vector<std::uint32_t> queue_;
};

struct Candidate {
  std::int64_t leastEdits;
  std::uint32_t degree;
};

/// Deletions must clear the surplus degree, and clear two only between two nodes in surplus.
/// Additions then follow from the edge count. Degrees past twice the mean cost more than degree 0.
std::vector<Candidate> candidatesFor(const Graph& graph) {
  const std::int64_t nodes = graph.nodeCount();
  const std::int64_t edges = graph.edgeCount();
  std::vector<std::int64_t> nodesOf(nodes);
  std::vector<std::int64_t> edgesOf(nodes);  // by the smaller degree of their ends
  for (Node node = 0; node < nodes; ++node) ++nodesOf[graph.degree(node)];
  for (const auto [u, v] : graph.edges()) ++edgesOf[std::min(graph.degree(u), graph.degree(v))];

  std::vector<Candidate> candidates;
  std::int64_t surplus = 2 * edges;
  std::int64_t nodesAbove = nodes;
  std::int64_t edgesAbove = edges;
  for (std::uint32_t degree = 0; degree < nodes && degree * nodes <= 4 * edges; ++degree) {
    nodesAbove -= nodesOf[degree];
    edgesAbove -= edgesOf[degree];
    const std::int64_t deletions = surplus - std::min(surplus / 2, edgesAbove);
    if (degree * nodes % 2 == 0) {
      candidates.push_back({2 * deletions + degree * nodes / 2 - edges, degree});
    }
    surplus -= nodesAbove;
  }
  std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
    return std::tie(a.leastEdits, b.degree) < std::tie(b.leastEdits, a.degree);
  });
  return candidates;
}

}  // namespace

std::vector<Edge> nearestRegular(const Graph& graph, Random& random) {
  const bool small = graph.edgeCount() < 200;
  const std::size_t mostDegrees = small ? 8 : 3;
  const int mostTries = small ? 6 : 1;
  std::vector<Candidate> candidates = candidatesFor(graph);
  if (candidates.size() > mostDegrees) candidates.resize(mostDegrees);

  // Of two results with equal edits, the one with more edges has kept more.
  std::vector<Edge> best;
  std::int64_t fewest = graph.edgeCount();
  const auto editsWith = [&](std::int64_t total, std::int64_t kept) {
    return graph.edgeCount() + total - 2 * kept;
  };
  const auto beats = [&](std::int64_t edits, std::int64_t total) {
    return edits < fewest || (edits == fewest && total > std::ssize(best));
  };
  Matching matching(graph);
  for (auto [leastEdits, degree] : candidates) {
    const std::int64_t total = std::int64_t{degree} * graph.nodeCount() / 2;
    const std::vector<std::uint32_t> targets(graph.nodeCount(), degree);
    for (int attempt = 0; attempt < mostTries && beats(leastEdits, total); ++attempt) {
      std::vector<Edge> edges = matching.keep(degree, random);
      leastEdits = editsWith(total, std::ssize(edges));
      if (!beats(leastEdits, total)) break;
      edges = wiredToDegrees(std::move(edges), targets).value();
      const auto original = [&](Edge edge) { return graph.hasEdge(edge.u, edge.v); };
      const std::int64_t edits = editsWith(total, std::ranges::count_if(edges, original));
      if (!beats(edits, total)) continue;
      fewest = edits;
      best = std::move(edges);
    }
  }
  return best;
}

}  // namespace graphveil
