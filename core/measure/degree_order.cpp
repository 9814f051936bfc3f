#include "measure/degree_order.h"

#include <numeric>

namespace graphveil {

std::vector<Node> byFallingDegree(const Graph& graph) {
  std::uint32_t highest = 0;
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    highest = std::max(highest, graph.degree(node));
  }
  std::vector<std::uint32_t> next(highest + 2);
  for (Node node = 0; node < graph.nodeCount(); ++node) ++next[highest - graph.degree(node) + 1];
  std::partial_sum(next.begin(), next.end(), next.begin());
  std::vector<Node> order(graph.nodeCount());
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    order[next[highest - graph.degree(node)]++] = node;
  }
  return order;
}

}  // namespace graphveil
