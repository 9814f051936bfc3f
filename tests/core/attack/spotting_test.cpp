#include "attack/scoring/spotting.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "attacking.h"
#include "support.h"

using namespace graphveil;
using namespace graphveil::testing;
using doctest::Approx;

TEST_CASE("AUC agrees with counting pairs, ties and reversal included") {
  Random random = Random::seeded(1);
  for (int round = 0; round < 30; ++round) {
    std::vector<std::uint8_t> isFake{0, 1};
    while (isFake.size() < 40) isFake.push_back(random.below(3) == 0 ? 1 : 0);
    std::vector<float> scores(isFake.size());
    for (float& score : scores) score = static_cast<float>(random.below(6));
    double wins = 0;
    double pairs = 0;
    for (std::size_t fake = 0; fake < scores.size(); ++fake) {
      for (std::size_t real = 0; real < scores.size(); ++real) {
        if (isFake[fake] == 0 || isFake[real] == 1) continue;
        ++pairs;
        wins += scores[fake] > scores[real] ? 1 : scores[fake] == scores[real] ? 0.5 : 0;
      }
    }
    const AttackResult result = scoreSpotting({{"clue", scores}}, isFake, random).result;
    CHECK(result.score == Approx(std::max(wins, pairs - wins) / pairs));
  }
}

TEST_CASE("blind guessing allows for luck when fakes are few") {
  Random random = Random::seeded(2);
  std::vector<float> scores(4000);
  for (float& score : scores) score = static_cast<float>(random.unit());
  std::vector<std::uint8_t> isFake(scores.size());
  isFake[0] = 1;
  // One fake has a uniform AUC, and the better of that and its reverse averages ¾.
  CHECK(scoreSpotting({{"clue", scores}}, isFake, random).result.blind ==
        Approx(0.75).epsilon(0.02));
  std::fill_n(isFake.begin(), 2000, 1);
  CHECK(scoreSpotting({{"clue", scores}}, isFake, random).result.blind < 0.52);
}

TEST_CASE("an edge between two cliques is flagged, in the owner's numbering") {
  Random random = Random::seeded(3);
  std::vector<Edge> edges;
  for (Node v = 0; v < 10; ++v) {
    for (Node u = v / 5 * 5; u < v; ++u) edges.push_back({u, v});
  }
  const Network cliques{.graph = {10, edges}};
  const Anonymized bridged = publishedAs(cliques, toggled(cliques.graph, {2, 7}), random);
  const AttackResult result = attackAnonymized(cliques, bridged, {.attack = "fake-edges"}, random);
  CHECK(result.score == 1);
  CHECK(result.spotting->flaggedEdges == std::vector<Edge>{{2, 7}});
  CHECK(attack(cliques, {.attack = "fake-edges"}, random).inapplicable == "No edge was added.");
}
