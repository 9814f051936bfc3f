// Returns outlines that stay comparable after a defence. Defences bend degrees but mostly keep
// their order, so known values move to the published ones of the same quantile. The seeds then show
// how well each value has survived.
#include "attack/resemblance.h"

#include <algorithm>
#include <cmath>

#include "attack/result.h"

namespace graphveil {
namespace {

std::vector<Outline> outlinesOf(const Graph& graph) {
  std::vector<Outline> outlines(graph.nodeCount());
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    outlines[node].size = std::sqrt(static_cast<float>(graph.degree(node) + 1));
    const float root = std::sqrt(outlines[node].size);
    for (const Node other : graph.neighbours(node)) {
      outlines[other].friendsSize += root / static_cast<float>(graph.degree(other));
    }
  }
  return outlines;
}

std::vector<float> sortedValues(const std::vector<Outline>& outlines, float Outline::* field) {
  std::vector<float> values(outlines.size());
  std::ranges::transform(outlines, values.begin(), field);
  std::ranges::sort(values);
  return values;
}

void matchQuantiles(Resemblance& both, float Outline::* field) {
  const std::vector<float> from = sortedValues(both.known, field);
  const std::vector<float> to = sortedValues(both.published, field);
  for (Outline& outline : both.known) {
    const auto [first, last] = std::ranges::equal_range(from, outline.*field);
    const std::uint64_t twiceRank = (first - from.begin()) + (last - from.begin());
    outline.*field = to[twiceRank * to.size() / 2 / from.size()];
  }
}

float medianGap(const Resemblance& both, const std::vector<Node>& seeds,
                float (*gap)(Outline, Outline)) {
  std::vector<float> gaps;
  for (Node node = 0; node < seeds.size(); ++node) {
    if (seeds[node] != nobody) gaps.push_back(gap(both.known[node], both.published[seeds[node]]));
  }
  std::ranges::sort(gaps);
  return gaps[gaps.size() / 2];
}

}  // namespace

Resemblance resemblanceOf(const Graph& known, const Graph& published,
                          const std::vector<Node>& seeds) {
  Resemblance both{outlinesOf(known), outlinesOf(published)};
  matchQuantiles(both, &Outline::size);
  matchQuantiles(both, &Outline::friendsSize);
  both.sizeWeight = 0.05F / (1 + 0.3F * medianGap(both, seeds, Resemblance::sizeGap));
  both.friendsWeight = 0.1F / (1 + medianGap(both, seeds, Resemblance::friendsGap));
  return both;
}

}  // namespace graphveil
