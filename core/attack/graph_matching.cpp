// Returns a partial matching of two overlapping graphs, grown from seeds (Narayanan and Shmatikov
// 2009). A matched pair is a witness for every pair of its neighbours. Each round scores all
// witnessed pairs and matches afresh, best first, so early guesses carry the search into regions
// without seeds and later rounds put them right. Only at the end are close calls withheld.
#include "attack/graph_matching.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "measure/degree_order.h"
#include "measure/tally.h"

namespace graphveil {
namespace {

constexpr std::uint32_t mostRounds = 30;
constexpr double stepsPerRound = 40e6;
constexpr double leastGain = 1.002;  // of the total similarity, for another round to be worth it
constexpr float clearMargin = 1.04F;

/// One of the two graphs, with its degrees scaled to be comparable with the other's.
struct Side {
  struct Look {
    float size = 0;         // the root of the degree
    float friendsSize = 0;  // the mean of the friends' fourth roots
    float unmatched = 0;    // the weight of the friends who have no partner
    float norm = 0;         // 1 / the root of the weight of all friends

    /// A hub is a poor witness.
    [[nodiscard]] std::uint32_t weight() const {
      return static_cast<std::uint32_t>(4096 / size) + 1;
    }
  };

  Graph graph;
  std::vector<Look> looks;
  std::vector<Node> partners;

  Side(const Graph& graph, float scale)
      : graph(graph), looks(graph.nodeCount()), partners(graph.nodeCount(), nobody) {
    for (Node node = 0; node < graph.nodeCount(); ++node) {
      looks[node].size = std::sqrt(scale * static_cast<float>(graph.degree(node)) + 1);
      const float root = std::sqrt(looks[node].size);
      for (const Node other : graph.neighbours(node)) {
        looks[other].friendsSize += root / static_cast<float>(graph.degree(other));
      }
    }
  }

  /// Partners weigh the same: what the known one does.
  void weigh(const Side& known) {
    for (Look& look : looks) look.unmatched = look.norm = 0;
    for (Node node = 0; node < graph.nodeCount(); ++node) {
      const bool free = partners[node] == nobody;
      const Look& witness = free || this == &known ? looks[node] : known.looks[partners[node]];
      const auto weight = static_cast<float>(witness.weight());
      for (const Node other : graph.neighbours(node)) {
        looks[other].norm += weight;
        looks[other].unmatched += free ? weight : 0;
      }
    }
    for (Look& look : looks) look.norm = look.norm > 0 ? 1 / std::sqrt(look.norm) : 0;
  }
};

struct Pair {
  float similarity = 0;
  Node known = 0;
  Node published = 0;
};

/// How many of a witness's friends are considered, so that a round takes linear time on any graph.
std::uint32_t windowFor(const Graph& graph) {
  std::uint32_t window = 4096;
  for (; window > 8; window -= window / 4) {
    double steps = 0;
    for (Node node = 0; node < graph.nodeCount(); ++node) {
      steps += static_cast<double>(graph.degree(node)) * std::min(graph.degree(node), window);
    }
    if (steps <= stepsPerRound) break;
  }
  return window;
}

/// The published nodes must be numbered by falling degree.
class Matcher {
 public:
  Matcher(const Graph& known, const Graph& published, const std::vector<Node>& seeds)
      : known_(known, static_cast<float>(published.edgeCount() + 1) /
                          static_cast<float>(known.edgeCount() + 1)),
        published_(published, 1),
        seeds_(seeds),
        window_(windowFor(published)),
        witnessed_(published.nodeCount()) {}

  Matches run() {
    Matches matches{seeds_, std::vector<std::uint32_t>(seeds_.size())};
    double total = assign();
    for (std::uint32_t round = 1; round <= mostRounds; ++round) {
      known_.weigh(known_);
      published_.weigh(known_);
      pairs_.clear();
      for (Node node = 0; node < seeds_.size(); ++node) {
        if (seeds_[node] == nobody) propose(node);
      }
      const double before = std::exchange(total, assign());
      for (Node node = 0; node < seeds_.size(); ++node) {
        if (matches.partners[node] != known_.partners[node]) matches.waves[node] = round;
      }
      matches.partners = known_.partners;
      if (total <= before * leastGain) break;
    }
    withholdCloseCalls(matches.partners);
    return matches;
  }

