// Cuts a sorted sequence into the cheapest groups of at least k: the dynamic programme of Liu and
// Terzi (SIGMOD 2008), for any cost that is convex in each member's change. Such costs have the
// Monge property, so the best last cut never moves back and k prefixes are solved in k log k steps.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace graphveil {

/// How many nodes have each degree.
using Census = std::vector<std::uint32_t>;

Census censusOf(const std::vector<std::uint32_t>& degrees);

/// A census as a descending sequence. Runs stop at 5k: groups that straddle a run take fewer than
/// 4k from it, and the rest cost nothing however many they are.
struct DegreeSequence {
  DegreeSequence(const Census& census, std::uint32_t k);

  [[nodiscard]] std::uint32_t size() const { return degrees.size(); }
  [[nodiscard]] std::int64_t sum(std::uint32_t from, std::uint32_t to) const {
    return sums[to] - sums[from];
  }

  std::vector<std::uint32_t> degrees;
  std::vector<std::int64_t> sums{0};
};

inline constexpr std::int64_t unaffordable = std::int64_t{1} << 60;

/// For each prefix, its least cost and where its last group starts.
struct Grouping {
  std::vector<std::int64_t> costs;
  std::vector<std::uint32_t> starts;

  template <class Visit>
  void forGroups(Visit visit) const {
    for (std::uint32_t to = starts.size() - 1; to > 0; to = starts[to]) visit(starts[to], to);
  }
};

/// `cost(from, to)` prices a group, and `costAlone(at)` a member that stands outside all groups.
template <class Cost, class CostAlone>
Grouping cheapestGroups(std::uint32_t size, std::uint32_t k, Cost cost, CostAlone costAlone) {
  Grouping best{std::vector(size + 1, unaffordable), std::vector<std::uint32_t>(size + 1)};
  best.costs[0] = 0;
  const auto offer = [&best](std::uint32_t from, std::uint32_t to, std::int64_t price) {
    if (best.costs[from] + price >= best.costs[to]) return;
    best.costs[to] = best.costs[from] + price;
    best.starts[to] = from;
  };
  // Solves the prefixes [low, high), whose last groups start within [first, last].
  const auto solve = [&](const auto& self, std::uint32_t low, std::uint32_t high,
                         std::uint32_t first, std::uint32_t last) -> void {
    if (low >= high) return;
    const std::uint32_t to = (low + high) / 2;
    for (std::uint32_t from = first; from <= std::min(last, to - k); ++from) {
      if (best.costs[from] < best.costs[to]) offer(from, to, cost(from, to));
    }
    self(self, low, to, first, best.starts[to]);
    self(self, to + 1, high, best.starts[to], last);
  };
  for (std::uint32_t low = 0; low <= size; low += k) {
    const std::uint32_t high = std::min(low + k, size + 1);
    if (low > 0) solve(solve, low, high, low - std::min(low, 2 * k - 1), size);
    for (std::uint32_t to = std::max(low, 1U); to < high; ++to) {
      offer(to - 1, to, costAlone(to - 1));
    }
  }
  return best;
}

template <class Cost>
Grouping cheapestGroups(std::uint32_t size, std::uint32_t k, Cost cost) {
  return cheapestGroups(size, k, cost, [](std::uint32_t) { return unaffordable; });
}

/// For each of at least `k` values, how far it must rise so that every value is held by `k`, with
/// the least total. Of equal values the earliest rise.
std::vector<std::uint32_t> leastRises(const std::vector<std::uint32_t>& values, std::uint32_t k);

/// What a node's steps cost the planner. Only a hub's steps cost a whole edit each. Others' pair
/// up, and the first of them may come free, as the far end of an edit that a hub makes anyway.
struct Prices {
  static constexpr std::int64_t step = 8;
  std::int64_t firstUp = step;    // from 1 to `step`
  std::int64_t firstDown = step;  // likewise
  std::int64_t hubFrom = 16;      // steps beyond so many cost double
  bool even = false;              // whether to plan an even number of steps from the start
};

/// The cheapest census in which every degree is held by `k`, or is among the ascending `shelters`,
/// which other nodes hold. There must be a shelter, or no nodes, or at least `k`.
Census anonymousCensus(const Census& census, std::uint32_t k, const Prices& prices,
                       const std::vector<std::uint32_t>& shelters = {});

}  // namespace graphveil
