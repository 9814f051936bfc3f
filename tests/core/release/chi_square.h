#pragma once

#include <cmath>
#include <map>

namespace graphveil::testing {

/// How many standard deviations Pearson's statistic lies above its mean, for `draws` calls of
/// `draw` against the outcomes' exact `chances`. Rare and unlisted outcomes share one cell.
template <class Outcome, class Draw>
double chiSquareExcess(const std::map<Outcome, double>& chances, int draws, Draw draw) {
  std::map<Outcome, double> seen;
  for (int at = 0; at < draws; ++at) ++seen[draw()];
  double statistic = 0;
  double cells = 0;
  double restSeen = draws;
  double restExpected = draws;
  for (const auto& [outcome, chance] : chances) {
    const double expected = chance * draws;
    if (expected < 10) continue;
    statistic += std::pow(seen[outcome] - expected, 2) / expected;
    ++cells;
    restSeen -= seen[outcome];
    restExpected -= expected;
  }
  statistic += std::pow(restSeen - restExpected, 2) / std::max(restExpected, 1.0);
  return (statistic - cells) / std::sqrt(2 * cells);
}

}  // namespace graphveil::testing
