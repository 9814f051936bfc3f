#include "release/node_projection.h"

#include <doctest/doctest.h>

#include <numeric>

#include "measure/triangles.h"
#include "support.h"

using namespace graphveil;
using namespace graphveil::testing;

namespace {

/// The definition, with everything counted afresh before each deletion.
Graph plainly(Graph graph, ProjectionMethod method, std::uint32_t lambda) {
  const auto byNode = [&] { return nodeTriangles(graph, edgeTriangles(graph)); };
  std::vector<Node> order(graph.nodeCount());
  std::iota(order.begin(), order.end(), 0);
  const std::vector<std::uint32_t> atFirst = byNode();
  std::ranges::stable_sort(order, std::greater{}, [&](Node node) { return atFirst[node]; });
  for (const Node node : order) {
    while (byNode()[node] > lambda) {
      const std::vector<std::uint32_t> counts = edgeTriangles(graph);
      Edge chosen;
      std::uint32_t highest = 0;
      for (std::uint32_t id = 0; id < counts.size(); ++id) {
        const auto [u, v] = graph.edges()[id];
        if ((u != node && v != node) || counts[id] == 0) continue;
        const auto rank = method == ProjectionMethod::dl ? graph.degree(u + v - node) : counts[id];
        if (rank <= highest) continue;
        highest = rank;
        chosen = {u, v};
      }
      graph = toggled(graph, chosen);
    }
  }
  return graph;
}

}  // namespace

TEST_CASE("DL and BA match their definitions, and bound every node") {
  Random random = Random::seeded(1);
  for (int round = 0; round < 300; ++round) {
    const Graph graph = randomGraph(3 + random.below(10), random.unit(), random);
    const std::uint32_t lambda = random.below(6);
    const auto method = round % 2 == 0 ? ProjectionMethod::dl : ProjectionMethod::ba;
    const Projection result = project(graph, {method, lambda}, random);
    REQUIRE(result.graph.edges() == plainly(graph, method, lambda).edges());
    REQUIRE(nodeTriangleHistogram(result.graph).size() <= lambda + 1);
    REQUIRE(result.triangles == totalTriangles(edgeTriangles(result.graph)));
  }
}

TEST_CASE("the node release adds Laplace noise of scale (2λ + 1)/ε to the running totals") {
  // With totals this far apart, no tidying interferes, and the first bin is the first total.
  Random random = Random::seeded(1);
  double error = 0;
  for (int run = 0; run < 4000; ++run) {
    error += std::abs(nodeRelease({1000, 1000, 1000}, 2, 0.5, random)[0] - 1000) / 4000;
  }
  CHECK(error == doctest::Approx(10).epsilon(0.05));
}
