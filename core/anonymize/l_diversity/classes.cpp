// Chooses which nodes to raise, as in patent CN103685271B: the highest unlocked class takes in the
// highest nodes whose values dilute it. Two rules are ours. A class is locked only once the nodes
// left over could form a diverse class too, so the last class never fails. And since the largest
// raise is the least number of decoys, a bounded search lets classes take in more to lower it.
#include "anonymize/l_diversity/classes.h"

#include <numeric>
#include <set>
#include <utility>

namespace graphveil {
namespace {

/// The nodes in no class yet. Each value gives up its nodes in order of degree.
class Pool {
 public:
  Pool(const Graph& graph, const Attribute& sensitive, std::uint32_t l, Random& random)
      : graph_(graph),
        codes_(sensitive.codes),
        l_(l),
        order_(graph.nodeCount()),
        ranks_(sensitive.values.size()),
        held_(sensitive.values.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    random.shuffle(order_);
    std::ranges::stable_sort(order_, std::greater{}, [&](Node v) { return graph.degree(v); });
    for (std::uint32_t rank = order_.size(); rank-- > 0;) ranks_[valueAt(rank)].push_back(rank);
    for (std::uint32_t value = 0; value < ranks_.size(); ++value) enlist(value);
  }

  [[nodiscard]] std::uint32_t taken() const { return taken_.size(); }
  [[nodiscard]] Node takenNode(std::uint32_t at) const { return order_[taken_[at]]; }
  [[nodiscard]] std::uint32_t topDegree() const {
    return heads_.empty() ? 0 : degreeAt(*heads_.begin());
  }
  [[nodiscard]] bool empty() const { return heads_.empty(); }

  /// Takes the next class, of at least `least` nodes if so many are left. Returns its largest
  /// raise.
  std::uint32_t takeClass(std::uint32_t least) {
    const std::uint32_t start = taken();
    const std::uint32_t degree = topDegree();
    std::uint32_t commonest = 0;
    std::uint32_t raise = 0;
    while (!empty()) {
      std::uint32_t value = valueAt(*heads_.begin());
      if (topDegree() < degree) {
        const auto [most, mostHeld] = *counts_.rbegin();
        if (std::uint64_t{most} * l_ > order_.size() - taken()) {
          value = mostHeld;
        } else if (taken() - start < std::max<std::uint64_t>(least, commonest * l_)) {
          value = highestHeldUnder(std::max<std::uint32_t>(commonest, least / l_));
        } else {
          break;
        }
      }
      raise = std::max(raise, degree - degreeAt(ranks_[value].back()));
      commonest = std::max(commonest, ++held_[value]);
      delist(value);
      taken_.push_back(ranks_[value].back());
      ranks_[value].pop_back();
      enlist(value);
    }
    for (std::uint32_t at = start; at < taken(); ++at) held_[valueAt(taken_[at])] = 0;
    return raise;
  }

  void undoTo(std::uint32_t count) {
    for (; taken() > count; taken_.pop_back()) {
      const std::uint32_t value = valueAt(taken_.back());
      delist(value);
      ranks_[value].push_back(taken_.back());
      enlist(value);
    }
  }

 private:
  [[nodiscard]] std::uint32_t valueAt(std::uint32_t rank) const { return codes_[order_[rank]]; }
  [[nodiscard]] std::uint32_t degreeAt(std::uint32_t rank) const {
    return graph_.degree(order_[rank]);
  }

  [[nodiscard]] std::uint32_t highestHeldUnder(std::uint32_t cap) const {
    const auto found = std::ranges::find_if(
        heads_, [&](std::uint32_t rank) { return held_[valueAt(rank)] < cap; });
    return valueAt(found == heads_.end() ? *heads_.begin() : *found);
  }

  void enlist(std::uint32_t value) {
    if (ranks_[value].empty()) return;
    heads_.insert(ranks_[value].back());
    counts_.emplace(ranks_[value].size(), value);
  }

  void delist(std::uint32_t value) {
    if (ranks_[value].empty()) return;
    heads_.erase(ranks_[value].back());
    counts_.erase({ranks_[value].size(), value});
  }

  const Graph& graph_;
  const std::vector<std::uint32_t>& codes_;
  std::uint64_t l_;
  std::vector<Node> order_;                        // by falling degree; a rank is a place in it
  std::vector<std::vector<std::uint32_t>> ranks_;  // by value, those left, the best at the back
  std::vector<std::uint32_t> held_;                // by value, in the class being taken
  std::vector<std::uint32_t> taken_;
  std::set<std::uint32_t> heads_;                             // each value's best rank
  std::set<std::pair<std::uint32_t, std::uint32_t>> counts_;  // each value's count, and the value
};

/// Takes classes that raise nobody by more than `limit` until the rest cannot, and returns where
/// each starts. When one would, the class before it takes in one more node.
std::optional<std::vector<std::uint32_t>> takeWithin(Pool& pool, std::uint32_t limit) {
  constexpr std::uint32_t mostUndone = 2000;
  std::vector<std::uint32_t> starts;
  std::uint32_t least = 0;
  std::uint32_t undone = 0;
  pool.undoTo(0);
  while (pool.topDegree() > limit) {
    const std::uint32_t start = pool.taken();
    if (pool.takeClass(least) <= limit) {
      starts.push_back(start);
      least = 0;
      continue;
    }
    if (starts.empty()) return {};
    undone += pool.taken() - starts.back();
    if (undone > mostUndone) return {};
    least = start - starts.back() + 1;
    pool.undoTo(starts.back());
    starts.pop_back();
  }
  return starts;
}

}  // namespace

std::vector<std::vector<Node>> diverseClasses(const Graph& graph, const Attribute& sensitive,
                                              std::uint32_t l, Random& random) {
  Pool pool(graph, sensitive, l, random);
  std::uint32_t low = 0;
  std::uint32_t high = 0;
  while (pool.topDegree() > high) high = std::max(high, pool.takeClass(0));
  while (low < high) {
    const std::uint32_t middle = (low + high) / 2;
    if (takeWithin(pool, middle)) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }

  std::vector<std::uint32_t> starts = takeWithin(pool, high).value();
  for (; !pool.empty(); pool.takeClass(0)) starts.push_back(pool.taken());
  starts.push_back(pool.taken());
  std::vector<std::vector<Node>> classes(starts.size() - 1);
  for (std::uint32_t index = 0; index < classes.size(); ++index) {
    for (std::uint32_t at = starts[index]; at < starts[index + 1]; ++at) {
      classes[index].push_back(pool.takenNode(at));
    }
  }
  return classes;
}

}  // namespace graphveil
