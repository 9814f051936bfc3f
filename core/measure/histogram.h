#pragma once

#include <cstdint>
#include <vector>

namespace graphveil {

/// Bin `i` counts the items of value `i`. Real-valued, because releases are.
using Histogram = std::vector<double>;

/// Ends at the largest value; empty if there are no values.
Histogram histogramOf(const std::vector<std::uint32_t>& values);

/// The sum of absolute differences, the shorter histogram padded with zeros.
double l1Distance(const Histogram& a, const Histogram& b);

/// The largest gap between the two normalised cumulative distributions.
double ksDistance(const Histogram& a, const Histogram& b);

}  // namespace graphveil
