#include "measure/triangles.h"

#include <doctest/doctest.h>

#include "measure/histogram.h"
#include "support.h"

using namespace graphveil;
using namespace graphveil::testing;

TEST_CASE("the bundled graphs have their known triangle histograms") {
  const Network ten = example("ten-node");
  CHECK(histogramOf(edgeTriangles(ten.graph)) == Histogram{2, 3, 10, 1, 1});
  const Graph without = toggled(ten.graph, {nodeNamed(ten, "A"), nodeNamed(ten, "G")});
  CHECK(histogramOf(edgeTriangles(without)) == Histogram{3, 1, 10, 2});
  const auto football = edgeTriangles(example("football").graph);
  CHECK(histogramOf(football) == Histogram{96, 68, 38, 18, 66, 108, 115, 94, 10});
  CHECK(totalTriangles(football) == 810);
}

TEST_CASE("triangles per edge match a count over all nodes") {
  Random random = Random::seeded(2);
  for (int round = 0; round < 100; ++round) {
    const Node size = random.below(40);
    const Graph graph = randomGraph(size, random.unit(), random);
    std::vector<std::uint32_t> expected;
    for (const auto [u, v] : graph.edges()) {
      expected.push_back(0);
      for (Node w = 0; w < size; ++w) expected.back() += graph.hasEdge(u, w) && graph.hasEdge(v, w);
    }
    REQUIRE(edgeTriangles(graph) == expected);
    REQUIRE(totalTriangles(nodeTriangles(graph, expected)) == totalTriangles(expected));
  }
}

TEST_CASE("distances pad the shorter histogram with zeros") {
  CHECK(l1Distance({2, 3, 10, 1, 1}, {3, 1, 10, 2}) == 5);
  CHECK(ksDistance({1, 1}, {0, 2, 6}) == doctest::Approx(0.75));
  CHECK(ksDistance({}, {4}) == 1);
}
