// Finds few decoys that pass for real nodes. A node raised by r needs r different decoys, so the
// search starts from the largest raise. Friends share decoys, and decoys join each other until
// their degrees are like real ones, so that they lie on triangles. The last tries for each count
// give all decoys one degree, which must succeed once there are enough of them.
#include "anonymize/l_diversity/decoys.h"

#include <numeric>
#include <optional>

#include "anonymize/wiring.h"
#include "graph/error.h"

namespace graphveil {
namespace {

using Degrees = std::vector<std::uint32_t>;

/// The decoys of each raised node, and how many real neighbours that gives each decoy.
struct Attachment {
  std::vector<std::vector<Node>> decoysOf;
  Degrees loads;
};

class Search {
 public:
  Search(const Graph& graph, const Degrees& targets, std::uint32_t l, std::uint32_t valueCount,
         Random& random)
      : graph_(graph),
        targets_(targets),
        l_(l),
        valueCount_(valueCount),
        random_(random),
        classSizes_(std::ranges::max(targets) + 1) {
    for (Node node = 0; node < graph.nodeCount(); ++node) {
      ++classSizes_[targets[node]];
      if (raise(node) > 0) raised_.push_back(node);
    }
    std::ranges::stable_sort(raised_, std::greater{}, [&](Node node) { return raise(node); });
  }

  Decoys run() {
    std::uint64_t total = 0;
    for (const Node node : raised_) total += raise(node);
    if (total == 0) return {};
    if (total + graph_.edgeCount() > maxEdges) {
      throw InputError("l = ", l_, " would add ", total, " edges, past the limit of ", maxEdges,
                       " in all. Try a smaller l, or k-degree with a sensitive column.");
    }
    // Fewer would give some decoy a higher degree than any real node has.
    Node count = std::max<Node>(raise(raised_[0]), (total + topDegree() - 1) / topDegree());
    const std::uint32_t rounds = total < 1000 ? 8 : 2;
    for (;; ++count) {
      for (std::uint32_t round = 1; round <= rounds && fits(graph_.nodeCount() + count); ++round) {
        if (auto decoys = attempt(count, round == rounds)) return *decoys;
      }
    }
  }

 private:
  [[nodiscard]] std::uint32_t raise(Node node) const {
    return targets_[node] - graph_.degree(node);
  }
  [[nodiscard]] std::uint32_t topDegree() const { return classSizes_.size() - 1; }
  [[nodiscard]] std::uint32_t classSize(std::uint32_t degree) const {
    return degree <= topDegree() ? classSizes_[degree] : 0;
  }
  /// Whether a class of this size can be l-diverse.
  [[nodiscard]] bool fits(std::uint64_t size) const { return size / l_ * valueCount_ >= size; }

  /// Each raised node weighs the next decoys in turn, and unless `even` those of its friends too,
  /// and takes those that have the most friends and the fewest strangers of its own.
  Attachment attach(Node count, bool even) {
    Attachment result{std::vector<std::vector<Node>>(graph_.nodeCount()), Degrees(count)};
    Degrees friends(count);
    std::vector<Node> listedFor(count, ~0U);
    Node turn = 0;
    for (const Node node : raised_) {
      std::vector<Node> listed;
      const auto list = [&](Node decoy) {
        if (std::exchange(listedFor[decoy], node) == node) return;
        friends[decoy] = 0;
        listed.push_back(decoy);
      };
      const std::uint32_t weighed = even ? raise(node) : 2 * raise(node) + 16;
      for (Node step = 0; step < weighed; ++step) list((turn + step) % count);
      turn = (turn + raise(node)) % count;
      for (const Node other : even ? std::span<const Node>{} : graph_.neighbours(node)) {
        const std::span<const Node> shared = result.decoysOf[other];
        for (const Node decoy : shared.first(std::min<std::size_t>(shared.size(), weighed))) {
          list(decoy);
          ++friends[decoy];
        }
      }
      const auto cost = [&](Node decoy) {
        const std::int64_t load = result.loads[decoy];
        return load >= topDegree() ? load : load - 2 * std::int64_t{friends[decoy]};
      };
      std::ranges::stable_sort(listed, {}, cost);
      result.decoysOf[node].assign(listed.begin(), listed.begin() + raise(node));
      for (const Node decoy : result.decoysOf[node]) ++result.loads[decoy];
    }
    return result;
  }

  /// A degree that real nodes have, near that of a random one, and within reach from `load`.
  std::uint32_t naturalDegree(std::uint32_t load, std::uint32_t reach) {
    const std::uint32_t least = std::max(load, 1U);
    std::uint32_t wish = std::min(targets_[random_.below(graph_.nodeCount())], load + reach);
    while (wish > least && classSize(wish) == 0) --wish;
    for (wish = std::max(wish, least); wish <= load + reach; ++wish) {
      if (classSize(wish) > 0) return wish;
    }
    return least;
  }

  /// From the top down, lifts the next decoys to a degree until its class has a size that fits.
  bool roundUp(Degrees& degrees) const {
    std::vector<Node> order(degrees.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](Node decoy) { return degrees[decoy]; });
    std::vector<Node> starts;
    for (Node at = 0; at < order.size();) {
      starts.push_back(at);
      const auto settled = [&] {
        return fits(classSize(degrees[order[starts.back()]]) + at - starts.back());
      };
      const std::uint32_t degree = degrees[order[at]];
      while (at < order.size() && (degrees[order[at]] == degree || !settled())) ++at;
      while (!starts.empty() && !settled()) starts.pop_back();
      if (starts.empty()) return false;
      for (Node rank = starts.back(); rank < at; ++rank) {
        degrees[order[rank]] = degrees[order[starts.back()]];
      }
    }
    return true;
  }

  std::optional<Decoys> attempt(Node count, bool even) {
    constexpr std::uint32_t plans = 12;
    constexpr std::uint32_t mostAmongDecoys = 200;
    const Attachment attached = attach(count, even);
    const std::uint32_t heaviest = std::ranges::max(attached.loads);
    for (std::uint32_t plan = 0; plan < plans; ++plan) {
      const std::uint32_t reach = std::min(count - 1, mostAmongDecoys) * (plans - plan) / plans;
      Degrees degrees(count, heaviest + plan);
      for (Node decoy = 0; decoy < count && !even; ++decoy) {
        degrees[decoy] = naturalDegree(attached.loads[decoy], reach);
      }
      if (!roundUp(degrees)) continue;
      std::ranges::transform(degrees, attached.loads, degrees.begin(), std::minus{});
      if (std::ranges::max(degrees) >= count) continue;
      auto edges = wiredToDegrees({}, degrees);
      if (!edges) continue;
      const Node first = graph_.nodeCount();
      for (Edge& edge : *edges) edge = {first + edge.u, first + edge.v};
      for (const Node node : raised_) {
        for (const Node decoy : attached.decoysOf[node]) edges->push_back({node, first + decoy});
      }
      return Decoys{count, std::move(*edges)};
    }
    return {};
  }

  const Graph& graph_;
  const Degrees& targets_;
  std::uint32_t l_;
  std::uint32_t valueCount_;
  Random& random_;
  Degrees classSizes_;        // by degree, of real nodes once raised
  std::vector<Node> raised_;  // by falling raise
};

}  // namespace

Decoys decoysFor(const Graph& graph, const std::vector<std::uint32_t>& targets, std::uint32_t l,
                 std::uint32_t valueCount, Random& random) {
  return Search(graph, targets, l, valueCount, random).run();
}

}  // namespace graphveil
