// Checks l-diversity by counting each value in each degree class.
#include "verify/l_diversity.h"

#include <map>
#include <numeric>
#include <utility>

#include "graph/error.h"

namespace graphveil {

Flaw checkLDiversity(const Graph& graph, const Attribute& sensitive, std::uint32_t l,
                     const std::vector<Node>& counted) {
  std::map<std::uint32_t, std::uint64_t> members;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint64_t> holders;
  for (const Node node : counted) {
    ++members[graph.degree(node)];
    ++holders[{graph.degree(node), sensitive.codes[node]}];
  }
  for (const auto& [cell, count] : holders) {
    const auto [degree, code] = cell;
    if (count * l > members[degree]) {
      return concat(count, " of the ", members[degree], " nodes of degree ", degree, " hold \"",
                    sensitive.values[code], "\"");
    }
  }
  return {};
}

Flaw checkLDiversity(const Graph& graph, const Attribute& sensitive, std::uint32_t l) {
  std::vector<Node> all(graph.nodeCount());
  std::iota(all.begin(), all.end(), 0);
  return checkLDiversity(graph, sensitive, l, all);
}

}  // namespace graphveil
