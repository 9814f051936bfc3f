// Returns anonymous degree sequences: raised only, or moved both ways at given prices.
#include "anonymize/degree/grouping.h"

#include <array>
#include <numeric>

namespace graphveil {
namespace {

/// The census after each group has taken the degree `target(from, to)`.
template <class Target>
Census regrouped(Census census, const DegreeSequence& sequence, const Grouping& grouping,
                 Target target) {
  grouping.forGroups([&](std::uint32_t from, std::uint32_t to) {
    const std::uint32_t degree = target(from, to);
    if (degree >= census.size()) census.resize(degree + 1);
    for (std::uint32_t at = from; at < to; ++at) --census[sequence.degrees[at]];
    census[degree] += to - from;
  });
  return census;
}

struct Offer {
  std::int64_t cost = unaffordable;
  std::uint32_t degree = 0;
};

/// Prices groups. A member's cost is the price of rising all the way, which is negative for a fall,
/// plus a hinge for each point at which the price of a step changes.
class Appraiser {
 public:
  Appraiser(const DegreeSequence& sequence, const Prices& prices)
      : sequence_(sequence),
        hinges_{{{0, prices.firstUp + prices.firstDown},
                 {1, Prices::step - prices.firstDown},
                 {-1, Prices::step - prices.firstUp},
                 {prices.hubFrom, Prices::step},
                 {-prices.hubFrom, Prices::step}}},
        base_(prices.firstUp - Prices::step - Prices::step * prices.hubFrom),
        atLeast_(sequence.degrees[0] + 2) {
    for (const std::uint32_t degree : sequence.degrees) ++atLeast_[degree];
    std::partial_sum(atLeast_.rbegin(), atLeast_.rend(), atLeast_.rbegin());
  }

  [[nodiscard]] std::int64_t cost(std::uint32_t from, std::uint32_t to, std::int64_t degree) const {
    std::int64_t cost =
        (farRise * degree + base_) * (to - from) - farRise * sequence_.sum(from, to);
    for (const auto [offset, weight] : hinges_) {
      const std::uint32_t end = endAbove(from, to, degree + offset);
      cost += weight * (sequence_.sum(from, end) - (degree + offset) * (end - from));
    }
    return cost;
  }

  /// The cost is convex in the degree, so bisection on its slope finds the least.
  [[nodiscard]] Offer best(std::uint32_t from, std::uint32_t to) const {
    std::uint32_t low = sequence_.degrees[to - 1];
    std::uint32_t high = sequence_.degrees[from];
    if (low == high) return {0, low};
    while (low < high) {
      const std::uint32_t middle = (low + high) / 2;
      std::int64_t slope = farRise * (to - from);
      for (const auto [offset, weight] : hinges_) {
        slope -= weight * (endAbove(from, to, middle + offset) - from);
      }
      low = slope < 0 ? middle + 1 : low;
      high = slope < 0 ? high : middle;
    }
    return {cost(from, to, low), low};
  }

  [[nodiscard]] Offer nearest(std::uint32_t at, const std::vector<std::uint32_t>& shelters) const {
    Offer offer;
    const auto above = std::ranges::lower_bound(shelters, sequence_.degrees[at]);
    if (above != shelters.end()) offer = {cost(at, at + 1, *above), *above};
    if (above == shelters.begin()) return offer;
    const Offer lower{cost(at, at + 1, above[-1]), above[-1]};
    return lower.cost < offer.cost ? lower : offer;
  }

 private:
  struct Hinge {
    std::int64_t offset;  // from the group's degree
    std::int64_t weight;
  };
  static constexpr std::int64_t farRise = 2 * Prices::step;

  /// Where the group's members of a degree above `level` end.
  [[nodiscard]] std::uint32_t endAbove(std::uint32_t from, std::uint32_t to,
                                       std::int64_t level) const {
    return std::clamp(atLeast_[std::clamp<std::int64_t>(level + 1, 0, std::ssize(atLeast_) - 1)],
                      from, to);
  }

  const DegreeSequence& sequence_;
  std::array<Hinge, 5> hinges_;
  std::int64_t base_;
  std::vector<std::uint32_t> atLeast_;  // how many members have each degree or more
};

}  // namespace

Census censusOf(const std::vector<std::uint32_t>& degrees) {
  Census census(degrees.empty() ? 0 : std::ranges::max(degrees) + 1);
  for (const std::uint32_t degree : degrees) ++census[degree];
  return census;
}

DegreeSequence::DegreeSequence(const Census& census, std::uint32_t k) {
  for (std::uint32_t degree = census.size(); degree-- > 0;) {
    degrees.insert(degrees.end(), std::min(census[degree], 5 * k), degree);
  }
  sums.reserve(degrees.size() + 1);
  for (const std::uint32_t degree : degrees) sums.push_back(sums.back() + degree);
}

std::vector<std::uint32_t> leastRises(const std::vector<std::uint32_t>& values, std::uint32_t k) {
  const Census census = censusOf(values);
  const DegreeSequence sequence(census, k);
  const auto top = [&](std::uint32_t from, std::uint32_t) { return sequence.degrees[from]; };
  const auto cost = [&](std::uint32_t from, std::uint32_t to) {
    return std::int64_t{top(from, to)} * (to - from) - sequence.sum(from, to);
  };
  const Census raised = regrouped(census, sequence, cheapestGroups(sequence.size(), k, cost), top);

  // The node of each rank takes the raised value of that rank.
  std::vector<std::uint32_t> byRank;
  std::vector<std::uint32_t> nextRank(census.size());
  for (std::uint32_t value = census.size(), rank = 0; value-- > 0; rank += census[value]) {
    byRank.insert(byRank.end(), raised[value], value);
    nextRank[value] = rank;
  }
  std::vector<std::uint32_t> rises;
  rises.reserve(values.size());
  for (const std::uint32_t value : values) rises.push_back(byRank[nextRank[value]++] - value);
  return rises;
}

Census anonymousCensus(const Census& census, std::uint32_t k, const Prices& prices,
                       const std::vector<std::uint32_t>& shelters) {
  const DegreeSequence sequence(census, k);
  if (sequence.size() == 0) return census;
  const Appraiser appraiser(sequence, prices);
  const Grouping grouping = cheapestGroups(
      sequence.size(), k,
      [&](std::uint32_t from, std::uint32_t to) { return appraiser.best(from, to).cost; },
      [&](std::uint32_t at) { return appraiser.nearest(at, shelters).cost; });
  return regrouped(census, sequence, grouping, [&](std::uint32_t from, std::uint32_t to) {
    return (to - from < k ? appraiser.nearest(from, shelters) : appraiser.best(from, to)).degree;
  });
}

}  // namespace graphveil
