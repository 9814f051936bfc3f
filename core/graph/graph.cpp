// Builds sorted adjacency lists with counting sorts alone, so in time linear in the input. No loop
// runs over one node's edges, whose few and uneven turns a processor cannot predict.
#include "graph/graph.h"

#include <functional>
#include <numeric>
#include <utility>

#include "graph/error.h"

namespace graphveil {
namespace {

constexpr std::uint32_t dropped = ~0U;

void requireWithinLimits(Node nodeCount, const std::vector<Edge>& edges) {
  if (nodeCount > maxNodes) {
    throw InputError("The graph has ", nodeCount, " nodes; the limit is ", maxNodes, ".");
  }
  if (edges.size() > maxEdges) {
    throw InputError("The graph has ", edges.size(), " edges; the limit is ", maxEdges, ".");
  }
  for (const Edge edge : edges) {
    if (const Node last = std::max(edge.u, edge.v); last >= nodeCount) {
      throw InputError("An edge names node ", last, ", but there are only ", nodeCount, " nodes.");
    }
  }
}

using EdgeIds = std::vector<std::uint32_t>;

/// A stable counting sort of the edges `idAt(0)`, `idAt(1)`, … by one of their ends.
template <Node Edge::* end, class IdAt>
[[gnu::noinline]] EdgeIds sortedBy(Node nodeCount, const std::vector<Edge>& edges, IdAt idAt) {
  std::vector<std::uint32_t> next(nodeCount + 1);
  for (const Edge edge : edges) ++next[ordered(edge).*end + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  EdgeIds ids(edges.size());
  for (std::uint32_t at = 0; at < edges.size(); ++at) {
    ids[next[ordered(edges[idAt(at)]).*end]++] = idAt(at);
  }
  return ids;
}

/// The edges in order of their pairs, without loops and repeats, which are marked in `edges`.
[[gnu::noinline]] std::vector<Edge> sortedPairs(Node nodeCount, std::vector<Edge>& edges,
                                                Cleaning& cleaning) {
  EdgeIds ids = sortedBy<&Edge::v>(nodeCount, edges, [](std::uint32_t at) { return at; });
  ids = sortedBy<&Edge::u>(nodeCount, edges, [&](std::uint32_t at) { return ids[at]; });
  std::vector<Edge> pairs(edges.size());
  for (std::size_t at = 0; at < ids.size(); ++at) pairs[at] = edges[ids[at]];
  std::size_t kept = 0;
  Edge first{dropped, dropped};
  for (std::size_t at = 0; at < ids.size(); ++at) {
    const Edge edge = pairs[at];
    if (edge.u != edge.v && ordered(edge) != ordered(first)) {
      pairs[kept++] = ordered(first = edge);
      continue;
    }
    ++(edge.u == edge.v ? cleaning.selfLoops
       : edge == first  ? cleaning.duplicates
                        : cleaning.reciprocal);
    edges[ids[at]].u = dropped;
  }
  pairs.resize(kept);
  return pairs;
}

/// As published graphs are.
bool isSortedAndClean(const std::vector<Edge>& edges) {
  return std::ranges::adjacent_find(edges, std::greater_equal{}) == edges.end() &&
         std::ranges::all_of(edges, [](Edge edge) { return edge.u < edge.v; });
}

}  // namespace

Graph::Graph(Node nodeCount, std::vector<Edge> edges, Cleaning* cleaning) : nodeCount_(nodeCount) {
  requireWithinLimits(nodeCount, edges);
  Cleaning found;
  std::vector<Edge> sorted;
  const bool ready = isSortedAndClean(edges);
  if (!ready) {
    sorted = sortedPairs(nodeCount, edges, found);
    std::erase_if(edges, [](Edge edge) { return edge.u == dropped; });
    for (Edge& edge : edges) edge = ordered(edge);
  }
  if (cleaning != nullptr) *cleaning = found;

  // Shifted by one, so that filling the lists leaves each offset at its list's start.
  std::vector<std::uint32_t> offsets(nodeCount + 2);
  for (const Edge edge : edges) {
    ++offsets[edge.u + 2];
    ++offsets[edge.v + 2];
  }
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  // In the order of pairs, each node meets its neighbours in ascending order.
  std::vector<Node> neighbours(2 * edges.size());
  for (const Edge edge : ready ? edges : sorted) {
    neighbours[offsets[edge.u + 1]++] = edge.v;
    neighbours[offsets[edge.v + 1]++] = edge.u;
  }

  storage_ = std::make_shared<const Storage>(
      Storage{std::move(edges), std::move(offsets), std::move(neighbours)});
  offsets_ = storage_->offsets.data();
  neighbours_ = storage_->neighbours.data();
}

std::vector<std::uint32_t> degrees(const Graph& graph) {
  std::vector<std::uint32_t> result(graph.nodeCount());
  for (Node node = 0; node < graph.nodeCount(); ++node) result[node] = graph.degree(node);
  return result;
}

void requirePair(const Graph& graph, Edge pair) {
  if (const Node last = ordered(pair).v; last >= graph.nodeCount()) {
    throw InputError("There is no node ", last, ": the graph has ", graph.nodeCount(), " nodes.");
  }
  if (pair.u == pair.v) throw InputError("A pair needs two nodes, not node ", pair.u, " twice.");
}

Graph toggled(const Graph& graph, Edge pair) {
  requirePair(graph, pair);
  std::vector<Edge> edges = graph.edges();
  if (std::erase(edges, ordered(pair)) == 0) edges.push_back(pair);
  return {graph.nodeCount(), std::move(edges)};
}

}  // namespace graphveil
