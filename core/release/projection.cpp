// Bounds every edge's triangles by θ (Lv et al. 2021, doi:10.1155/2021/7206179). Take the edge with
// the most triangles and mark one side of each; delete marked edges until it is down to θ; repeat.
// TSER marks the side with fewer triangles and deletes the poorest first, and every tie goes to the
// lower edge number. Random removal picks both the side and the order by chance.
#include "release/projection.h"

#include <queue>

#include "graph/error.h"
#include "measure/triangles.h"
#include "release/node_projection.h"
#include "release/shrinking_graph.h"

namespace graphveil {
namespace {

/// An edge under its triangle count, so that plain comparison breaks ties by edge number.
using Ranked = std::uint64_t;

Ranked ranked(std::uint32_t count, std::uint32_t edge) {
  return Ranked{count} << 32 | edge;
}
std::uint32_t countOf(Ranked entry) {
  return entry >> 32;
}
std::uint32_t edgeOf(Ranked entry) {
  return static_cast<std::uint32_t>(entry);
}

/// The marked side of a triangle, and the other one.
using Sides = std::pair<Ranked, Ranked>;

/// TSER, or random removal if there is a generator. `beforeDeleting` hears of the edge being
/// reduced and of its remaining triangles, of which the first is about to lose its marked side.
template <class Listener>
void reduce(ShrinkingGraph& graph, std::uint32_t edgeCount, std::uint32_t theta, Random* random,
            Listener beforeDeleting) {
  // Counts only fall, so a stale entry surfaces early and is put back. ~edge puts low numbers
  // first.
  std::priority_queue<Ranked> queue;
  const auto enqueue = [&](std::uint32_t edge) {
    if (graph.triangles(edge) > theta) queue.push(ranked(graph.triangles(edge), ~edge));
  };
  for (std::uint32_t edge = 0; edge < edgeCount; ++edge) enqueue(edge);

  std::vector<Sides> triangles;
  while (!queue.empty()) {
    const std::uint32_t edge = ~edgeOf(queue.top());
    const std::uint32_t count = countOf(queue.top());
    queue.pop();
    if (count != graph.triangles(edge)) {
      enqueue(edge);
      continue;
    }
    triangles.clear();
    for (const auto corner : graph.corners(edge)) {
      const Ranked a = ranked(graph.triangles(corner.toU), corner.toU);
      const Ranked b = ranked(graph.triangles(corner.toV), corner.toV);
      triangles.push_back((random ? random->below(2) == 0 : a < b) ? Sides{a, b} : Sides{b, a});
    }
    if (random) {
      random->shuffle(triangles);
    } else {
      std::ranges::sort(triangles, {}, &Sides::first);
    }
    for (std::uint32_t at = 0; at < count - theta; ++at) {
      beforeDeleting(edge, std::span<const Sides>(triangles).subspan(at));
      graph.remove(edgeOf(triangles[at].first));
    }
  }
}

ProjectionStep describeStep(std::uint32_t edge, std::span<const Sides> triangles, bool bothSides) {
  ProjectionStep step{.edge = edge,
                      .edgeCount = static_cast<std::uint32_t>(triangles.size()),
                      .deleted = edgeOf(triangles[0].first)};
  const auto mark = [&](Ranked side) {
    step.marked.push_back(edgeOf(side));
    step.markedCounts.push_back(countOf(side));
  };
  for (const auto& [marked, other] : triangles) {
    mark(marked);
    if (bothSides) mark(other);
  }
  return step;
}

Projection finished(Projection result, const Graph& before, const ShrinkingGraph& shrinking) {
  const std::vector<std::uint32_t> counts = shrinking.remainingTriangles();
  result.graph = shrinking.remaining();
  result.removed = before.edgeCount() - result.graph.edgeCount();
  result.triangles = totalTriangles(counts);
  result.triangleHistogram = histogramOf(counts);
  if (result.trianglesBefore > 0) {
    result.retention =
        static_cast<double>(result.triangles) / static_cast<double>(result.trianglesBefore);
  }
  return result;
}

}  // namespace

Projection project(const Graph& graph, const ProjectionOptions& options, Random& random) {
  if (!options.theta) {
    throw InputError("A projection needs theta, the most triangles that an edge may keep.");
  }
  constexpr std::size_t mostMarks = 5'000'000;
  const bool byChance = options.method == ProjectionMethod::random;
  std::vector<std::uint32_t> counts = edgeTriangles(graph);
  Projection result{.trianglesBefore = totalTriangles(counts)};
  result.triangles = result.trianglesBefore;
  ShrinkingGraph shrinking(graph, std::move(counts));

  if (options.method == ProjectionMethod::dl || options.method == ProjectionMethod::ba) {
    if (options.trace) throw InputError("Only tser and random have a trace.");
    boundNodeTriangles(graph, shrinking, options.method, *options.theta);
    return finished(std::move(result), graph, shrinking);
  }

  Random chance = random.fork();
  std::size_t marks = 0;
  reduce(shrinking, graph.edgeCount(), *options.theta, byChance ? &chance : nullptr,
         [&](std::uint32_t edge, std::span<const Sides> triangles) {
           const std::uint32_t lost = shrinking.triangles(edgeOf(triangles[0].first));
           result.triangles -= lost;
           if (!options.trace) return;
           ProjectionStep& step =
               result.steps.emplace_back(describeStep(edge, triangles, byChance));
           step.deletedCount = lost;
           step.trianglesLeft = result.triangles;
           marks += step.marked.size();
           if (marks > mostMarks) {
             throw InputError("The trace at theta ", *options.theta, " would mark over ", mostMarks,
                              " edges. Raise theta, or go without the trace.");
           }
         });

  return finished(std::move(result), graph, shrinking);
}

Histogram tserHistogram(const Graph& graph, std::vector<std::uint32_t> triangles,
                        std::uint32_t theta) {
  ShrinkingGraph shrinking(graph, std::move(triangles));
  reduce(shrinking, graph.edgeCount(), theta, nullptr, [](auto...) {});
  return histogramOf(shrinking.remainingTriangles());
}

}  // namespace graphveil
