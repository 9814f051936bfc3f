// Checks a k-subgraph release by comparing each node with the first of its group.
#include "verify/k_subgraph.h"

#include "graph/cell.h"
#include "graph/error.h"
#include "verify/publication.h"

namespace graphveil {

Flaw checkSubgraphs(const Published& published, const std::vector<const Attribute*>& labels,
                    std::uint32_t k) {
  const Attribute* groups = publishedColumn(published, groupColumn);
  if (groups == nullptr) return "there is no group column";
  const Graph& graph = published.graph;
  std::vector<std::vector<Node>> members(groups->values.size());
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    members[groups->codes[node]].push_back(node);
    const Node first = members[groups->codes[node]][0];
    const auto differs = [&](const Attribute* label) {
      return label->of(node) != label->of(first);
    };
    if (graph.degree(node) != graph.degree(first) || std::ranges::any_of(labels, differs)) {
      return concat("the members of group ", groups->of(node), " can be told apart");
    }
  }
  for (const std::vector<Node>& group : members) {
    if (group.size() < k) return concat("a group has only ", group.size(), " members");
  }
  for (const auto [u, v] : graph.edges()) {
    if (groups->codes[u] != groups->codes[v]) return "an edge runs between two groups";
  }
  return {};
}

Flaw checkLinks(const Graph& original, const Published& published, const std::vector<Node>& key) {
  const Attribute* column = publishedColumn(published, groupColumn);
  if (column == nullptr) return "there is no group column";
  std::vector<std::uint32_t> groupOf;
  std::vector<std::vector<Node>> members(column->values.size() + 1);
  for (Node node = 0; node < key.size(); ++node) {
    const double group = numberIn(column->of(key[node])).value_or(0);
    if (group < 1 || group >= static_cast<double>(members.size())) return "a group is misnumbered";
    members[groupOf.emplace_back(static_cast<std::uint32_t>(group))].push_back(node);
  }

  auto link = published.links.begin();
  std::vector<std::uint32_t> edgesTo(members.size());
  for (std::uint32_t from = 1; from < members.size(); ++from) {
    std::uint32_t unlisted = 0;
    for (const Node node : members[from]) {
      for (const Node other : original.neighbours(node)) {
        if (groupOf[other] > from && edgesTo[groupOf[other]]++ == 0) ++unlisted;
      }
    }
    for (; link != published.links.end() && link->from == from; ++link, --unlisted) {
      if (link->to >= members.size() || link->count == 0 || link->count != edgesTo[link->to]) {
        return concat("the link from group ", from, " to ", link->to, " has the wrong count");
      }
      edgesTo[link->to] = 0;
    }
    if (unlisted > 0) return concat("a link from group ", from, " is missing");
  }
  if (link != published.links.end()) return "a link is out of place";
  return {};
}

}  // namespace graphveil
