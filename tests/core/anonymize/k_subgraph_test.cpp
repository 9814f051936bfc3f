#include <doctest/doctest.h>

#include <bit>
#include <set>

#include "anonymize/k_subgraph/regular.h"
#include "anonymize/wiring.h"
#include "cases.h"
#include "graph/error.h"

using namespace graphveil;
using namespace graphveil::testing;

namespace {

std::set<std::string> named(const Network& network, const std::vector<Edge>& edges) {
  std::set<std::string> names;
  for (const auto [u, v] : edges) {
    names.insert(std::min(network.names[u], network.names[v]) +
                 std::max(network.names[u], network.names[v]));
  }
  return names;
}

bool isRegular(const Graph& graph) {
  const auto [low, high] = std::ranges::minmax(degrees(graph));
  return low == high;
}

/// The one label that `values` get when they must share it.
std::string sharedLabel(const std::vector<std::string>& values,
                        const std::vector<Hierarchy>& hierarchies = {}) {
  const auto count = static_cast<Node>(values.size());
  const Network network{.graph = Graph(count, {}), .attributes = {makeAttribute("x", values)}};
  return anonymized(
             network,
             {.method = "label-only", .k = count, .labels = {"x"}, .hierarchies = hierarchies})
      .published.attributes[0]
      .of(0);
}

}  // namespace

TEST_CASE("the email graph comes out as in the paper, with or without labels") {
  const Network email = example("email-ten");
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    DefenceOptions options{.method = "k-subgraph", .k = 5};
    if (seed % 2 == 0) options.labels = {"age", "district"};
    const Anonymized result = anonymized(email, options, seed);
    const Draft& owner = result.owner;
    for (Node node = 0; node < 10; ++node) {
      REQUIRE((owner.groups[node] == owner.groups[nodeNamed(email, "A")]) ==
              (email.names[node] <= "E"));
      REQUIRE(owner.graph.degree(node) == 2);
    }
    REQUIRE(named(email, owner.cut) == std::set<std::string>{"CW", "EW"});
    REQUIRE(named(email, owner.removed) == std::set<std::string>{"BE", "DE", "HQ"});
    REQUIRE(owner.added.empty());
    REQUIRE(result.published.links == std::vector<GroupLink>{{1, 2, 2}});
    if (seed % 2 == 0) REQUIRE(owner.attributes[1].of(nodeNamed(email, "A")) == "[24, 33]");
  }
}

TEST_CASE("k-subgraph and label-only succeed exactly when n is at least k") {
  Random random = Random::seeded(2);
  for (int round = 0; round < 2000; ++round) {
    CAPTURE(round);
    const Network network = withColumns(awkwardGraph(18, random), random);
    const Node count = network.graph.nodeCount();
    const std::uint32_t k = 2 + random.below(round % 3 == 0 ? count : 3);
    DefenceOptions options{.method = round % 4 == 0 ? "label-only" : "k-subgraph", .k = k};
    if (round % 2 == 0) options.labels = {"value", "age"};
    if (k > count) {
      REQUIRE_THROWS_AS(anonymized(network, options), InputError);
      continue;
    }
    const Draft owner = anonymized(network, options, round).owner;
    for (const std::uint32_t group : owner.groups) {
      const auto size = static_cast<std::uint32_t>(std::ranges::count(owner.groups, group));
      REQUIRE((size >= k && size < 2 * k));
    }
    REQUIRE(network.graph.edgeCount() + owner.added.size() ==
            owner.graph.edgeCount() + owner.removed.size() + owner.cut.size());
  }
}

TEST_CASE("groups follow communities that are larger than k") {
  const Draft owner = anonymized(example("clinic"), {.method = "k-subgraph", .k = 10}).owner;
  CHECK(owner.disclosures->groupCount == 4);
  CHECK(owner.cut.size() == 9);
}

