#include "release/projection.h"

#include <doctest/doctest.h>

#include <set>

#include "graph/error.h"
#include "measure/triangles.h"
#include "support.h"

using namespace graphveil;
using namespace graphveil::testing;

namespace {

/// TSER word for word, counting every triangle afresh for each edge that it reduces.
std::vector<Edge> plainTser(Graph graph, std::uint32_t theta) {
  while (true) {
    const auto counts = edgeTriangles(graph);
    const auto largest = std::ranges::max_element(counts);
    if (largest == counts.end() || *largest <= theta) return graph.edges();
    const Edge edge = graph.edges()[largest - counts.begin()];
    const auto side = [&](Node a, Node b) {
      const auto at = std::ranges::find(graph.edges(), ordered({a, b})) - graph.edges().begin();
      return std::tuple{counts[at], at, ordered({a, b})};
    };
    std::set<decltype(side(0, 0))> marked;
    for (const Node third : graph.neighbours(edge.u)) {
      if (graph.hasEdge(third, edge.v))
        marked.insert(std::min(side(edge.u, third), side(edge.v, third)));
    }
    for (; marked.size() > theta; marked.erase(marked.begin())) {
      graph = toggled(graph, std::get<Edge>(*marked.begin()));
    }
  }
}

}  // namespace

TEST_CASE("TSER deletes the same edges as a plain reading of the paper") {
  Random random = Random::seeded(1);
  for (int trial = 0; trial < 60; ++trial) {
    std::vector<Edge> edges = randomGraph(14, 0.2 + 0.01 * trial, random).edges();
    // Every third graph has a hub, with enough triangles to be searched instead of indexed.
    for (Node leaf = 14; trial % 3 == 0 && leaf < 160; leaf += 2) {
      edges.insert(edges.end(), {{0, leaf}, {0, leaf + 1}, {leaf, leaf + 1}});
      if (leaf % 10 == 0) edges.push_back({leaf, leaf + 2});
    }
    random.shuffle(edges);
    const Graph graph(160, edges);
    const std::uint32_t theta = trial % 5;
    const Projection projection = project(graph, {.theta = theta}, random);
    CHECK(projection.graph.edges() == plainTser(graph, theta));
    CHECK(projection.triangleHistogram == histogramOf(edgeTriangles(projection.graph)));
    CHECK(projection.triangles == totalTriangles(edgeTriangles(projection.graph)));
  }
}

TEST_CASE("on the ten-node graph TSER keeps 8 triangles, and random removal as few as 4") {
  Random random = Random::seeded(2);
  std::vector<Edge> edges = example("ten-node").graph.edges();
  std::set<std::uint64_t> byChance;
  for (int trial = 0; trial < 200; ++trial) {
    random.shuffle(edges);
    const Projection tser = project({10, edges}, {.theta = 2}, random);
    CHECK(tser.triangles == 8);
    CHECK(tser.retention == 0.8);
    byChance.insert(project({10, edges}, {ProjectionMethod::random, 2}, random).triangles);
  }
  CHECK(*byChance.begin() == 4);
  CHECK(*byChance.rbegin() == 8);
}

TEST_CASE("replaying a trace gives the projection, and every step's counts are true") {
  const Graph karate = example("karate").graph;
  Random random = Random::seeded(3);
  for (const auto method : {ProjectionMethod::tser, ProjectionMethod::random}) {
    const Projection projection = project(karate, {method, 1, true}, random);
    Graph graph = karate;
    const auto countOf = [&](std::uint32_t edge) {
      const auto found = std::ranges::find(graph.edges(), karate.edges()[edge]);
      return edgeTriangles(graph).at(found - graph.edges().begin());
    };
    for (const ProjectionStep& step : projection.steps) {
      CHECK(step.edgeCount == countOf(step.edge));
      CHECK(step.deletedCount == countOf(step.deleted));
      CHECK(step.marked.size() == step.edgeCount * (method == ProjectionMethod::tser ? 1 : 2));
      CHECK(step.marked[0] == step.deleted);
      graph = toggled(graph, karate.edges()[step.deleted]);
      CHECK(step.trianglesLeft == totalTriangles(edgeTriangles(graph)));
    }
    CHECK(graph.edges() == projection.graph.edges());
    CHECK(projection.removed == projection.steps.size());
    CHECK(projection.triangleHistogram.size() == 2);
  }
}

TEST_CASE("a projection needs theta, and leaves an empty graph alone") {
  Random random = Random::seeded(4);
  CHECK_THROWS_AS(project({}, {}, random), InputError);
  CHECK(project({}, {.theta = 0}, random).retention == 1);
}
