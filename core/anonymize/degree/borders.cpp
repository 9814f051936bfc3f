// K-Ca's first step: from the lowest reach up, random edges between communities make reach
// k-anonymous. An edge can change reach at both ends, so it prefers a partner who needs that too,
// then one whose reach stays, then one whose class can spare it. Reach only rises, so this ends.
#include "anonymize/degree/borders.h"

#include "measure/communities.h"

namespace graphveil {
namespace {

/// How many unsuitable partners in a row end a search.
constexpr std::uint32_t patience = 256;

std::uint64_t keyOf(Node node, std::uint32_t community) {
  return std::uint64_t{node} << 32 | community;
}

}  // namespace

Borders::Borders(EditableGraph& graph, const std::vector<std::uint32_t>& communities,
                 std::uint32_t k)
    : graph_(graph),
      communities_(communities),
      k_(k),
      members_(std::ranges::max(communities) + 1),
      visitors_(members_.size()),
      reach_(reach(graph.edited(), communities)),
      missing_(graph.nodeCount()),
      inner_(members_.size()),
      holders_(censusOf(reach_)),
      indexed_(graph.nodeCount()) {
  holders_.resize(members_.size() + 1);
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    members_[communities[node]].push_back(node);
    if (!isBridge(node)) ++inner_[communities[node]];
  }
}

std::optional<Node> Borders::contact(Node node, std::uint32_t community) {
  if (community == communities_[node]) return node;
  if (!isBridge(node)) return {};
  if (!indexed_[node]) {
    indexed_[node] = true;
    graph_.forNeighbours(node, [&](Node other) {
      if (communities_[other] == communities_[node]) return;
      contacts_.try_emplace(keyOf(node, communities_[other]), other);
    });
  }
  const auto found = contacts_.find(keyOf(node, community));
  return found == contacts_.end() ? std::nullopt : std::optional(found->second);
}

bool Borders::keepsReach(Node u, Node v, Step step) {
  if (step == Step::up) return touches(u, v) && touches(v, u);
  return contact(u, communities_[v]) != v && contact(v, communities_[u]) != u;
}

const std::vector<Node>& Borders::visitors(std::uint32_t community) {
  std::optional<std::vector<Node>>& found = visitors_[community];
  if (found) return *found;
  found.emplace();
  for (const Node member : members_[community]) {
    graph_.forNeighbours(member, [&](Node other) {
      if (communities_[other] != community) found->push_back(other);
    });
  }
  return *found;
}

void Borders::join(Node u, Node v) {
  for (const auto [node, other] : {Edge{u, v}, Edge{v, u}}) {
    if (touches(node, other)) continue;
    if (!isBridge(node)) --inner_[communities_[node]];
    if (missing_[node] > 0) --missing_[node];
    --holders_[reach_[node]];
    ++holders_[++reach_[node]];
    indexed_[node] = true;
    contacts_.emplace(keyOf(node, communities_[other]), other);
  }
  graph_.add(u, v);
}

/// Whether `node` can take an edge to `other` without leaving anybody exposed.
bool Borders::canSpare(Node node, Node other) {
  if (missing_[node] > 0 || touches(node, other)) return true;
  const std::uint32_t peers = isBridge(node) ? holders_[reach_[node]] : inner_[communities_[node]];
  return peers > k_ && holders_[reach_[node] + 1] >= k_;
}

/// Sets `missing_`, and returns the nodes that miss something, from the lowest reach.
std::vector<Node> Borders::planRises(Random& random) {
  std::vector<Node> bridges;  // with the inner nodes that are too few to hide one another
  std::vector<Node> others;
  for (Node node = 0; node < graph_.nodeCount(); ++node) {
    (isBridge(node) || inner_[communities_[node]] < k_ ? bridges : others).push_back(node);
  }
  if (bridges.empty()) return {};
  if (bridges.size() < k_) {
    random.shuffle(others);
    std::ranges::stable_sort(others, std::greater(),
                             [&](Node node) { return inner_[communities_[node]]; });
    bridges.insert(bridges.end(), others.begin(), others.begin() + (k_ - std::ssize(bridges)));
  }
  random.shuffle(bridges);
  std::vector<std::uint32_t> reaches;
  reaches.reserve(bridges.size());
  for (const Node node : bridges) reaches.push_back(std::max(reach_[node], 1U));
  const std::vector<std::uint32_t> rises = leastRises(reaches, k_);
  for (std::uint32_t at = 0; at < bridges.size(); ++at) {
    missing_[bridges[at]] = reaches[at] + rises[at] - reach_[bridges[at]];
  }
  std::erase_if(bridges, [&](Node node) { return missing_[node] == 0; });
  std::ranges::stable_sort(bridges, {}, [&](Node node) { return reach_[node]; });
  return bridges;
}

void Borders::raiseAlone(Node node, Random& random) {
  const std::vector<Node>& known = visitors(communities_[node]);
  for (std::uint32_t left = std::min<std::size_t>(4 * known.size(), patience);
       left > 0 && missing_[node] > 0; --left) {
    const Node other = known[random.below(known.size())];
    if (!touches(node, other)) join(node, other);
  }
  for (const bool choosy : {true, false}) {
    const std::uint32_t start = random.below(members_.size());
    for (std::uint32_t seen = 0; seen < members_.size() && missing_[node] > 0; ++seen) {
      const std::vector<Node>& members = members_[(start + seen) % members_.size()];
      for (std::uint32_t left = std::min<std::size_t>(2 * members.size(), 16); left > 0; --left) {
        const Node other = members[random.below(members.size())];
        if (touches(node, other)) break;
        if (!choosy || canSpare(other, node)) join(node, other);
      }
    }
  }
}

void Borders::equaliseReach(Random& random) {
  for (std::vector<Node> needy; !(needy = planRises(random)).empty();) {
    for (std::uint32_t at = 0; at < needy.size(); ++at) {
      const Node node = needy[at];
      for (std::uint32_t next = at + 1, left = patience;
           next < needy.size() && left > 0 && missing_[node] > 0; ++next, --left) {
        const Node other = needy[next];
        if (missing_[other] == 0 || touches(node, other) || touches(other, node)) continue;
        join(node, other);
        left = patience;
      }
    }
    for (const Node node : needy) {
      if (missing_[node] > 0) raiseAlone(node, random);
    }
  }
}

}  // namespace graphveil
