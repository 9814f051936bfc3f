// Checks degree anonymity, and K-Ca's conditions, by counting who holds each degree and reach.
#include "verify/degree_anonymity.h"

#include <map>
#include <set>

#include "graph/error.h"

namespace graphveil {
namespace {

using Holders = std::map<std::uint32_t, std::uint32_t>;

Flaw firstRare(const Holders& holders, std::uint32_t k, const char* trait, const std::string& who) {
  for (const auto& [value, count] : holders) {
    if (count < k) return concat(trait, " ", value, " is held by only ", count, " of the ", who);
  }
  return {};
}

}  // namespace

Flaw checkDegreeAnonymity(const Graph& graph, std::uint32_t k) {
  Holders holders;
  for (Node node = 0; node < graph.nodeCount(); ++node) ++holders[graph.degree(node)];
  return firstRare(holders, k, "degree", "nodes");
}

Flaw checkCommunityAnonymity(const Graph& graph, const std::vector<std::uint32_t>& communities,
                             std::uint32_t k) {
  if (communities.size() != graph.nodeCount()) return "not every node has one community";
  Holders bridges;
  std::map<std::uint32_t, Holders> inner;
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    std::set<std::uint32_t> touched;
    for (const Node other : graph.neighbours(node)) {
      if (communities[other] != communities[node]) touched.insert(communities[other]);
    }
    ++(touched.empty() ? inner[communities[node]][graph.degree(node)] : bridges[touched.size()]);
  }
  Flaw flaw = firstRare(bridges, k, "reach", "bridges");
  for (const auto& [community, holders] : inner) {
    if (flaw) break;
    flaw = firstRare(holders, k, "degree", concat("inner nodes of community ", community));
  }
  return flaw ? flaw : checkDegreeAnonymity(graph, k);
}

}  // namespace graphveil
