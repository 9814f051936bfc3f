// Returns a partial matching of two overlapping graphs, grown from seeds (Narayanan and Shmatikov
// 2009). A matched pair is a witness for every pair of its neighbours. Each round scores all
// witnessed pairs and matches afresh, best first, so early guesses carry the search into regions
// without seeds and later rounds put them right. Only at the end are doubtful matches withheld.
#include "attack/graph_matching.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>
#include <utility>

#include "attack/resemblance.h"
#include "measure/degree_order.h"
#include "measure/tally.h"

namespace graphveil {
namespace {

constexpr std::uint32_t mostRounds = 30;
constexpr double stepsPerRound = 40e6;
constexpr std::size_t proposals = 8;
constexpr float clearMargin = 1.05F;
constexpr float poorFit = 0.7F;  // of the median similarity

/// A hub is a poor witness.
std::uint32_t weightOf(Outline witness) {
  return static_cast<std::uint32_t>(4096 / witness.size) + 1;
}

/// One of the two graphs.
struct Side {
  struct Friends {
    float unmatched = 0;  // the weight of those who have no partner
    float norm = 0;       // 1 / the root of the weight of all
  };

  const Graph& graph;
  const std::vector<Outline>& outlines;
  std::vector<Node> partners;
  std::vector<Friends> friends;

