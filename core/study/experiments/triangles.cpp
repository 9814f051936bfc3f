// Reruns the experiments of Lv et al. (2021, doi:10.1155/2021/7206179): retention against θ, and
// error against ε and against θ. Each projection is made once and serves for every ε and run.
#include "study/experiments/triangles.h"

#include <array>
#include <bit>

#include "graph/error.h"
#include "measure/triangles.h"
#include "release/node_projection.h"

namespace graphveil {
namespace {

constexpr std::array epsilons{0.5, 0.75, 1.0, 1.25, 1.5};
constexpr std::uint32_t paperTheta = 128;

/// The paper doubles θ from 64 to 512, stopping at the graph's largest count. We start lower, so
/// that small graphs have a curve and "best θ" is no artefact of the range.
std::vector<std::uint32_t> thetasFor(std::uint32_t largestCount) {
  const std::uint32_t last = std::bit_floor(std::clamp(largestCount, 2U, 512U));
  std::vector<std::uint32_t> thetas;
  for (std::uint32_t theta = std::max(last / 32, 1U); theta <= last; theta *= 2) {
    thetas.push_back(theta);
  }
  return thetas;
}

class Study {
 public:
  Study(const Graph& graph, std::uint32_t runs, Random& random)
      : result{.runs = runs},
        graph_(graph),
        random_(random.fork()),
        summary_(summarise(graph, {})),
        nodeHistogram_(nodeTriangleHistogram(graph)) {
    const std::vector<std::uint32_t> counts = edgeTriangles(graph);
    const std::uint64_t triangles = totalTriangles(counts);
    result.facts = {graph.nodeCount(), graph.edgeCount(), triangles, std::ranges::max(counts),
                    3.0 * static_cast<double>(triangles) / graph.edgeCount()};
    thetas = thetasFor(result.facts.largestCount);
    result.theta = std::min(paperTheta, thetas.back());
  }

  void runLadder(const Progress& progress) {
    for (std::uint32_t at = 0; at < epsilons.size(); ++at) {
      const double epsilon = epsilons[at];
      const ReleaseError error = mechanismError(summary_, {.epsilon = epsilon}, result.runs,
                                                random_, partOf(progress, at, epsilons.size()));
      for (const std::uint32_t theta : thetas) record("ladder", theta, epsilon, error);
      result.duels.push_back({"l1", epsilon, error.l1.mean});
      result.duels.push_back({"ks", epsilon, error.ks.mean});
    }
  }

  void runTser(std::uint32_t theta) {
    summary_.projected = projected("tser", ProjectionMethod::tser, theta).triangleHistogram;
    for (const auto& [name, method] : {std::pair{"tser-cumulative", ReleaseMethod::tserCumulative},
                                       std::pair{"tser-histogram", ReleaseMethod::tserHistogram}}) {
      for (const double epsilon : epsilons) {
        const ReleaseError error =
            mechanismError(summary_, {method, epsilon, theta}, result.runs, random_);
        record(name, theta, epsilon, error);
        for (Duel& duel : result.duels) {
          const double mean = (duel.measure == "l1" ? error.l1 : error.ks).mean;
          if (duel.epsilon != epsilon || (!duel.rival.empty() && duel.rivalError <= mean)) continue;
          duel = {duel.measure, epsilon, duel.ladder, name, theta, mean, duel.ladder <= mean};
        }
      }
    }
  }

  void runNodeMethod(const char* name, ProjectionMethod method, std::uint32_t lambda) {
    const Histogram bounded = nodeTriangleHistogram(projected(name, method, lambda).graph);
    for (const double epsilon : epsilons) {
      if (lambda != result.theta && epsilon != 1) continue;
      const auto draw = [&] { return nodeRelease(bounded, lambda, epsilon, random_); };
      record(name, lambda, epsilon, measureError(nodeHistogram_, result.runs, draw));
    }
  }

  TriangleExperiments result;
  std::vector<std::uint32_t> thetas;

 private:
  static Progress partOf(const Progress& progress, double part, double parts) {
    return progress.part(part / parts, (part + 1) / parts);
  }

  Projection projected(const char* name, ProjectionMethod method, std::uint32_t theta) {
    Projection projection = project(graph_, {method, theta}, random_);
    result.findings.push_back(
        {"retention", "theta", static_cast<double>(theta), name, spreadOf({projection.retention})});
    return projection;
  }

  void record(const char* method, std::uint32_t theta, double epsilon, const ReleaseError& error) {
    const auto add = [&](const char* varied, double at) {
      result.findings.push_back({"l1", varied, at, method, error.l1});
      result.findings.push_back({"ks", varied, at, method, error.ks});
    };
    if (theta == result.theta) add("epsilon", epsilon);
    if (epsilon == 1) add("theta", theta);
  }

  const Graph& graph_;
  Random random_;
  GraphSummary summary_;
  Histogram nodeHistogram_;
};

}  // namespace

TriangleExperiments triangleExperiments(const Graph& graph,
                                        const TriangleExperimentOptions& options, Random& random,
                                        const Progress& progress) {
  if (graph.edgeCount() == 0) throw InputError("The graph has no edges to experiment on.");
  Study study(graph, options.runs, random);
  study.runLadder(progress.part(0, 0.5));
  double done = 0;
  for (const std::uint32_t theta : study.thetas) {
    study.runTser(theta);
    study.runNodeMethod("dl", ProjectionMethod::dl, theta);
    study.runNodeMethod("ba", ProjectionMethod::ba, theta);
    progress(0.5 + 0.5 * ++done / static_cast<double>(study.thetas.size()));
  }
  return std::move(study.result);
}

}  // namespace graphveil
