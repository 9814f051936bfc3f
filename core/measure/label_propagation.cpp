// Label propagation (Raghavan, Albert and Kumara 2007): each node takes the commonest label among
// its neighbours, until none changes. A node keeps a label that ties for the lead, so every change
// puts more edges inside communities, and the process ends.
//
// The order of visits and the tie-breaks are hashes of node numbers, not successive draws. Under
// one seed, two similar graphs therefore meet the same luck, and their communities differ only
// because their edges do.
#include <numeric>

#include "measure/communities.h"
#include "measure/tally.h"
#include "measure/work_list.h"

namespace graphveil {
namespace {

/// SplitMix64's finaliser, a bijection.
std::uint64_t mixed(std::uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

std::vector<Node> hashedOrder(Node nodeCount, std::uint64_t salt) {
  return scatteredOrder(nodeCount, [salt](std::vector<Node>& nodes) {
    std::ranges::sort(nodes, {}, [salt](Node node) { return mixed(salt + node); });
  });
}

}  // namespace

Communities labelPropagation(const Graph& graph, Random& random) {
  const std::uint64_t salt = random.bits64();
  Communities labels(graph.nodeCount());
  std::iota(labels.begin(), labels.end(), 0);
  Tally votes(graph.nodeCount());
  WorkList work(hashedOrder(graph.nodeCount(), random.bits64()));
  const auto visit = [&](Node node) {
    votes.addEach(graph.neighbours(node),
                  [&](Node other) { return Tally::Vote{labels[other], 1}; });
    const std::uint32_t before = labels[node];
    std::uint32_t best = before;
    std::pair<std::uint32_t, std::uint64_t> bestScore{votes[before], ~std::uint64_t{0}};
    votes.drain([&](std::uint32_t label, std::uint32_t count) {
      if (count < bestScore.first) return;
      const std::pair score{count, mixed(salt ^ (std::uint64_t{node} << 32 | label))};
      if (score <= bestScore) return;
      best = label;
      bestScore = score;
    });
    if (best == before) return;
    labels[node] = best;
    work.wakeEach(graph.neighbours(node), std::identity{},
                  [&](Node other) { return labels[other] != best; });
  };
  while (work.runRound(visit)) {
  }
  renumber(labels);
  return labels;
}

}  // namespace graphveil
