#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

#include "attack/signatures.h"
#include "attacking.h"
#include "graph/error.h"
#include "support.h"

using namespace graphveil;
using namespace graphveil::testing;
using doctest::Approx;

namespace {

using Facts = std::vector<std::uint32_t>;

Facts friendsDegrees(const Graph& graph, Node node) {
  Facts facts;
  for (const Node other : graph.neighbours(node)) facts.push_back(graph.degree(other));
  std::ranges::sort(facts);
  return facts;
}

Facts egoShape(const Graph& graph, Node node) {
  Facts facts{graph.degree(node), 0};
  for (const Node a : graph.neighbours(node)) {
    for (const Node b : graph.neighbours(node)) facts[1] += a < b && graph.hasEdge(a, b) ? 1 : 0;
  }
  return facts;
}

std::uint32_t reachOf(const Graph& graph, const Facts& communities, Node node) {
  std::set<std::uint32_t> touched{communities[node]};
  for (const Node other : graph.neighbours(node)) touched.insert(communities[other]);
  return touched.size() - 1;
}

void checkSets(const AttackResult& result, const std::function<Facts(Node)>& factsOf) {
  const CandidateSets& sets = *result.candidates;
  std::vector<Facts> facts(result.targets);
  for (Node node = 0; node < result.targets; ++node) facts[node] = factsOf(node);
  std::uint32_t wrong = 0;
  std::uint32_t alone = 0;
  for (Node target = 0; target < result.targets; ++target) {
    for (Node node = 0; node < result.targets; ++node) {
      const bool candidate = sets.classByNode[node] == sets.classByTarget[target];
      wrong += candidate != (facts[node] == facts[target]) ? 1 : 0;
    }
    wrong += sets.sizeByTarget[target] != std::ranges::count(facts, facts[target]) ? 1 : 0;
    alone += sets.sizeByTarget[target] == 1 ? 1 : 0;
  }
  CAPTURE(result.attack);
  CHECK(wrong == 0);
  CHECK(result.correct == alone);
  // Each class contributes one right answer on average.
  CHECK(result.score * result.targets == Approx(std::set(facts.begin(), facts.end()).size()));
}

}  // namespace

TEST_CASE("candidate sets agree with brute force") {
  Random random = Random::seeded(1);
  for (int round = 0; round < 40; ++round) {
    const Graph graph = randomGraph(1 + random.below(30), random.unit() * 0.4, random);
    std::vector<std::string> texts(graph.nodeCount());
    for (std::string& text : texts) text = std::to_string(random.below(3));
    const Network network{.graph = graph, .attributes = {makeAttribute("town", texts)}};
    const Anonymized shuffled = anonymize(network, {.method = "shuffle", .keep = {"town"}}, random);
    const auto run = [&](const char* name) {
      return attackAnonymized(network, shuffled, {.attack = name}, random);
    };
    checkSets(run("degree"), [&](Node node) { return Facts{graph.degree(node)}; });
    checkSets(run("original-degree"), [&](Node node) { return Facts{graph.degree(node)}; });
    checkSets(run("ego"), [&](Node node) { return egoShape(graph, node); });
    checkSets(run("neighbour-degrees"), [&](Node node) { return friendsDegrees(graph, node); });
    checkSets(run("labels-degree"), [&](Node node) {
      return Facts{graph.degree(node), network.attributes[0].codes[node]};
    });
    for (const std::string name : {"reach", "fresh-reach", "degree-reach", "fresh-degree-reach"}) {
      const AttackResult result = run(name.c_str());
      checkSets(result, [&](Node node) {
        return Facts{reachOf(graph, result.candidates->communities, node),
                     name.find("degree") == std::string::npos ? 0 : graph.degree(node)};
      });
    }
  }
}

TEST_CASE("an attacker falls back on the nearest degree, and a miss scores nothing") {
  Random random = Random::seeded(2);
  const Network star{.graph = {6, {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}}};
  const Anonymized cut = publishedAs(star, toggled(star.graph, {0, 5}), random);
  const AttackResult result = attackAnonymized(star, cut, {.attack = "original-degree"}, random);
  CHECK(result.candidates->sizeByTarget == Facts{1, 4, 4, 4, 4, 4});
  CHECK(result.candidates->riskByTarget == std::vector{1.0, 0.25, 0.25, 0.25, 0.25, 0.0});
  CHECK(result.score == Approx(2.0 / 6));
  CHECK(result.blind == Approx(1.0 / 6));
  CHECK(result.advantage == Approx(0.2));
}

TEST_CASE("the nearest signature is the nearest by brute force") {
  Random random = Random::seeded(3);
  const auto draw = [&] {
    Facts first(300);
    Facts second(300);
    for (auto& count : first) count = random.below(500);
    for (auto& count : second) count = random.below(500);
    return countSignatures(first, second);
  };
  const std::vector<Signature> published = draw();
  const std::vector<Signature> targets = draw();
  const Crowds crowds = matchSignatures(published, targets);
  for (std::size_t target = 0; target < targets.size(); ++target) {
    const auto nearest = std::ranges::min_element(published, {}, [&](const Signature& node) {
      return std::abs(node.place[0] - targets[target].place[0]) +
             std::abs(node.place[1] - targets[target].place[1]);
    });
    CHECK(crowds.classByTarget[target] == crowds.classByNumber[nearest - published.begin()]);
  }
}

TEST_CASE("homogeneity reads the secret of a crowd that shares it") {
  Random random = Random::seeded(4);
  const Network path{.graph = {5, {{0, 1}, {1, 2}, {2, 3}, {3, 4}}},
                     .attributes = {makeAttribute("ill", {"flu", "no", "no", "flu", "flu"})}};
  const AttackResult result = attack(
      path, {.attack = "homogeneity", .defence = {.method = "shuffle", .keep = {"ill"}}}, random);
  CHECK(result.correct == 2);
  CHECK(result.score == Approx(0.8));
  CHECK(result.blind == Approx(0.6));
  CHECK(result.worst == 1);
  CHECK(result.candidates->riskByTarget[3] == Approx(1.0 / 3));
  CHECK(attack(path, {.attack = "homogeneity"}, random).inapplicable);
}

TEST_CASE("a result of another network, or a damaged one, is refused") {
  Random random = Random::seeded(5);
  const Network karate = example("karate");
  Anonymized result = anonymize(karate, {.method = "shuffle"}, random);
  CHECK_THROWS_AS(residualRisks(example("dolphins"), result, {}, random), InputError);
  CHECK_THROWS_AS(residualRisks(karate, result, {.communities = {1, 2}}, random), InputError);
  result.owner.numbers[0] = result.owner.numbers[1];
  CHECK_THROWS_AS(residualRisks(karate, result, {}, random), InputError);
}
