// Builds sorted adjacency lists with counting sorts alone, so in time linear in the input.
#include "graph/graph.h"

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

/// Each edge under its smaller end, in input order.
struct UpperLists {
  struct Entry {
    Node other;
    std::uint32_t edge;
  };
  std::vector<std::uint32_t> starts;
  std::vector<Entry> entries;

  UpperLists(Node nodeCount, const std::vector<Edge>& edges)
      : starts(nodeCount + 2), entries(edges.size()) {
    for (const Edge edge : edges) ++starts[ordered(edge).u + 2];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (std::uint32_t id = 0; id < edges.size(); ++id) {
      const Edge edge = ordered(edges[id]);
      entries[starts[edge.u + 1]++] = {edge.v, id};
    }
  }

  std::span<Entry> of(Node node) {
    return {entries.data() + starts[node], entries.data() + starts[node + 1]};
  }
};

/// Marks loops and repeats as dropped, in both `upper` and `edges`, and counts them.
Cleaning markUnwanted(Node nodeCount, UpperLists& upper, std::vector<Edge>& edges) {
  Cleaning cleaning;
  std::vector<UpperLists::Entry> lastSeen(nodeCount, {dropped, 0});
  for (Node u = 0; u < nodeCount; ++u) {
    for (auto& [v, id] : upper.of(u)) {
      if (v != u && lastSeen[v].other != u) {
        lastSeen[v] = {u, id};
        continue;
      }
      if (v == u) {
        ++cleaning.selfLoops;
      } else {
        ++(edges[lastSeen[v].edge] == edges[id] ? cleaning.duplicates : cleaning.reciprocal);
      }
      edges[id].u = v = dropped;
    }
  }
  return cleaning;
}

}  // namespace

Graph::Graph(Node nodeCount, std::vector<Edge> edges, Cleaning* cleaning) : nodeCount_(nodeCount) {
  requireWithinLimits(nodeCount, edges);
  UpperLists upper(nodeCount, edges);
  const Cleaning found = markUnwanted(nodeCount, upper, edges);
  if (cleaning != nullptr) *cleaning = found;
  std::erase_if(edges, [](Edge edge) { return edge.u == dropped; });

  std::vector<std::uint32_t> offsets(nodeCount + 1);
  for (Edge& edge : edges) {
    edge = ordered(edge);
    ++offsets[edge.u + 1];
    ++offsets[edge.v + 1];
  }
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());

  // Visiting nodes in order fills each list's smaller half sorted; mirroring it sorts the rest.
  std::vector<Node> neighbours(offsets.back());
  std::vector<std::uint32_t> next = offsets;
  for (Node u = 0; u < nodeCount; ++u) {
    for (const auto entry : upper.of(u)) {
      if (entry.other != dropped) neighbours[next[entry.other]++] = u;
    }
  }
  for (Node v = 0; v < nodeCount; ++v) {
    const std::uint32_t end = next[v];
    for (std::uint32_t at = offsets[v]; at < end; ++at) neighbours[next[neighbours[at]]++] = v;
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
