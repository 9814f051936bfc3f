#include "graph/graph.h"

#include <doctest/doctest.h>

#include <set>

#include "graph/error.h"
#include "support.h"

using namespace graphveil;

TEST_CASE("a graph drops loops and repeats, and keeps the order of the rest") {
  Cleaning cleaning;
  const Graph graph(5, {{2, 1}, {0, 0}, {1, 2}, {3, 0}, {2, 1}, {0, 1}}, &cleaning);
  CHECK(graph.edges() == std::vector<Edge>{{1, 2}, {0, 3}, {0, 1}});
  CHECK(degrees(graph) == std::vector<std::uint32_t>{2, 2, 1, 1, 0});
  CHECK(cleaning.selfLoops == 1);
  CHECK(cleaning.duplicates == 1);
  CHECK(cleaning.reciprocal == 1);
}

TEST_CASE("neighbour lists are sorted and complete for any input") {
  Random random = Random::seeded(1);
  for (int round = 0; round < 200; ++round) {
    const Node size = 1 + random.below(15);
    std::vector<Edge> edges(random.below(60));
    std::vector<std::set<Node>> expected(size);
    for (Edge& edge : edges) {
      edge = {random.below(size), random.below(size)};
      if (edge.u == edge.v) continue;
      expected[edge.u].insert(edge.v);
      expected[edge.v].insert(edge.u);
    }
    const Graph graph(size, edges);
    for (Node node = 0; node < size; ++node) {
      REQUIRE(std::ranges::equal(graph.neighbours(node), expected[node]));
    }
  }
}

TEST_CASE("toggling a pair joins or parts it") {
  const Graph path(3, {{0, 1}, {1, 2}});
  CHECK(toggled(path, {2, 0}).edges() == std::vector<Edge>{{0, 1}, {1, 2}, {0, 2}});
  CHECK(toggled(path, {1, 0}).edges() == std::vector<Edge>{{1, 2}});
  CHECK_THROWS_WITH_AS(toggled(path, {0, 7}), "There is no node 7: the graph has 3 nodes.",
                       InputError);
  CHECK_THROWS_AS(Graph(2, {{0, 2}}), InputError);
}

TEST_CASE("an unknown column is answered with the known ones") {
  const Network football = testing::example("football");
  CHECK(findAttribute(football, "team").of(2) == "Iowa");
  CHECK_THROWS_WITH(findAttribute(football, "age"),
                    "There is no column \"age\". The columns are: team, conference.");
}
