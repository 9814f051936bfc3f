#include "measure/stats.h"

#include "measure/betweenness.h"
#include "measure/paths.h"
#include "measure/triangles.h"

namespace graphveil {
namespace {

double clusteringOf(const Graph& graph, const std::vector<std::uint32_t>& trianglesByEdge) {
  const auto triangles = nodeTriangles(graph, trianglesByEdge);
  double sum = 0;
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    const double degree = graph.degree(node);
    if (degree > 1) sum += triangles[node] / (degree * (degree - 1) / 2);
  }
  return sum / std::max(graph.nodeCount(), 1U);
}

std::uint32_t largestValue(const Histogram& histogram) {
  return histogram.empty() ? 0 : histogram.size() - 1;
}

}  // namespace

double meanClustering(const Graph& graph) {
  return clusteringOf(graph, edgeTriangles(graph));
}

Stats stats(const Graph& graph, const StatsOptions& options, const Progress& progress) {
  const auto byEdge = edgeTriangles(graph);
  Stats result{.nodes = graph.nodeCount(),
               .edges = graph.edgeCount(),
               .meanDegree = 2.0 * graph.edgeCount() / std::max(graph.nodeCount(), 1U),
               .degreeHistogram = histogramOf(degrees(graph)),
               .triangles = totalTriangles(byEdge),
               .triangleHistogram = histogramOf(byEdge),
               .clustering = clusteringOf(graph, byEdge)};
  result.maxDegree = largestValue(result.degreeHistogram);
  result.maxEdgeTriangles = largestValue(result.triangleHistogram);
  result.meanEdgeTriangles = 3 * static_cast<double>(result.triangles) / std::max(result.edges, 1U);

  const double pathsShare = options.betweenness ? 0.05 : 0.99;
  if (options.paths) result.meanPath = meanPath(graph, progress.part(0, pathsShare));
  if (options.betweenness) {
    const auto scores = betweenness(graph, progress.part(pathsShare, 0.99));
    const auto highest = std::ranges::max_element(scores);
    result.maxBetweenness = scores.empty() ? 0 : *highest;
    if (!scores.empty()) result.mostBetween = highest - scores.begin();
  }
  progress(1);
  return result;
}

}  // namespace graphveil
