// The steps of the papers' releases: Laplace noise on a histogram or on its running totals.
#pragma once

#include <cstdint>
#include <vector>

#include "measure/histogram.h"
#include "random/random.h"

namespace graphveil {

/// Exactly the bins 0 to `top`: padded with zeros, or with the last bin counting "`top` or more".
Histogram binnedTo(const Histogram& histogram, std::uint32_t top);

/// Entry `i` counts the items of value `i` or less.
std::vector<double> cumulativeOf(Histogram histogram);

std::vector<double> withLaplaceNoise(std::vector<double> values, double scale, Random& random);

/// The differences of the non-negative, non-decreasing sequence nearest to `noisy` in least
/// squares.
Histogram histogramFromCumulative(const std::vector<double>& noisy);

}  // namespace graphveil
