// The attacker of Lv et al. 2021, §4.1, knows the whole graph but for one pair, works out both
// worlds and picks the one under which the release is likelier. No test does better (Neyman and
// Pearson 1933). It is given the mechanism's raw noisy values, from which the published histogram
// is computed, so its score is also a ceiling for anyone who sees only that histogram.
#include "attack/edge_inference.h"

#include <cmath>

#include "graph/error.h"
#include "measure/triangles.h"

namespace graphveil {
namespace {

/// `watch` hears of each round and its draw.
template <class Watcher>
AttackerScore play(Mechanism& joined, Mechanism& parted, std::uint32_t rounds, Random& random,
                   Watcher watch) {
  requireRounds(rounds);
  AttackerScore score;
  double squares = 0;
  for (std::uint32_t played = 0; played < rounds; ++played) {
    GuessingRound round{.joined = random.below(2) == 0};
    const Mechanism::Draw draw = (round.joined ? joined : parted).draw(random);
    const double evidence = joined.logLikelihood(draw) - parted.logLikelihood(draw);
    round.belief = std::round(1e9 / (1 + std::exp(-evidence))) / 1e9;  // so that ties are ties
    round.guess = round.belief > 0.5;
    const double confidence = std::max(round.belief, 1 - round.belief);
    score.success += confidence;
    squares += confidence * confidence;
    if (round.guess == round.joined) ++score.wins;
    watch(played, std::move(round), draw);
  }
  score.success /= rounds;
  const double variance = std::max(squares / rounds - score.success * score.success, 0.0);
  score.standardError = std::sqrt(variance / rounds);
  return score;
}

/// The two worlds differ in their number of edges, so an exact histogram always tells.
EdgeInference inferFromExact(const Graph& joined, const Graph& parted,
                             const EdgeInferenceOptions& options, Random& random) {
  requireRounds(options.rounds);
  EdgeInference result{.joined = histogramOf(edgeTriangles(joined)),
                       .parted = histogramOf(edgeTriangles(parted)),
                       .success = 1,
                       .wins = options.rounds};
  while (result.rounds.size() < std::min(options.shown, options.rounds)) {
    const bool truth = random.below(2) == 0;
    const Histogram& seen = truth ? result.joined : result.parted;
    const bool guess = seen == result.joined;
    result.rounds.push_back({truth, seen, guess, guess ? 1.0 : 0.0});
  }
  return result;
}

}  // namespace

void requireRounds(std::uint32_t rounds) {
  constexpr std::uint32_t mostRounds = 1'000'000;
  if (rounds < 1 || rounds > mostRounds) {
    throw InputError("rounds must be from 1 to ", mostRounds, ", but it is ", rounds, ".");
  }
}

double allowedSuccess(double epsilon) {
  return 1 / (1 + std::exp(-epsilon));
}

AttackerScore distinguish(Mechanism& joined, Mechanism& parted, std::uint32_t rounds,
                          Random& random) {
  return play(joined, parted, rounds, random, [](const auto&...) {});
}

EdgeInference inferEdge(const Graph& graph, const EdgeInferenceOptions& options, Random& random) {
  constexpr std::uint32_t mostShown = 1000;
  constexpr std::uint32_t leastFitted = 24;
  if (!options.pair) throw InputError("Name the secret pair, as pair: { u, v }.");
  requirePair(graph, *options.pair);
  if (options.shown > mostShown) {
    throw InputError("shown must be at most ", mostShown, ", but it is ", options.shown, ".");
  }
  Graph joinedGraph = graph;
  Graph partedGraph = toggled(graph, *options.pair);
  if (partedGraph.edgeCount() > graph.edgeCount()) std::swap(joinedGraph, partedGraph);
  Random game = random.fork();
  if (options.method == ShownHistogram::exact) {
    return inferFromExact(joinedGraph, partedGraph, options, game);
  }

  // ShownHistogram lists the release methods first, and in their order.
  const ReleaseOptions method{static_cast<ReleaseMethod>(options.method), options.epsilon,
                              options.theta};
  const GraphSummary joinedWorld = summarise(joinedGraph, method);
  const GraphSummary partedWorld = summarise(partedGraph, method);
  Mechanism joined(joinedWorld, method);
  Mechanism parted(partedWorld, method);
  EdgeInference result{.joined = joinedWorld.exact,
                       .parted = partedWorld.exact,
                       .allowedSuccess = allowedSuccess(options.epsilon)};
  const std::uint32_t fitted = std::min(std::max(options.shown, leastFitted), options.rounds);
  const AttackerScore score =
      play(joined, parted, options.rounds, game,
           [&](std::uint32_t played, GuessingRound round, const Mechanism::Draw& draw) {
             if (played >= fitted) return;
             round.histogram = joined.present(draw).histogram;
             const Histogram& truth = round.joined ? result.joined : result.parted;
             result.meanL1 += l1Distance(round.histogram, truth) / fitted;
             if (played < options.shown) result.rounds.push_back(std::move(round));
           });
  result.success = score.success;
  result.standardError = score.standardError;
  result.wins = score.wins;
  return result;
}

}  // namespace graphveil
