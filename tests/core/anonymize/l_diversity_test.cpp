#include <doctest/doctest.h>

#include <map>

#include "cases.h"
#include "graph/error.h"

using namespace graphveil;
using namespace graphveil::testing;

namespace {

DefenceOptions diversity(std::uint32_t l, const char* column = "value") {
  return {.method = "l-diversity", .l = l, .sensitive = column};
}

Network valued(const Graph& graph, const std::vector<std::string>& values) {
  return {.graph = graph, .attributes = {makeAttribute("value", values)}};
}

/// Counted afresh in the owner's view, among the first `count` nodes.
bool isDiverse(const Draft& owner, Node count, std::uint32_t l) {
  std::map<std::uint32_t, std::vector<std::string>> classes;
  for (Node v = 0; v < count; ++v)
    classes[owner.graph.degree(v)].push_back(owner.attributes[0].of(v));
  for (const auto& [degree, values] : classes) {
    for (const std::string& value : values) {
      if (std::ranges::count(values, value) * l > std::ssize(values)) return false;
    }
  }
  return true;
}

}  // namespace

TEST_CASE("l-diversity gives a diverse graph exactly when one exists") {
  Random random = Random::seeded(1);
  int results = 0;
  for (int round = 0; round < 4000; ++round) {
    CAPTURE(round);
    const Network network = withColumns(awkwardGraph(24, random), random);
    const Node count = network.graph.nodeCount();
    const std::uint32_t l = 2 + random.below(3);
    const std::vector<std::uint32_t>& codes = network.attributes[0].codes;
    const auto tooCommon = [&](auto code) { return std::ranges::count(codes, code) * l > count; };
    if (std::ranges::any_of(codes, tooCommon)) {
      REQUIRE_THROWS_AS(anonymized(network, diversity(l)), InputError);
      continue;
    }
    ++results;
    const Draft owner = anonymized(network, diversity(l), round).owner;
    REQUIRE(isDiverse(owner, count, l));
    REQUIRE(isDiverse(owner, owner.graph.nodeCount(), l));
    REQUIRE(owner.removed.empty());
    REQUIRE(std::ranges::all_of(owner.added, [&](Edge edge) { return edge.v >= count; }));

    // The steps replay the result: each node, decoy and edge comes once.
    std::size_t nodes = 0;
    std::vector<Edge> added;
    for (const DiversityStep& step : owner.steps) {
      nodes += step.members.size() + step.raised.size() + step.decoys.size();
      added.insert(added.end(), step.added.begin(), step.added.end());
      REQUIRE(std::size_t{step.commonestAfter} * l <= step.members.size() + step.raised.size());
    }
    std::ranges::sort(added);
    REQUIRE(nodes == owner.graph.nodeCount());
    REQUIRE(added == owner.added);
  }
  CHECK(results > 1000);
}

TEST_CASE("classes that cannot stand alone fold upwards, repeatedly") {
  // Degrees 3, 2 and 1 hold {B, C}, {B, C} and {A, A, A, A}: each A needs a B or a C.
  const Graph graph(8, {{0, 1}, {0, 2}, {1, 3}, {0, 4}, {1, 5}, {2, 6}, {3, 7}});
  const Draft owner =
      anonymized(valued(graph, {"B", "C", "B", "C", "A", "A", "A", "A"}), diversity(2)).owner;
  CHECK(isDiverse(owner, 8, 2));
  for (const Node node : {4, 5, 6, 7}) CHECK(owner.graph.degree(node) > 1);
  CHECK(owner.decoys == 2);
}

TEST_CASE("a graph that is already diverse gets no decoy") {
  const Graph ring(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}});
  CHECK(anonymized(valued(ring, {"A", "A", "B", "B"}), diversity(2)).owner.decoys == 0);
}

TEST_CASE("a class takes in more than it must when that saves decoys") {
  // Hubs of degree 50, 40, 39, 10 and 9. Pairing them off from the top would lift 10 to 39.
  std::vector<Edge> edges;
  Node next = 5;
  for (Node hub = 0; const int degree : {50, 40, 39, 10, 9}) {
    for (int leaf = 0; leaf < degree; ++leaf) edges.push_back({hub, next++});
    ++hub;
  }
  std::vector<std::string> values(next);
  for (Node node = 0; node < next; ++node) values[node] = std::to_string(node % 7);
  CHECK(anonymized(valued(Graph(next, edges), values), diversity(2)).owner.decoys == 11);
}

TEST_CASE("a refusal names the largest l that works") {
  const Network football = example("football");
  CHECK(anonymized(football, diversity(8, "conference")).verified);
  CHECK_THROWS_WITH(anonymized(football, diversity(9, "conference")),
                    doctest::Contains("largest l that works is 8"));
  CHECK(anonymized(example("polbooks"), diversity(2, "leaning")).verified);
  CHECK_THROWS_WITH(anonymized(example("polblogs"), diversity(2, "leaning")),
                    doctest::Contains("No l of 2 or more"));
}

TEST_CASE("the clinic's hubs keep one diagnosis under k-degree, and lose it to decoys") {
  const Network clinic = example("clinic");
  const Attribute& diagnosis = findAttribute(clinic, "diagnosis");
  for (const std::uint32_t k : {3, 4}) {
    const Graph graph = anonymized(clinic, {.k = k}).owner.graph;
    std::vector<std::string> ofHubs;
    for (Node node = 0; node < graph.nodeCount(); ++node) {
      if (graph.degree(node) == 10) ofHubs.push_back(diagnosis.of(node));
    }
    CHECK(ofHubs == std::vector<std::string>(4, "diabetes"));
  }
  const DiversityStep top = anonymized(clinic, diversity(2, "diagnosis")).owner.steps[0];
  CHECK(top.members.size() == 4);
  CHECK(top.commonestBefore == 4);
  CHECK(top.raised.size() == 4);
}
