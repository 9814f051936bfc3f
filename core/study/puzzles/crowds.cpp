// Puzzles on hiding in a crowd, and on what a crowd still gives away.
#include <bit>
#include <set>
#include <utility>

#include "graph/error.h"
#include "measure/communities.h"
#include "measure/compare.h"
#include "study/puzzles/rules.h"

namespace graphveil {
namespace {

using Values = std::vector<std::uint32_t>;

template <class Test>
std::vector<Node> nodesWhere(std::size_t count, Test test) {
  std::vector<Node> nodes;
  for (Node node = 0; node < count; ++node) {
    if (test(node)) nodes.push_back(node);
  }
  return nodes;
}

/// The nodes whose value, if it is at least `least`, is shared by fewer than `k`.
std::vector<Node> rarelyHeld(const Values& values, std::uint32_t k, std::uint32_t least = 0) {
  return nodesWhere(values.size(), [&](Node node) {
    return values[node] >= least && std::cmp_less(std::ranges::count(values, values[node]), k);
  });
}

std::vector<Node> distinct(const std::vector<Node>& picks) {
  const std::set<Node> sorted(picks.begin(), picks.end());
  return {sorted.begin(), sorted.end()};
}

/// Keeps an instance only if it takes exactly two edits: one is too easy, and three too hard.
template <class Exposed>
std::optional<Puzzle> needingTwoEdits(Puzzle puzzle, const std::vector<Edge>& pairs,
                                      Exposed exposed) {
  const auto toggles = fewestToggles(
      puzzle.graph, pairs, 2, [&](const Graph& graph) { return exposed(puzzle, graph).empty(); });
  if (!toggles || toggles->size() < 2) return {};
  puzzle.goal = 2;
  puzzle.solution.toggles = *toggles;
  return puzzle;
}

std::vector<Node> exposedByDegree(const Puzzle& puzzle, const Graph& graph) {
  return rarelyHeld(degrees(graph), puzzle.limit);
}

std::vector<Node> exposedByReach(const Puzzle& puzzle, const Graph& graph) {
  return rarelyHeld(reach(graph, puzzle.groups), puzzle.limit, 1);
}

template <auto exposed, bool mayRemove>
void judgeEdits(const Puzzle& puzzle, const PuzzleAnswer& /*answer*/, Verdict& verdict) {
  const EdgeDifference change = edgeDifference(puzzle.graph, verdict.graph);
  verdict.flagged = exposed(puzzle, verdict.graph);
  verdict.valid = verdict.flagged.empty() && (mayRemove || change.removed.empty());
  verdict.score = static_cast<double>(change.added.size() + change.removed.size());
  verdict.solved = verdict.valid && verdict.score <= puzzle.goal;
}

std::optional<Puzzle> attemptHideDegrees(Random& random) {
  const Graph graph = connectedGraph(8, 11, random);
  return needingTwoEdits({.graph = graph, .limit = 2}, allPairs(graph), exposedByDegree);
}

std::optional<Puzzle> attemptHideReach(Random& random) {
  constexpr Node size = 3;
  constexpr Node communities = 4;
  Puzzle puzzle{.limit = 3};
  std::vector<Edge> edges;
  for (Node node = 0; node < size * communities; ++node) {
    puzzle.groups.push_back(node / size);
    edges.push_back({node, node - node % size + (node + 1) % size});
  }
  for (Node link = 0; link < 5; ++link) {
    const Node from = link % communities;
    const Node to = (from + 1 + random.below(communities - 1)) % communities;
    edges.push_back({from * size + random.below(2), to * size + random.below(2)});
  }
  puzzle.graph = Graph(size * communities, edges);
  return needingTwoEdits(puzzle, missingPairs(puzzle.graph), exposedByReach);
}

std::vector<Node> leaking(const Puzzle& puzzle) {
  const Graph& graph = puzzle.graph;
  if (puzzle.groups.size() != graph.nodeCount()) throw InputError("Each node needs a value.");
  return nodesWhere(graph.nodeCount(), [&](Node node) {
    const auto covers = [&](Node other) {
      return graph.degree(other) == graph.degree(node) &&
             puzzle.groups[other] != puzzle.groups[node];
    };
    return nodesWhere(graph.nodeCount(), covers).empty();
  });
}

std::optional<Puzzle> attemptFindLeak(Random& random) {
  Puzzle puzzle{.graph = connectedGraph(13, 17, random), .limit = 3};
  if (!exposedByDegree(puzzle, puzzle.graph).empty() || distinct(degrees(puzzle.graph)).size() < 4)
    return {};
  do {
    puzzle.groups.assign(puzzle.graph.nodeCount(), 0);
    for (std::uint32_t& value : puzzle.groups) value = random.below(3);
    puzzle.solution.picks = leaking(puzzle);
  } while (puzzle.solution.picks.size() != 3);
  puzzle.goal = 3;
  return puzzle;
}

void judgeFindLeak(const Puzzle& puzzle, const PuzzleAnswer& answer, Verdict& verdict) {
  const std::vector<Node> picks = distinct(answer.picks);
  verdict.score = static_cast<double>(picks.size());
  verdict.valid = verdict.score == puzzle.goal;
  verdict.solved = picks == leaking(puzzle);
}

double edgesLeaving(const Graph& graph, const std::vector<Node>& sorted) {
  return static_cast<double>(std::ranges::count_if(graph.edges(), [&](Edge edge) {
    return std::ranges::binary_search(sorted, edge.u) != std::ranges::binary_search(sorted, edge.v);
  }));
}

std::optional<Puzzle> attemptSplitGroups(Random& random) {
  Puzzle puzzle{.graph = connectedGraph(10, 15, random), .limit = 5, .goal = 15};
  for (std::uint32_t mask = 0; mask < 1U << 9; ++mask) {
    if (std::popcount(mask) != 5) continue;
    const auto picks = nodesWhere(10, [&](Node node) { return (mask >> node & 1) != 0; });
    if (const double cut = edgesLeaving(puzzle.graph, picks); cut < puzzle.goal) {
      puzzle.goal = cut;
      puzzle.solution.picks = picks;
    }
  }
  return puzzle.goal <= 3 ? std::optional(puzzle) : std::nullopt;
}

void judgeSplitGroups(const Puzzle& puzzle, const PuzzleAnswer& answer, Verdict& verdict) {
  const std::vector<Node> picks = distinct(answer.picks);
  verdict.valid = picks.size() == puzzle.limit;
  verdict.score = edgesLeaving(puzzle.graph, picks);
  verdict.solved = verdict.valid && verdict.score <= puzzle.goal;
}

Values neighbourDegrees(const Graph& graph, Node node) {
  Values found;
  for (const Node neighbour : graph.neighbours(node)) found.push_back(graph.degree(neighbour));
  std::ranges::sort(found);
  return found;
}

std::optional<Puzzle> attemptFindPerson(Random& random) {
  Puzzle puzzle{.graph = connectedGraph(14, 20, random), .limit = 3};
  if (!exposedByDegree(puzzle, puzzle.graph).empty()) return {};
  puzzle.clue = neighbourDegrees(puzzle.graph, random.below(14));
  puzzle.solution.picks = nodesWhere(
      14, [&](Node node) { return neighbourDegrees(puzzle.graph, node) == puzzle.clue; });
  return puzzle.clue.size() >= 3 && puzzle.solution.picks.size() == 1 ? std::optional(puzzle)
                                                                      : std::nullopt;
}

void judgeFindPerson(const Puzzle& puzzle, const PuzzleAnswer& answer, Verdict& verdict) {
  verdict.valid = answer.picks.size() == 1;
  verdict.solved = verdict.valid && neighbourDegrees(puzzle.graph, answer.picks[0]) == puzzle.clue;
}

}  // namespace

const PuzzleRules hideDegreesRules{attemptHideDegrees, judgeEdits<exposedByDegree, true>};
const PuzzleRules hideReachRules{attemptHideReach, judgeEdits<exposedByReach, false>};
const PuzzleRules findLeakRules{attemptFindLeak, judgeFindLeak};
const PuzzleRules splitGroupsRules{attemptSplitGroups, judgeSplitGroups};
const PuzzleRules findPersonRules{attemptFindPerson, judgeFindPerson};

}  // namespace graphveil
