#include <doctest/doctest.h>

#include <cstdlib>
#include <numeric>

#include "anonymize/degree/grouping.h"
#include "anonymize/degree/lower_bound.h"
#include "graph/editable_graph.h"
#include "support.h"

namespace graphveil {
namespace {

/// The least total of `price(change)`, by trying every cut and every target.
template <class Price>
std::int64_t plainLeast(std::vector<std::uint32_t> values, std::uint32_t k, Price price) {
  std::ranges::sort(values);
  std::vector<std::int64_t> least(values.size() + 1, unaffordable);
  least[0] = 0;
  for (std::size_t from = 0; from < values.size(); ++from) {
    for (std::int64_t target = values[from]; target <= values.back(); ++target) {
      std::int64_t cost = least[from];
      for (std::size_t to = from + 1; to <= values.size() && cost < unaffordable; ++to) {
        cost += price(target - values[to - 1]);
        if (to - from >= k) least[to] = std::min(least[to], cost);
      }
    }
  }
  return least.back();
}

std::vector<std::uint32_t> skewedValues(Random& random) {
  std::vector<std::uint32_t> values(6 + random.below(50));
  for (std::uint32_t& value : values) value = 30 / (1 + random.below(30));
  return values;
}

}  // namespace

TEST_CASE("the least rises are anonymous and match a plain search") {
  Random random = Random::seeded(1);
  for (int run = 0; run < 150; ++run) {
    std::vector<std::uint32_t> values = skewedValues(random);
    const std::uint32_t k = 2 + random.below(5);
    const std::vector<std::uint32_t> rises = leastRises(values, k);
    CHECK(std::reduce(rises.begin(), rises.end()) == plainLeast(values, k, [](std::int64_t change) {
            return change < 0 ? unaffordable : change;
          }));
    std::ranges::transform(values, rises, values.begin(), std::plus());
    for (const std::uint32_t holders : censusOf(values)) CHECK((holders == 0 || holders >= k));
  }
}

TEST_CASE("the planned census is the cheapest at its prices") {
  Random random = Random::seeded(2);
  for (int run = 0; run < 150; ++run) {
    std::vector<std::uint32_t> values = skewedValues(random);
    const std::uint32_t k = 2 + random.below(5);
    const Prices prices{1 + random.below(8), 1 + random.below(8), 1 + random.below(8)};
    const auto price = [&](std::int64_t change) -> std::int64_t {
      const std::int64_t steps = std::abs(change);
      if (steps == 0) return 0;
      return (change > 0 ? prices.firstUp : prices.firstDown) +
             Prices::step * (steps - 1 + std::max<std::int64_t>(0, steps - prices.hubFrom));
    };
    const Census census = anonymousCensus(censusOf(values), k, prices);
    std::ranges::sort(values);
    std::int64_t cost = 0;
    auto value = values.begin();
    for (std::int64_t degree = 0; degree < std::ssize(census); ++degree) {
      CHECK((census[degree] == 0 || census[degree] >= k));
      for (std::uint32_t left = census[degree]; left > 0; --left) cost += price(degree - *value++);
    }
    CHECK(cost == plainLeast(values, k, price));
  }
}

TEST_CASE("the lower bound is the larger of the sum bound and the hub bound") {
  Random random = Random::seeded(3);
  int hubBoundWins = 0;
  for (int run = 0; run < 40; ++run) {
    std::vector<Edge> edges;
    for (Node node = 1; node < 30; ++node)
      edges.push_back({node, random.below(1 + random.below(3))});
    const Graph graph(30, edges);
    const std::uint32_t k = 2 + random.below(4);
    std::vector<std::int64_t> excess;
    for (std::int64_t tau = 0; tau <= 15; ++tau) {
      excess.push_back(plainLeast(degrees(graph), k, [tau](std::int64_t change) {
        return std::max<std::int64_t>(0, std::abs(change) - tau);
      }));
    }
    std::int64_t hubBound = 0;
    for (std::int64_t hubs = 1; hubs <= 30; ++hubs) {
      std::int64_t least = unaffordable;
      for (std::int64_t tau = 0; tau <= 15; ++tau)
        least = std::min(least, hubs * tau + excess[tau]);
      hubBound = std::max(hubBound, least - hubs * (hubs - 1) / 2);
    }
    const std::int64_t sumBound = (excess[0] + 1) / 2;
    CHECK(editLowerBound(graph, k) == std::max(hubBound, sumBound));
    hubBoundWins += hubBound > sumBound ? 1 : 0;
  }
  CHECK(hubBoundWins > 20);
}

TEST_CASE("an editable graph follows any run of toggles") {
  Random random = Random::seeded(4);
  const Graph original = testing::randomGraph(8, 0.5, random);
  EditableGraph editable(original);
  Graph expected = original;
  for (int run = 0; run < 200; ++run) {
    const Node u = random.below(8);
    const Node v = (u + 1 + random.below(7)) % 8;
    REQUIRE(editable.hasEdge(u, v) == expected.hasEdge(u, v));
    (editable.*(expected.hasEdge(u, v) ? &EditableGraph::remove : &EditableGraph::add))(u, v);
    expected = toggled(expected, {u, v});
    CHECK(editable.degrees() == degrees(expected));
    CHECK(std::ranges::is_permutation(editable.edited().edges(), expected.edges()));
    const auto kept = std::ranges::count_if(
        expected.edges(), [&](Edge edge) { return original.hasEdge(edge.u, edge.v); });
    CHECK(editable.editCount() == original.edgeCount() + expected.edgeCount() - 2 * kept);
  }
}

}  // namespace graphveil
