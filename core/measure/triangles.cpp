// Triangles per edge. Each edge points to its end of higher degree, so that every triangle is met
// once and no list is longer than √(2m) (Chiba and Nishizeki 1985).
#include "measure/triangles.h"

#include <numeric>
#include <utility>

#include "graph/hot_loop.h"

namespace graphveil {
namespace {

/// Every edge as an arc towards its end of higher degree, with the triangles found on it so far.
class Arcs {
 public:
  /// Fills `arcOf` with each edge's arc.
  Arcs(const Graph& graph, std::vector<std::uint32_t>& arcOf)
      : starts_(graph.nodeCount() + 2),
        heads_(graph.edgeCount()),
        counts_(graph.edgeCount()),
        marked_(graph.nodeCount()) {
    for (std::uint32_t id = 0; const auto [u, v] : graph.edges()) {
      const Node tail = arcOf[id++] = graph.degree(u) <= graph.degree(v) ? u : v;
      ++starts_[tail + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t id = 0; const auto [u, v] : graph.edges()) {
      const Node tail = arcOf[id];
      heads_[arcOf[id++] = starts_[tail + 1]++] = u ^ v ^ tail;
    }
  }

  [[nodiscard]] std::uint32_t count(std::uint32_t arc) const { return counts_[arc]; }

  /// Counts the triangles whose lowest node is `low`.
  void closeFrom(Node low) {
    const std::uint32_t* const starts = starts_.data();
    const Node* const heads = heads_.data();
    std::uint32_t* const counts = counts_.data();
    std::uint32_t* const marked = marked_.data();
    const std::uint32_t first = starts[low];
    const std::uint32_t last = starts[low + 1];
    if (last - first < 2) return;
    for (std::uint32_t arc = first; arc < last; ++arc) marked[heads[arc]] = 1;
    for (std::uint32_t arc = first; arc < last; ++arc) {
      std::uint32_t found = 0;
      const std::uint32_t farEnd = starts[heads[arc] + 1];
      for (std::uint32_t far = starts[heads[arc]]; far < farEnd; ++far) {
        // Adding zero costs less than a branch that cannot be predicted.
        std::uint32_t& mark = marked[heads[far]];
        const std::uint32_t hit = mark != 0;
        mark += hit;
        found += hit;
        counts[far] += hit;
      }
      counts[arc] += found;
    }
    for (std::uint32_t arc = first; arc < last; ++arc) {
      counts[arc] += std::exchange(marked[heads[arc]], 0) - 1;
    }
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<Node> heads_;
  std::vector<std::uint32_t> counts_;
  std::vector<std::uint32_t>
      marked_;  // for the heads of one node's arcs: 1 + triangles closed there
};

}  // namespace

std::vector<std::uint32_t> edgeTriangles(const Graph& graph) {
  std::vector<std::uint32_t> byEdge(graph.edgeCount());
  Arcs arcs(graph, byEdge);
  hotLoop(graph.nodeCount(), [&](Node node) { arcs.closeFrom(node); });
  for (std::uint32_t& slot : byEdge) slot = arcs.count(slot);
  return byEdge;
}

std::vector<std::uint32_t> nodeTriangles(const Graph& graph,
                                         const std::vector<std::uint32_t>& byEdge) {
  std::vector<std::uint32_t> byNode(graph.nodeCount());
  for (std::uint32_t id = 0; id < graph.edgeCount(); ++id) {
    byNode[graph.edges()[id].u] += byEdge[id];
    byNode[graph.edges()[id].v] += byEdge[id];
  }
  for (std::uint32_t& twice : byNode) twice /= 2;
  return byNode;
}

std::uint64_t totalTriangles(const std::vector<std::uint32_t>& counts) {
  return std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}) / 3;
}

}  // namespace graphveil
