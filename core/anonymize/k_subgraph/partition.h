#pragma once

#include "anonymize/k_subgraph/labels.h"
#include "random/random.h"

namespace graphveil {

/// Groups of k to 2k − 1 nodes that cut few edges and keep like labels together.
Groups partitioned(const Graph& graph, const std::vector<Label>& labels, std::uint32_t k,
                   Random& random);

}  // namespace graphveil
