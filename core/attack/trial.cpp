// Holds what briefing and scoring share: the key, checked once, and the communities.
#include "attack/trial.h"

#include <algorithm>

#include "graph/error.h"
#include "measure/communities.h"
#include "verify/publication.h"

namespace graphveil {

Trial::Trial(const Network& network, const Anonymized& anonymized, const AttackOptions& options,
             std::uint64_t seed)
    : network(network), anonymized(anonymized), options(options), seed_(seed) {
  const Draft& owner = anonymized.owner;
  const Node count = anonymized.published.graph.nodeCount();
  nodeByNumber_.assign(count, nobody);
  bool fits = people() > 0 && anonymized.key.size() == people() && people() <= count &&
              owner.numbers.size() == count && owner.graph.nodeCount() == count &&
              std::uint64_t{network.graph.edgeCount()} + owner.added.size() ==
                  owner.graph.edgeCount() + owner.removed.size() + owner.cut.size();
  for (Node node = 0; fits && node < count; ++node) {
    fits = numberOf(node) < count && nodeByNumber_[numberOf(node)] == nobody;
    if (fits) nodeByNumber_[numberOf(node)] = node;
  }
  if (!fits) {
    throw InputError("The anonymised result is not of this network. Pass it as anonymize gave it.");
  }
  for (const Attribute& column : anonymized.published.attributes) requireFits(column, count);
}

std::vector<std::uint32_t> Trial::byNode(const std::vector<std::uint32_t>& values) const {
  std::vector<std::uint32_t> result(values.size());
  for (Node node = 0; node < values.size(); ++node) result[node] = values[numberOf(node)];
  return result;
}

const Attribute* Trial::columnPublishedFor(const std::string& name) const {
  return publishedColumn(anonymized.published,
                         publishedName(name, anonymized.owner.publishesGroups));
}

std::vector<std::uint32_t> Trial::ownersCommunities() const {
  const Draft& owner = anonymized.owner;
  Random random = generator();
  std::vector<std::uint32_t> found = !options.communities.empty() ? options.communities
                                     : !owner.groups.empty()      ? owner.groups
                                                                  : louvain(network.graph, random);
  if (found.size() != people() || std::ranges::max(found) >= people()) {
    throw InputError("\"communities\" must give each of the ", people(), " nodes a number below ",
                     people(), ".");
  }
  for (Node decoy = people(); decoy < owner.graph.nodeCount(); ++decoy) {
    const auto friends = owner.graph.neighbours(decoy);
    found.push_back(!friends.empty() && friends[0] < decoy ? found[friends[0]] : 0);
  }
  std::vector<std::uint32_t> byNumber(found.size());
  for (Node node = 0; node < found.size(); ++node) byNumber[numberOf(node)] = found[node];
  return byNumber;
}

const std::vector<std::uint32_t>& Trial::communities(CommunitySource source) {
  std::vector<std::uint32_t>& found = communities_[static_cast<std::size_t>(source)];
  if (found.empty()) {
    Random random = generator();
    found = source == CommunitySource::owner ? ownersCommunities()
                                             : louvain(anonymized.published.graph, random);
  }
  return found;
}

}  // namespace graphveil