  /// Partners weigh the same: what the known one does.
  void weigh(const Side& known) {
    friends.assign(graph.nodeCount(), {});
    for (Node node = 0; node < graph.nodeCount(); ++node) {
      const bool free = partners[node] == nobody;
      const auto weight = static_cast<float>(
          weightOf(free || this == &known ? outlines[node] : known.outlines[partners[node]]));
      for (const Node other : graph.neighbours(node)) {
        friends[other].norm += weight;
        friends[other].unmatched += free ? weight : 0;
      }
    }
    for (Friends& sums : friends) sums.norm = sums.norm > 0 ? 1 / std::sqrt(sums.norm) : 0;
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
      : resemblance_(resemblanceOf(known, published, seeds)),
        known_{known, resemblance_.known},
        published_{published, resemblance_.published},
        seeds_(seeds),
        window_(windowFor(published)),
        witnessed_(published.nodeCount()) {}

  Matches run() {
    Matches matches{seeds_, std::vector<std::uint32_t>(seeds_.size())};
    // Rounds in which hardly any more matches stand still. Small graphs wander longer, and cheaply.
    const std::uint32_t patience = published_.graph.edgeCount() < 10'000 ? 5 : 2;
    assign();
    for (std::uint32_t round = 1, record = 0, idle = 0; round <= mostRounds && idle < patience;
         ++round) {
      known_.weigh(known_);
      published_.weigh(known_);
      pairs_.clear();
      for (Node node = 0; node < seeds_.size(); ++node) {
        if (seeds_[node] == nobody) propose(node);
      }
      assign();
      std::uint32_t standing = 0;
      std::uint32_t moved = 0;
      for (Node node = 0; node < seeds_.size(); ++node) {
        if (matches.partners[node] != known_.partners[node]) matches.waves[node] = round;
        moved += matches.waves[node] == round ? 1 : 0;
        standing += matches.waves[node] < round && matches.partners[node] != nobody ? 1 : 0;
      }
      matches.partners = known_.partners;
      if (moved <= standing / 300) break;
      idle = standing > record + record / 300 ? 0 : idle + 1;
      record = std::max(record, standing);
    }
    withholdDoubtful(matches.partners);
    return matches;
  }

 private:
  /// Puts in `votes_` the published nodes that witnesses put forward for `node`.
  void hearWitnesses(Node node) {
    const Outline outline = known_.outlines[node];
    const auto size = [this](Node number) { return published_.outlines[number].size; };
    for (const Node witness : known_.graph.neighbours(node)) {
      if (known_.partners[witness] == nobody) continue;
      std::span<const Node> candidates = published_.graph.neighbours(known_.partners[witness]);
      if (candidates.size() > window_) {
        const std::size_t alike =
            std::ranges::lower_bound(candidates, outline.size, std::greater(), size) -
            candidates.begin();
        const std::size_t first = alike - std::min<std::size_t>(alike, window_ / 2);
        candidates = candidates.subspan(std::min(first, candidates.size() - window_), window_);
      }
      const std::uint32_t weight = weightOf(known_.outlines[witness]);
      witnessed_.addEach(candidates, [weight](Node number) { return Tally::Vote{number, weight}; });
    }
    votes_.clear();
    std::uint32_t most = 0;
    witnessed_.drain([&](Node number, std::uint32_t weight) {
      most = std::max(most, weight);
      if (weight >= most / 3) votes_.push_back({number, weight});
    });
    std::erase_if(votes_, [most](Tally::Vote vote) { return vote.weight < most / 3; });
  }

  /// Adds the node's few likeliest partners to `pairs_`.
  void propose(Node node) {
    hearWitnesses(node);
    const Outline outline = known_.outlines[node];
    std::array<Pair, proposals> best{};
    const Side::Friends mine = known_.friends[node];
    for (const auto [number, weight] : votes_) {
      const Side::Friends theirs = published_.friends[number];
      // A cosine, in which friends not yet matched count as half likely to agree.
      const float cosine =
          (static_cast<float>(weight) + std::min(mine.unmatched, theirs.unmatched) / 2) *
          mine.norm * theirs.norm;
      if (cosine <= best.back().similarity) continue;
      const float similarity = cosine / resemblance_.penalty(outline, published_.outlines[number]);
      if (similarity <= best.back().similarity) continue;
      const Node holder = published_.partners[number];
      if (holder != nobody && seeds_[holder] != nobody) continue;
      best.back() = {similarity, node, number};
      for (std::size_t at = best.size() - 1; at > 0 && similarity > best[at - 1].similarity; --at) {
        std::swap(best[at], best[at - 1]);
      }
    }
    for (const Pair& pair : best) {
      if (pair.similarity > 0) pairs_.push_back(pair);
    }
  }

  /// Matches the seeds and then `pairs_`, best first.
  void assign() {
    known_.partners = seeds_;
    published_.partners.assign(published_.graph.nodeCount(), nobody);
    for (Node node = 0; node < seeds_.size(); ++node) {
      if (seeds_[node] != nobody) published_.partners[seeds_[node]] = node;
    }
    std::ranges::sort(pairs_, [](const Pair& a, const Pair& b) {
      return std::tie(b.similarity, a.known, a.published) <
             std::tie(a.similarity, b.known, b.published);
    });
    for (const auto [similarity, node, number] : pairs_) {
      if (known_.partners[node] != nobody || published_.partners[number] != nobody) continue;
      known_.partners[node] = number;
      published_.partners[number] = node;
    }
  }

  void withholdDoubtful(std::vector<Node>& partners) const {
    std::vector<float> held(partners.size());
    std::vector<float> falling;
    for (const auto [similarity, node, number] : pairs_) {
      if (known_.partners[node] == number) held[node] = falling.emplace_back(similarity);
    }
    for (const auto [similarity, node, number] : pairs_) {
      if (known_.partners[node] == number) {
        if (similarity < poorFit * falling[falling.size() / 2]) partners[node] = nobody;
        continue;
      }
      for (const Node rival : {node, published_.partners[number]}) {
        if (rival != nobody && held[rival] <= similarity * clearMargin) partners[rival] = nobody;
      }
    }
  }

  Resemblance resemblance_;
  Side known_;
  Side published_;
  const std::vector<Node>& seeds_;
  std::uint32_t window_;
  Tally witnessed_;  // by published node, for the node being proposed for
  std::vector<Tally::Vote> votes_;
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
  const Graph ranked(published.nodeCount(), std::move(edges));
  Matches matches = Matcher(known, ranked, rankedSeeds).run();
  matches.partners = translated(std::move(matches.partners), byRank);
  return matches;
}

}  // namespace graphveil