TEST_CASE("making a group regular nearly always takes the fewest edits") {
  constexpr Node count = 6;
  constexpr std::uint32_t masks = 1 << 15;
  std::vector<std::uint32_t> regular;
  for (std::uint32_t mask = 0; mask < masks; ++mask) {
    if (std::popcount(mask) % 3 == 0 && isRegular(graphFromMask(count, mask)))
      regular.push_back(mask);
  }
  Random random = Random::seeded(3);
  int extraEdits = 0;
  for (int round = 0; round < 2000; ++round) {
    const std::uint32_t mask = random.below(masks);
    const Graph graph = graphFromMask(count, mask);
    const Graph result(count, nearestRegular(graph, random));
    REQUIRE(isRegular(result));
    int edits = static_cast<int>(graph.edgeCount());
    for (const auto [u, v] : result.edges()) edits += graph.hasEdge(u, v) ? -1 : 1;
    int fewest = edits;
    for (const std::uint32_t other : regular)
      fewest = std::min(fewest, std::popcount(mask ^ other));
    extraEdits += edits - fewest;
  }
  CHECK(extraEdits <= 10);
}

TEST_CASE("wiring meets its degrees or says that it cannot") {
  CHECK(degrees(Graph(5, wiredToDegrees({{0, 4}}, {3, 2, 2, 2, 1}).value())) ==
        std::vector<std::uint32_t>{3, 2, 2, 2, 1});
  CHECK_FALSE(wiredToDegrees({}, {1, 1, 1}));
  CHECK_FALSE(wiredToDegrees({}, {3, 3, 1, 1}));
}

TEST_CASE("labels become ranges, sets or ancestors") {
  CHECK(sharedLabel({"9", "100", "-2.5"}) == "[-2.5, 100]");
  CHECK(sharedLabel({"7", "7"}) == "7");
  CHECK(sharedLabel({"7", "NA", "9", ""}) == "[7, 9] or missing");
  CHECK(sharedLabel({"", ""}).empty());
  CHECK(sharedLabel({"NA", "EU", "7"}) == "{7, EU, NA}");
  CHECK(sharedLabel({"Leeds, UK", "York", ""}) == "{Leeds\\, UK, York} or missing");

  const std::vector<Hierarchy> places{{"x",
                                       {{"Leeds", "Yorkshire", "England"},
                                        {"York", "Yorkshire", "England"},
                                        {"Bath", "England"},
                                        {"Perth", "Scotland"}}}};
  CHECK(sharedLabel({"Leeds", "York"}, places) == "Yorkshire");
  CHECK(sharedLabel({"Leeds", "York", "Bath"}, places) == "England");
  CHECK(sharedLabel({"Leeds", "Perth", ""}, places) == "*");
  CHECK_THROWS_WITH(sharedLabel({"Leeds", "Hull"}, places),
                    doctest::Contains("no line for \"Hull\""));
  CHECK_THROWS_WITH(sharedLabel({"a", "b"}, {{"y"}}), doctest::Contains("not among the labels"));
}

TEST_CASE("what a group still discloses is reported") {
  // A triangle and three loners. The owner's own "group" column makes way.
  const Network network{.graph = Graph(6, {{0, 1}, {1, 2}, {0, 2}}),
                        .attributes = {makeAttribute("group", {"a", "a", "a", "b", "c", "c"})}};
  const Anonymized apart =
      anonymized(network, {.method = "k-subgraph", .k = 3, .labels = {"group"}});
  const std::uint32_t triangle = apart.owner.groups[0] + 1;
  const Disclosures found = apart.owner.disclosures.value();
  CHECK(found.completeGroups == std::vector{triangle});
  CHECK(found.emptyGroups == std::vector{3 - triangle});
  CHECK(found.unlinkedPairs == 1);
  REQUIRE(found.sharedValues.size() == 1);
  CHECK(found.sharedValues[0].value == "a");
  CHECK(apart.published.attributes[1].name == "original_group");

  const Anonymized clique = anonymized({graphFromMask(4, 63)}, {.method = "k-subgraph", .k = 2});
  CHECK(clique.owner.disclosures->fullLinks == std::vector<GroupLink>{{1, 2, 4}});
}
