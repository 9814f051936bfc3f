// Returns, for each target, the published nodes whose friends have the degrees that its friends
// have (Hay et al. 2008). Lists are compared by a 64-bit hash; failing that, by their length and
// the means of seven equal bands.
#include <algorithm>
#include <cmath>

#include "attack/attacker.h"
#include "attack/scoring/crowds.h"
#include "measure/degree_order.h"

namespace graphveil {
namespace {

struct KnownFriends {
  std::vector<Signature> byTarget;
};

std::vector<Signature> neighbourDegrees(const Graph& graph) {
  constexpr std::uint32_t bands = std::tuple_size_v<Signature::Place> - 1;
  const std::vector<std::uint32_t> degree = degrees(graph);
  // A sum of random words hashes a multiset. Both graphs must use the same words.
  Random words = Random::seeded(0);
  std::vector<std::uint64_t> wordByDegree(std::ranges::max(degree) + 1);
  for (std::uint64_t& word : wordByDegree) word = words.bits64();

  // Visiting nodes by degree hands each node its friends' degrees already sorted.
  std::vector<Signature> signatures(graph.nodeCount());
  std::vector<std::uint32_t> seen(graph.nodeCount());
  for (const Node node : byFallingDegree(graph)) {
    const float height = std::sqrt(std::sqrt(static_cast<float>(degree[node])));
    signatures[node].place[bands] = 2 * std::sqrt(static_cast<float>(degree[node]));
    for (const Node other : graph.neighbours(node)) {
      signatures[other].exact += wordByDegree[degree[node]];
      // Each friend is `bands` units wide, and each band as wide as there are friends.
      const std::uint32_t width = degree[other];
      const std::uint32_t start = bands * seen[other]++;
      for (std::uint32_t at = start; at < start + bands;) {
        const std::uint32_t band = at / width;
        const std::uint32_t end = std::min(start + bands, (band + 1) * width);
        signatures[other].place[band] +=
            height * static_cast<float>(end - at) / static_cast<float>(width);
        at = end;
      }
    }
  }
  return signatures;
}

Crowds attacker(const Published& published, const KnownFriends& known) {
  return matchSignatures(neighbourDegrees(published.graph), known.byTarget);
}

Briefing<KnownFriends, Crowds> brief(Trial& trial) {
  return {{neighbourDegrees(trial.network.graph)}, identityScorer(trial)};
}

}  // namespace

Attack neighbourDegreesAttack() {
  return {{.name = "neighbour-degrees",
           .title = "Neighbour degrees",
           .knows = "How many friends each of the target's friends really has.",
           .summary = "Picks among the nodes with that list, or with the nearest that is left."},
          play<brief, attacker>};
}

}  // namespace graphveil
