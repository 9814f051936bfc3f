#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "graph/published.h"

namespace graphveil {

struct SharedValue {
  std::uint32_t group = 0;
  std::string column;
  std::string value;
};

/// What a k-subgraph release tells about people without identifying them. Groups have their
/// published numbers.
struct Disclosures {
  std::uint32_t groupCount = 0;
  std::vector<SharedValue> sharedValues;      // every member holds exactly this
  std::vector<std::uint32_t> completeGroups;  // all members are shown as friends
  std::vector<std::uint32_t> emptyGroups;     // no members are
  std::vector<GroupLink> fullLinks;           // everyone in one group knows everyone in the other
  std::uint64_t unlinkedPairs = 0;            // pairs of groups with no edge between them
};

/// `groups` is by original node and counts from 0; `graph` is the regular graph on those nodes.
Disclosures disclosuresOf(const Graph& graph, const std::vector<std::uint32_t>& groups,
                          const std::vector<const Attribute*>& columns,
                          const std::vector<GroupLink>& links);

}  // namespace graphveil
