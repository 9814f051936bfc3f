#include "anonymize/degree/k_ca.h"

#include <doctest/doctest.h>

#include "anonymize/cases.h"
#include "measure/communities.h"
#include "verify/degree_anonymity.h"

namespace graphveil {
namespace {

/// Runs K-Ca on a partition that it must keep.
Graph anonymizedOn(const Graph& graph, const Communities& communities, std::uint32_t k) {
  Random random = Random::seeded(1);
  const Draft draft = anonymizeCommunities(graph, communities, k, random);
  CHECK(draft.groups == communities);
  CHECK(!checkCommunityAnonymity(draft.graph, communities, k));
  return draft.graph;
}

std::vector<std::uint32_t> bridgeReaches(const Graph& graph, const Communities& communities) {
  std::vector<std::uint32_t> reaches = reach(graph, communities);
  std::erase(reaches, 0);
  return reaches;
}

}  // namespace

TEST_CASE("K-Ca turns the chain's reach 1, 2, 1 into 2, 2, 2") {
  const Network chain = testing::example("three-communities");
  for (const std::uint32_t k : {2, 3}) {
    for (int seed = 0; seed < 10; ++seed) {
      const Draft owner = testing::anonymized(chain, {.method = "k-ca", .k = k}, seed).owner;
      CHECK(bridgeReaches(chain.graph, owner.groups) == std::vector{1U, 2U, 1U});
      CHECK(bridgeReaches(owner.graph, owner.groups) == std::vector{2U, 2U, 2U});
      CHECK(owner.graph.hasEdge(testing::nodeNamed(chain, "A"), testing::nodeNamed(chain, "M")));
      CHECK(owner.added.size() + owner.removed.size() <= 2 * k);
    }
  }
}

TEST_CASE("K-Ca hides the paper's degrees 1, 3, 3, 3, 2, 1 with no more change than the paper") {
  const Graph graph = testing::example("three-communities").graph;
  Communities communities(18);
  for (Node node = 0; node < 18; ++node) communities[node] = node / 6;
  const auto firstSix = [](const Graph& of) {
    std::vector<std::uint32_t> six = degrees(of);
    six.resize(6);
    std::ranges::sort(six);
    return six;
  };
  const std::vector<std::uint32_t> before = firstSix(graph);
  const std::vector<std::uint32_t> after = firstSix(anonymizedOn(graph, communities, 2));
  CHECK(before == std::vector{1U, 1U, 2U, 3U, 3U, 3U});
  std::uint32_t change = 0;
  for (int at = 0; at < 6; ++at)
    change += std::max(before[at], after[at]) - std::min(before[at], after[at]);
  CHECK(change <= 5);  // the paper reaches 2, 2, 3, 3, 4, 4
}

TEST_CASE("K-Ca meets its conditions where the paper's steps stall") {
  std::vector<Edge> rings;
  rings.reserve(12);
  for (Node node = 0; node < 12; ++node) rings.push_back({node, node / 6 * 6 + (node + 1) % 6});
  const Communities halves{0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1};
  const Graph apart(12, rings);
  const Graph linked = toggled(apart, {0, 6});

  SUBCASE("no bridges") {
    CHECK(anonymizedOn(apart, halves, 6).edges() == apart.edges());
  }
  SUBCASE("fewer than k bridges") {
    CHECK(bridgeReaches(anonymizedOn(linked, halves, 3), halves).size() >= 3);
  }
  SUBCASE("too few inner nodes, and then none") {
    CHECK(bridgeReaches(anonymizedOn(linked, halves, 6), halves).size() == 12);
  }
  SUBCASE("one community") {
    CHECK(anonymizedOn(linked, Communities(12), 3).edgeCount() <= 14);
  }
  SUBCASE("an isolated node") {
    Communities three = halves;
    three.push_back(2);
    CHECK(anonymizedOn(Graph(13, linked.edges()), three, 2).degree(12) > 0);
  }
}

TEST_CASE("K-Ca keeps Louvain's communities on the bundled graphs") {
  Random random = Random::seeded(2);
  for (const char* name : {"football", "dolphins", "karate", "polbooks"}) {
    const Graph graph = testing::example(name).graph;
    for (const std::uint32_t k : {2, 5, 10}) anonymizedOn(graph, louvain(graph, random), k);
  }
}

TEST_CASE("K-Ca ends on any graph and any partition, and seldom has to merge") {
  Random random = Random::seeded(3);
  int merged = 0;
  for (int run = 0; run < 600; ++run) {
    const Graph graph = testing::awkwardGraph(16, random);
    const std::uint32_t k = 2 + random.below(1 + random.below(graph.nodeCount() - 1));
    Communities communities = louvain(graph, random);
    if (run % 3 == 0) {
      for (std::uint32_t& community : communities)
        community = random.below(std::min(4U, graph.nodeCount()));
    }
    const Draft draft = anonymizeCommunities(graph, communities, k, random);
    CHECK(!checkCommunityAnonymity(draft.graph, draft.groups, k));
    merged += draft.groups == communities ? 0 : 1;
  }
  CHECK(merged <= 12);
}

}  // namespace graphveil