 private:
  /// Adds the node's few likeliest partners to `pairs_`.
  void propose(Node node) {
    const Side::Look mine = known_.looks[node];
    const auto size = [this](Node number) { return published_.looks[number].size; };
    for (const Node witness : known_.graph.neighbours(node)) {
      if (known_.partners[witness] == nobody) continue;
      std::span<const Node> candidates = published_.graph.neighbours(known_.partners[witness]);
      if (candidates.size() > window_) {
        const std::size_t alike =
            std::ranges::lower_bound(candidates, mine.size, std::greater(), size) -
            candidates.begin();
        const std::size_t first = alike - std::min<std::size_t>(alike, window_ / 2);
        candidates = candidates.subspan(std::min(first, candidates.size() - window_), window_);
      }
      const std::uint32_t weight = known_.looks[witness].weight();
      witnessed_.addEach(candidates, [weight](Node number) { return Tally::Vote{number, weight}; });
    }

    std::array<Pair, 6> best{};
    witnessed_.drain([&](Node number, std::uint32_t weight) {
      const Side::Look& theirs = published_.looks[number];
      // A cosine, in which friends not yet matched count as half likely to agree.
      const float cosine =
          (static_cast<float>(weight) + std::min(mine.unmatched, theirs.unmatched) / 2) *
          mine.norm * theirs.norm;
      if (cosine <= best.back().similarity) return;
      const float gap = mine.size - theirs.size;
      const float friendsGap = mine.friendsSize - theirs.friendsSize;
      const float similarity =
          cosine / (1 + 0.05F * (gap * gap + friendsGap * friendsGap * mine.size * theirs.size));
      if (similarity <= best.back().similarity) return;
      const Node holder = published_.partners[number];
      if (holder != nobody && seeds_[holder] != nobody) return;
      best.back() = {similarity, node, number};
      for (std::size_t at = best.size() - 1; at > 0 && similarity > best[at - 1].similarity; --at) {
        std::swap(best[at], best[at - 1]);
      }
    });
    for (const Pair& pair : best) {
      if (pair.similarity > 0) pairs_.push_back(pair);
    }
  }

  /// Matches the seeds and then `pairs_`, best first. Returns their total similarity.
  double assign() {
    known_.partners = seeds_;
    std::ranges::fill(published_.partners, nobody);
    for (Node node = 0; node < seeds_.size(); ++node) {
      if (seeds_[node] != nobody) published_.partners[seeds_[node]] = node;
    }
    std::ranges::sort(pairs_, [](const Pair& a, const Pair& b) {
      return std::tie(b.similarity, a.known, a.published) <
             std::tie(a.similarity, b.known, b.published);
    });
    double total = 0;
    for (const auto [similarity, node, number] : pairs_) {
      if (known_.partners[node] != nobody || published_.partners[number] != nobody) continue;
      known_.partners[node] = number;
      published_.partners[number] = node;
      total += similarity;
    }
    return total;
  }

  void withholdCloseCalls(std::vector<Node>& partners) const {
    std::vector<float> held(partners.size());
    for (const auto [similarity, node, number] : pairs_) {
      if (known_.partners[node] == number) held[node] = similarity;
    }
    for (const auto [similarity, node, number] : pairs_) {
      if (known_.partners[node] == number) continue;
      for (const Node rival : {node, published_.partners[number]}) {
        if (rival != nobody && held[rival] <= similarity * clearMargin) partners[rival] = nobody;
      }
    }
  }

  Side known_;
  Side published_;
  const std::vector<Node>& seeds_;
  std::uint32_t window_;
  Tally witnessed_;  // by published node, for the node being proposed for
  std::vector<Pair> pairs_;
};

}  // namespace

Matches matchGraphs(const Graph& known, const Graph& published, const std::vector<Node>& seeds) {
  const std::vector<Node> byRank = byFallingDegree(published);
  std::vector<Node> rankOf(byRank.size());
  for (Node rank = 0; rank < byRank.size(); ++rank) rankOf[byRank[rank]] = rank;
  std::vector<Edge> edges = published.edges();
  for (Edge& edge : edges) edge = {rankOf[edge.u], rankOf[edge.v]};
  const auto translated = [](std::vector<Node> nodes, const std::vector<Node>& table) {
    for (Node& node : nodes) node = node == nobody ? nobody : table[node];
    return nodes;
  };

  const std::vector<Node> rankedSeeds = translated(seeds, rankOf);
  Matches matches = Matcher(known, {published.nodeCount(), std::move(edges)}, rankedSeeds).run();
  matches.partners = translated(std::move(matches.partners), byRank);
  return matches;
}

}  // namespace graphveil
