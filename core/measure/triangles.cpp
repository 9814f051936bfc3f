// Triangles per edge. Each edge points to its end of higher degree, so that every triangle is met
// once and no list is longer than √(2m) (Chiba and Nishizeki 1985).
#include "measure/triangles.h"

#include <numeric>

namespace graphveil {

std::vector<std::uint32_t> edgeTriangles(const Graph& graph) {
  const auto upward = [&](Edge edge) {
    return graph.degree(edge.u) <= graph.degree(edge.v) ? edge : Edge{edge.v, edge.u};
  };
  std::vector<std::uint32_t> starts(graph.nodeCount() + 2);
  for (const Edge edge : graph.edges()) ++starts[upward(edge).u + 2];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<Node> heads(graph.edgeCount());
  std::vector<std::uint32_t> arcOf(graph.edgeCount());
  for (std::uint32_t id = 0; id < graph.edgeCount(); ++id) {
    const Edge arc = upward(graph.edges()[id]);
    heads[arcOf[id] = starts[arc.u + 1]++] = arc.v;
  }

  std::vector<std::uint32_t> byArc(graph.edgeCount());
  std::vector<std::uint32_t> marked(graph.nodeCount());
  std::vector<std::uint32_t> closed(graph.nodeCount());
  for (Node u = 0; u < graph.nodeCount(); ++u) {
    for (std::uint32_t arc = starts[u]; arc < starts[u + 1]; ++arc) marked[heads[arc]] = 1;
    for (std::uint32_t arc = starts[u]; arc < starts[u + 1]; ++arc) {
      std::uint32_t found = 0;
      const std::uint32_t end = starts[heads[arc] + 1];
      for (std::uint32_t far = starts[heads[arc]]; far < end; ++far) {
        const std::uint32_t hit = marked[heads[far]];
        found += hit;
        byArc[far] += hit;
        closed[heads[far]] += hit;
      }
      byArc[arc] += found;
    }
    for (std::uint32_t arc = starts[u]; arc < starts[u + 1]; ++arc) {
      byArc[arc] += closed[heads[arc]];
      marked[heads[arc]] = closed[heads[arc]] = 0;
    }
  }
  for (std::uint32_t& slot : arcOf) slot = byArc[slot];
  return arcOf;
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
