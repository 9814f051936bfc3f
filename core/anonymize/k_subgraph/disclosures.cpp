// Lists the facts that hold for every member of a group, which hiding in it cannot conceal.
#include "anonymize/k_subgraph/disclosures.h"

namespace graphveil {

Disclosures disclosuresOf(const Graph& graph, const std::vector<std::uint32_t>& groups,
                          const std::vector<const Attribute*>& columns,
                          const std::vector<GroupLink>& links) {
  Disclosures found{.groupCount = std::ranges::max(groups) + 1};
  std::vector<std::vector<Node>> members(found.groupCount + 1);
  for (Node node = 0; node < groups.size(); ++node) members[groups[node] + 1].push_back(node);

  for (std::uint32_t group = 1; group <= found.groupCount; ++group) {
    const Node first = members[group][0];
    if (graph.degree(first) == 0) found.emptyGroups.push_back(group);
    if (graph.degree(first) + 1 == members[group].size()) found.completeGroups.push_back(group);
    for (const Attribute* column : columns) {
      const auto same = [&](Node node) { return column->codes[node] == column->codes[first]; };
      if (!column->of(first).empty() && std::ranges::all_of(members[group], same)) {
        found.sharedValues.push_back({group, column->name, column->of(first)});
      }
    }
  }
  for (const GroupLink link : links) {
    if (link.count == std::uint64_t{members[link.from].size()} * members[link.to].size()) {
      found.fullLinks.push_back(link);
    }
  }
  found.unlinkedPairs = std::uint64_t{found.groupCount} * (found.groupCount - 1) / 2 - links.size();
  return found;
}

}  // namespace graphveil
