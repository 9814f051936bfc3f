#pragma once

#include <string>

#include "graph/network.h"
#include "random/random.h"

namespace graphveil::testing {

/// A bundled graph, such as "football", with its node table if it has one.
Network example(const std::string& name);

Node nodeNamed(const Network& network, const std::string& name);

/// Each pair is joined with probability `density`.
Graph randomGraph(Node nodeCount, double density, Random& random);

/// The graph whose pairs, in the order 01, 02, 12, 03, …, are joined where `mask` has a bit.
Graph graphFromMask(Node nodeCount, std::uint64_t mask);

}  // namespace graphveil::testing
