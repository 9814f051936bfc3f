// A graph before and after a defence. Both are measured with the same random choices, so that an
// unchanged graph shows no change and sampling errors largely cancel.
#include "measure/compare.h"

#include <iterator>
#include <numeric>

#include "graph/error.h"
#include "measure/betweenness.h"
#include "measure/communities.h"
#include "measure/paths.h"
#include "measure/stats.h"

namespace graphveil {
namespace {

/// Every node if that takes about a second or less, and otherwise as many as take less.
std::uint32_t affordableSources(const Graph& graph) {
  const double stepsPerSource = graph.edgeCount() + 10.0 * graph.nodeCount();
  if (graph.nodeCount() * stepsPerSource <= 1.5e9) return maxNodes;
  return static_cast<std::uint32_t>(std::max(8.0, 3e8 / stepsPerSource));
}

/// A uniform sample of `wanted` of the first `shared` nodes, and the others at the same rate
/// (Knuth's selection sampling).
SourceFlags sampleSources(Node nodeCount, Node shared, std::uint32_t wanted, Random random) {
  SourceFlags isSource(nodeCount, 1);
  if (wanted >= shared) return isSource;
  for (Node node = 0, left = wanted; node < nodeCount; ++node) {
    isSource[node] =
        node < shared ? random.below(shared - node) < left : random.below(shared) < wanted;
    if (node < shared) left -= isSource[node];
  }
  return isSource;
}

struct Measured {
  Profile profile;
  Communities communities;
};

Measured measure(const Graph& graph, const SourceFlags& isSource, bool withBetweenness,
                 Random random, const Progress& progress) {
  Stats basics = stats(graph);
  Communities communities = labelPropagation(graph, random);
  Profile profile{.nodes = basics.nodes,
                  .edges = basics.edges,
                  .triangles = basics.triangles,
                  .degreeHistogram = std::move(basics.degreeHistogram),
                  .clustering = basics.clustering,
                  .meanPath = meanPathFrom(graph, isSource, progress.part(0.1, 0.2)),
                  .modularity = modularity(graph, louvain(graph, random)),
                  .communities = renumber(communities)};
  const bool sampled = std::ranges::count(isSource, 0) > 0;
  if (sampled) profile.estimates = {"meanPath"};
  if (withBetweenness) {
    const auto scores = betweennessFrom(graph, isSource, progress.part(0.2, 1));
    profile.betweenness = scores.empty() ? 0 : std::ranges::max(scores);
    profile.meanBetweenness =
        std::accumulate(scores.begin(), scores.end(), 0.0) / std::max(graph.nodeCount(), 1U);
    if (sampled) profile.estimates = {"meanPath", "betweenness", "meanBetweenness"};
  }
  return {std::move(profile), std::move(communities)};
}

/// The edges of `graph` that `other` lacks.
std::vector<Edge> edgesOnlyIn(const Graph& graph, const Graph& other) {
  std::vector<Edge> edges;
  std::vector<Node> ends;
  for (Node u = 0; u < graph.nodeCount(); ++u) {
    ends.clear();
    std::ranges::set_difference(graph.neighbours(u),
                                u < other.nodeCount() ? other.neighbours(u) : std::span<Node>{},
                                std::back_inserter(ends));
    for (const Node v : ends) {
      if (u < v) edges.push_back({u, v});
    }
  }
  return edges;
}

}  // namespace

EdgeDifference edgeDifference(const Graph& before, const Graph& after) {
  return {edgesOnlyIn(after, before), edgesOnlyIn(before, after)};
}

Comparison compare(const Graph& before, const Graph& after, const CompareOptions& options,
                   Random& random, const Progress& progress) {
  if (after.nodeCount() < before.nodeCount()) {
    throw InputError("The graph after has ", after.nodeCount(), " nodes, fewer than the ",
                     before.nodeCount(), " before. Give both in the owner's numbering.");
  }
  if (options.sources == 0U) throw InputError("sources must be at least 1, not 0.");
  const std::uint32_t sources = options.sources.value_or(affordableSources(before));
  const std::uint64_t sampleSeed = random.bits64();
  const std::uint64_t searchSeed = random.bits64();
  const auto measured = [&](const Graph& graph, const Progress& part) {
    const SourceFlags isSource =
        sampleSources(graph.nodeCount(), before.nodeCount(), sources, Random::seeded(sampleSeed));
    return measure(graph, isSource, options.betweenness, Random::seeded(searchSeed), part);
  };
  Measured first = measured(before, progress.part(0, 0.5));
  Measured second = measured(after, progress.part(0.5, 0.99));
  second.communities.resize(before.nodeCount());

  const auto added = static_cast<std::uint32_t>(edgesOnlyIn(after, before).size());
  const std::uint32_t removed = before.edgeCount() + added - after.edgeCount();
  Comparison result{
      .added = added,
      .removed = removed,
      .loss = static_cast<double>(added + removed) / std::max(before.edgeCount(), 1U),
      .before = std::move(first.profile),
      .after = std::move(second.profile),
      .communityAgreement = partitionAgreement(first.communities, second.communities)};
  result.degreeDistance = ksDistance(result.before.degreeHistogram, result.after.degreeHistogram);
  progress(1);
  return result;
}

}  // namespace graphveil
