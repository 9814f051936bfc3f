#pragma once

#include <cstdint>
#include <vector>

#include "anonymize/degree/grouping.h"

namespace graphveil {

/// From a census for each sensitive value, a nearby set in which every degree is held by `k` nodes
/// and no value by more than 1 in `l` of them. All nodes together must be such a class. A set that
/// already qualifies comes back unchanged.
std::vector<Census> diverseCensus(const std::vector<Census>& byValue, std::uint32_t k,
                                  std::uint32_t l, const Prices& prices);

}  // namespace graphveil
