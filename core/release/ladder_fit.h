#pragma once

#include "release/ladder.h"

namespace graphveil {

/// A histogram, and for each bin a range meant to hold the true count nine times in ten.
struct Estimate {
  Histogram histogram;
  Histogram lower;
  Histogram upper;
};

/// Reads only noisy values, so it costs no privacy. `lastBin` counts "this many or more".
Estimate fitLadder(const LadderPlan& plan, const LadderDraw& draw, std::uint32_t lastBin);

}  // namespace graphveil
