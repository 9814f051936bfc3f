#pragma once

#include <cstdint>
#include <vector>

#include "anonymize/draft.h"
#include "graph/progress.h"
#include "random/random.h"

namespace graphveil {

/// K-Ca on a given partition, numbered from 0, of at least `k` nodes. The draft's groups are the
/// partition under which the three conditions hold: this one, unless communities had to merge.
Draft anonymizeCommunities(const Graph& graph, std::vector<std::uint32_t> communities,
                           std::uint32_t k, Random& random, const Progress& progress = {});

}  // namespace graphveil
