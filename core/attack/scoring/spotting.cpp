// Returns the area under the ROC curve, from rank sums (Mann and Whitney 1947). Taking the best of
// several clues and their reverses beats 0.5 by luck when fakes are few, so blind guessing is
// measured: it is what the same choice scores when the "fakes" are drawn at random.
#include "attack/scoring/spotting.h"

#include <algorithm>
#include <bit>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <numeric>
#include <span>

namespace graphveil {
namespace {

/// Twice each item's rank from 0, so that ties can share the middle of their run.
using Ranks = std::vector<std::uint32_t>;

Ranks ranksOf(const std::vector<float>& scores) {
  std::vector<std::uint64_t> sorted(scores.size());
  for (std::uint32_t item = 0; item < scores.size(); ++item) {
    sorted[item] = std::uint64_t{std::bit_cast<std::uint32_t>(scores[item])} << 32 | item;
  }
  boost::sort::pdqsort_branchless(sorted.begin(), sorted.end());
  Ranks ranks(scores.size());
  for (std::uint32_t first = 0, end = 0; first < sorted.size(); first = end) {
    while (end < sorted.size() && sorted[end] >> 32 == sorted[first] >> 32) ++end;
    for (std::uint32_t at = first; at < end; ++at) {
      ranks[static_cast<std::uint32_t>(sorted[at])] = first + end - 1;
    }
  }
  return ranks;
}

/// The chance that one of `chosen` ranks above one of the rest.
double aucOf(const Ranks& ranks, std::span<const std::uint32_t> chosen) {
  double sum = 0;
  for (const std::uint32_t item : chosen) sum += ranks[item];
  const auto count = static_cast<double>(chosen.size());
  return (sum / count - (count - 1)) / 2 / (static_cast<double>(ranks.size()) - count);
}

double luck(const std::vector<Ranks>& rankings, std::uint32_t fakes, Random& random) {
  std::vector<std::uint32_t> items(rankings[0].size());
  std::iota(items.begin(), items.end(), 0);
  const std::uint32_t draws = std::clamp(50'000 / fakes, 1U, 200U);
  double sum = 0;
  for (std::uint32_t draw = 0; draw < draws; ++draw) {
    for (std::uint32_t at = 0; at < fakes; ++at) {
      std::swap(items[at], items[at + random.below(items.size() - at)]);
    }
    double best = 0;
    for (const Ranks& ranks : rankings) {
      best = std::max(best, std::abs(aucOf(ranks, std::span(items).first(fakes)) - 0.5));
    }
    sum += best;
  }
  return 0.5 + sum / draws;
}

std::vector<std::uint32_t> mostSuspicious(const Ranks& ranks, bool highIsFake,
                                          std::uint32_t count) {
  std::vector<std::uint64_t> sorted(ranks.size());
  for (std::uint32_t item = 0; item < ranks.size(); ++item) {
    sorted[item] = std::uint64_t{highIsFake ? ~ranks[item] : ranks[item]} << 32 | item;
  }
  boost::sort::pdqsort_branchless(sorted.begin(), sorted.end());
  return {sorted.begin(), sorted.begin() + static_cast<std::ptrdiff_t>(count)};
}

}  // namespace

Spotting scoreSpotting(const Clues& clues, const std::vector<std::uint8_t>& isFake,
                       Random& random) {
  std::vector<std::uint32_t> fakes;
  for (std::uint32_t item = 0; item < isFake.size(); ++item) {
    if (isFake[item] != 0) fakes.push_back(item);
  }
  std::vector<Ranks> rankings;
  SpottingReplay replay;
  for (const Clue& clue : clues) {
    const double auc = aucOf(rankings.emplace_back(ranksOf(clue.scores)), fakes);
    replay.clues.push_back({clue.name, std::max(auc, 1 - auc), auc > 0.5});
  }
  const auto best = std::ranges::max_element(replay.clues, {}, &ClueScore::auc);
  const std::uint32_t count = fakes.size();
  Spotting spotting{{.targets = count, .claimed = count, .score = best->auc},
                    mostSuspicious(rankings[best - replay.clues.begin()], best->highIsFake, count)};
  std::iter_swap(replay.clues.begin(), best);
  for (const std::uint32_t item : spotting.flagged) {
    spotting.result.correct += replay.hits.emplace_back(isFake[item]);
  }
  spotting.result.blind = luck(rankings, count, random);
  spotting.result.spotting = std::move(replay);
  return spotting;
}

}  // namespace graphveil
