// The ladder's exact privacy loss, and broken ladders to show that this check can fail.
#include "release/ladder.h"

#include <doctest/doctest.h>

#include <functional>
#include <set>

#include "measure/common_neighbours.h"
#include "measure/triangles.h"
#include "support.h"

using namespace graphveil;
using namespace graphveil::testing;

namespace {

/// All that the mechanism reads of a graph: its histogram and C.
using World = std::pair<Histogram, std::uint32_t>;

World worldOf(const Graph& graph) {
  return {histogramOf(edgeTriangles(graph)), largestCommonNeighbours(graph).count};
}

/// Every kind of neighbouring graphs on up to six nodes, and books, which reach the bound.
const std::set<std::pair<World, World>>& neighbours() {
  static const auto all = [] {
    std::map<World, int> numbers;
    std::vector<std::map<World, int>::iterator> worlds;
    worlds.reserve(1 << 15);
    for (int mask = 0; mask < 1 << 15; ++mask) {
      worlds.push_back(numbers.emplace(worldOf(graphFromMask(6, mask)), numbers.size()).first);
    }
    std::set<std::pair<int, int>> seen;
    std::set<std::pair<World, World>> pairs;
    for (int mask = 0; mask < 1 << 15; ++mask) {
      for (int bit = 1; bit < 1 << 15; bit *= 2) {
        const auto [fewer, more] = std::pair{worlds[mask & ~bit], worlds[mask]};
        if ((mask & bit) != 0 && seen.emplace(fewer->second, more->second).second) {
          pairs.emplace(fewer->first, more->first);
        }
      }
    }
    std::vector<Edge> pages;
    for (Node page = 2; page < 40; ++page) {
      pages.insert(pages.end(), {{0, page}, {1, page}});
      const Graph book(40, pages);
      pairs.emplace(worldOf(book), worldOf(toggled(book, {0, 1})));
      pairs.emplace(worldOf(toggled(book, {0, page})), worldOf(book));
    }
    return pairs;
  }();
  return all;
}

using NoiseRule = std::function<LadderNoise(const LadderPlan&, std::uint32_t trueC, double noisyC)>;

LadderNoise soundNoise(const LadderPlan& plan, std::uint32_t trueC, double) {
  return {static_cast<std::uint32_t>(plan.blockEnds.size()), plan.sensitivity(trueC),
          plan.rungNoise};
}

/// The largest log-ratio of an output's probabilities, as a share of ε, given the noisy counts.
double worstLoss(double epsilon, std::optional<std::uint32_t> theta, const LadderDraw& counts,
                 const NoiseRule& rule) {
  const LadderPlan plan = planLadder(epsilon, theta, counts);
  std::map<std::pair<std::uint32_t, std::uint32_t>, double> furthest;
  for (const auto& [a, b] : neighbours()) {
    const double moved =
        l1Distance(blockSums(a.first, plan.blockEnds), blockSums(b.first, plan.blockEnds));
    for (const auto& key : {std::pair{a.second, b.second}, {b.second, a.second}}) {
      furthest[key] = std::max(furthest[key], moved);
    }
  }
  std::map<std::uint32_t, LadderNoise> noises;
  for (std::uint32_t c = 0; c < 40; ++c) noises.emplace(c, rule(plan, c, counts.secondLook));
  double worst = 0;
  for (const auto& [common, moved] : furthest) {
    const double ofCounts =
        plan.edgeNoise.rate() +
        (common.first != common.second ? plan.firstNoise.rate() + plan.secondNoise.rate() : 0);
    // A point at some distance from one centre is at most `moved` further from the other.
    for (int distance = 0; distance < 200; ++distance) {
      worst = std::max(worst, ofCounts + noises.at(common.first).logProbability(distance) -
                                  noises.at(common.second).logProbability(distance + moved));
    }
  }
  return worst / epsilon;
}

double worstLoss(const NoiseRule& rule) {
  double worst = 0;
  for (const double epsilon : {0.1, 1.0, 3.0, 12.0}) {
    for (const double noisyC : {-5, 3, 25}) {
      for (const double noisyEdges : {10, 100'000}) {
        worst = std::max(worst, worstLoss(epsilon, {}, {noisyEdges, noisyC, noisyC}, rule));
      }
      worst = std::max(worst, worstLoss(epsilon, 2, {60, noisyC, noisyC}, rule));
    }
  }
  return worst;
}

}  // namespace

TEST_CASE("one edge moves C by at most 1 and the block sums by at most the sensitivity") {
  CHECK(neighbours().size() > 300);
  for (const double noisyC : {0, 1, 2, 3, 5, 20}) {
    const LadderPlan plan = planLadder(1000, {}, {1000, noisyC, noisyC});  // a block for every bin
    double closest = HUGE_VAL;
    for (const auto& [fewer, more] : neighbours()) {
      REQUIRE(more.second - fewer.second <= 1);
      const double moved =
          l1Distance(blockSums(fewer.first, plan.blockEnds), blockSums(more.first, plan.blockEnds));
      closest = std::min(closest, plan.sensitivity(fewer.second) - moved);
    }
    CHECK(closest == 0);
  }
}

TEST_CASE("the exact privacy loss on all small neighbouring graphs is at most epsilon") {
  const double loss = worstLoss(soundNoise);
  CHECK(loss <= 1);
  CHECK(loss > 0.97);
}

TEST_CASE("broken ladders are caught") {
  const auto faster = [](double factor) {
    return [=](LadderPlan plan, std::uint32_t trueC, double) {
      plan.rungNoise = Decay(plan.rungNoise.rate() * factor);
      return soundNoise(plan, trueC, 0);
    };
  };
  CHECK(worstLoss(faster(2)) > 1.5);  // half the noise
  CHECK(worstLoss(faster(1.05)) > 1);
  CHECK(worstLoss([](const LadderPlan& plan, std::uint32_t, double noisyC) {
          return soundNoise(plan, static_cast<std::uint32_t>(std::max(noisyC, 0.0)), noisyC);
        }) > 1.5);
}

TEST_CASE("whole draws have the probabilities that the mechanism states") {
  // The mean of P'(y)/P(y) over draws from P is 1 only if both are what they claim to be.
  const Graph book = example("book").graph;
  const World a = worldOf(book);
  const World b = worldOf(toggled(book, {0, 2}));
  Ladder here(a.first, a.second, 2, {});
  Ladder there(b.first, b.second, 2, {});
  Random random = Random::seeded(1);
  double ratio = 0;
  for (int round = 0; round < 3000; ++round) {
    const LadderDraw draw = here.draw(random);
    const double loss = there.logProbability(draw) - here.logProbability(draw);
    REQUIRE(std::abs(loss) <= 2);
    ratio += std::exp(loss) / 3000;
  }
  CHECK(std::abs(ratio - 1) < 0.03);
}
