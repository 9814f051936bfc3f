// Returns anonymous degree sequences: raised only, or moved both ways at given prices.
#include "anonymize/degree/grouping.h"

#include <utility>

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

class Appraiser {
 public:
  Appraiser(const DegreeSequence& sequence, const Prices& prices)
      : sequence_(sequence), prices_(prices), atLeast_(sequence.degrees[0] + 2) {
    for (const std::uint32_t degree : sequence.degrees) ++atLeast_[degree];
    for (std::uint32_t degree = atLeast_.size() - 1; degree > 0; --degree) {
      atLeast_[degree - 1] += atLeast_[degree];
    }
  }

  [[nodiscard]] std::int64_t cost(std::uint32_t from, std::uint32_t to, std::int64_t degree) const {
    const auto split = [&](std::int64_t level) {
      const auto last = static_cast<std::int64_t>(atLeast_.size()) - 1;
      return std::clamp(atLeast_[std::clamp<std::int64_t>(level, 0, last)], from, to);
    };
    const auto above = [&](std::int64_t level) {
      const std::uint32_t end = split(level);
      return sequence_.sum(from, end) - level * (end - from);
    };
    const auto below = [&](std::int64_t level) {
      const std::uint32_t start = split(level);
      return level * (to - start) - sequence_.sum(start, to);
    };
    return prices_.firstDown * above(degree) + prices_.firstUp * below(degree) +
           (Prices::step - prices_.firstDown) * above(degree + 1) +
           (Prices::step - prices_.firstUp) * below(degree - 1) +
           Prices::step * (above(degree + prices_.hubFrom) + below(degree - prices_.hubFrom));
  }

  /// The cost is convex in the degree, so bisection finds its least.
  [[nodiscard]] Offer best(std::uint32_t from, std::uint32_t to) const {
    std::uint32_t low = sequence_.degrees[to - 1];
    std::uint32_t high = sequence_.degrees[from];
    if (low == high) return {0, low};
    while (low < high) {
      const std::uint32_t middle = (low + high) / 2;
      if (cost(from, to, middle) <= cost(from, to, middle + 1)) {
        high = middle;
      } else {
        low = middle + 1;
      }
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
  const DegreeSequence& sequence_;
  Prices prices_;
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
