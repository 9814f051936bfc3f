// Every attack against every defence, on awkward graphs and random ones.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include "attack/attack.h"
#include "support.h"

using namespace graphveil;
using namespace graphveil::testing;

namespace {

Network labelled(const Graph& graph) {
  std::vector<std::string> secrets;
  std::vector<std::string> ages;
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    secrets.push_back(std::to_string(node % 4));
    ages.push_back(std::to_string(20 + node * 7 % 31));
  }
  // A column called "group" is published under another name when there are groups.
  return {.graph = graph,
          .attributes = {makeAttribute("secret", secrets), makeAttribute("group", ages)}};
}

DefenceOptions optionsFor(const DefenceDescription& defence, std::uint32_t k) {
  DefenceOptions options{.method = defence.name};
  for (const DefenceParameter& parameter : defence.parameters) {
    if (parameter.name == "k") options.k = k;
    if (parameter.name == "labels") options.labels = {"group"};
    if (parameter.name == "sensitive" && parameter.required) options.sensitive = "secret";
  }
  return options;
}

}  // namespace

TEST_CASE("no attacker beats the guarantee that was made against it") {
  Random random = Random::seeded(1);
  std::vector<Graph> graphs{Graph(4, {}), randomGraph(7, 1, random), example("book").graph};
  while (graphs.size() < 12) graphs.push_back(randomGraph(6 + random.below(25), 0.2, random));
  const std::multimap<std::string, std::string> promises{{"k-degree", "degree"},
                                                         {"k-degree", "original-degree"},
                                                         {"k-da", "degree"},
                                                         {"k-ca", "degree"},
                                                         {"k-ca", "reach"},
                                                         {"k-subgraph", "labels-degree"},
                                                         {"l-diversity", "homogeneity"}};
  for (const Graph& graph : graphs) {
    const Network network = labelled(graph);
    const std::uint32_t k = 2 + random.below(3);
    for (const DefenceDescription& defence : defences()) {
      const Anonymized anonymized = anonymize(network, optionsFor(defence, k), random);
      const auto [first, last] = promises.equal_range(defence.name);
      for (const AttackResult& result : residualRisks(network, anonymized, {}, random)) {
        CAPTURE(defence.name);
        CAPTURE(result.attack);
        CHECK((result.score >= 0 && result.score <= 1));
        CHECK((result.correct <= result.claimed && result.claimed <= result.targets));
        if (std::none_of(first, last, [&](auto& one) { return one.second == result.attack; })) {
          continue;
        }
        REQUIRE_FALSE(result.inapplicable);
        CHECK(*result.worst <= 1.0 / anonymized.options.l.value_or(k));
        CHECK(result.score <= *result.worst);
      }
    }
  }
}

TEST_CASE("deleting exactly the decoys brings back the undefended risk") {
  Random random = Random::seeded(2);
  const Network books = example("polbooks");
  const AttackResult bare = attack(
      books, {.attack = "homogeneity", .defence = {.method = "shuffle", .keep = {"leaning"}}},
      random);
  const AttackResult spotted = attack(
      books, {.attack = "decoys", .defence = {.method = "l-diversity", .sensitive = "leaning"}},
      random);
  REQUIRE(bare.correct > 0);
  CHECK(spotted.withoutDecoys->score == doctest::Approx(bare.score));
  CHECK(spotted.withoutDecoys->disclosed == bare.correct);
  CHECK(std::ranges::count_if(spotted.spotting->flaggedNodes, [&](Node node) {
          return node >= books.graph.nodeCount();
        }) == spotted.correct);
}

TEST_CASE("degree anonymity hardly slows seeded matching") {
  Random random = Random::seeded(3);
  const AttackResult result =
      attack(example("polblogs"), {.attack = "seeded", .defence = {.method = "k-degree", .k = 10}},
             random);
  CHECK(result.correct > 850);
}
