#include "measure/common_neighbours.h"

#include <doctest/doctest.h>

#include "support.h"

using namespace graphveil;
using namespace graphveil::testing;

namespace {

void checkAgainstAllPairs(const Graph& graph) {
  std::uint32_t most = 0;
  bool countsAgree = true;
  for (Node u = 0; u < graph.nodeCount(); ++u) {
    std::vector<std::uint32_t> shared(graph.nodeCount());
    for (const Node middle : graph.neighbours(u)) {
      for (const Node v : graph.neighbours(middle)) ++shared[v];
    }
    for (Node v = 0; v < u; ++v) {
      most = std::max(most, shared[v]);
      countsAgree = countsAgree && commonNeighbourCount(graph, {u, v}) == shared[v];
    }
  }
  REQUIRE(countsAgree);
  const MostShared found = largestCommonNeighbours(graph);
  REQUIRE(found.count == most);
  REQUIRE(found.pair.has_value() == (graph.nodeCount() > 1));
  if (found.pair) REQUIRE(commonNeighbourCount(graph, *found.pair) == most);
}

}  // namespace

TEST_CASE("the most common neighbours match a count over all pairs") {
  Random random = Random::seeded(1);
  for (int round = 0; round < 150; ++round) {
    const Node size = random.below(round < 130 ? 20 : 90);
    checkAgainstAllPairs(randomGraph(size, random.unit(), random));
  }
  CHECK(largestCommonNeighbours(example("book").graph).count == 20);
}

TEST_CASE("hubs that are left out of the count still decide the record") {
  Random random = Random::seeded(2);
  for (int round = 0; round < 40; ++round) {
    constexpr Node size = 200;
    // The hubs' friends have about equal degrees and are not each other's, so two of them hold it.
    std::vector<Edge> edges;
    for (Node node = 2; node < size / 2; ++node) {
      edges.push_back({node % 8 == 0 ? 0U : 1U, node});
      for (int link = 0; link < 6; ++link)
        edges.push_back({node, size / 2 + random.below(size / 2)});
    }
    for (Node hub = size / 2; hub < size; ++hub) edges.push_back({hub, size + hub});
    checkAgainstAllPairs(Graph(2 * size, edges));
  }
}
