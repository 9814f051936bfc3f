// Each sampler against its exact distribution, worked out here from the definition.
#include <doctest/doctest.h>

#include "chi_square.h"
#include "graph/error.h"
#include "release/ladder_noise.h"

using namespace graphveil;
using namespace graphveil::testing;

namespace {

using Point = std::vector<double>;

/// The chance of each point near the origin, in up to three dimensions.
std::map<Point, double> ladderChances(std::uint32_t dimensions, int firstRung, double ratio) {
  const auto weightAt = [&](int distance) {
    double weight = 1;
    for (int rung = firstRung; distance > 0; distance -= rung, rung += 2) weight *= ratio;
    return weight;
  };
  double total = 1;
  for (int r = 1; r < 3000; ++r) {
    total += weightAt(r) * (dimensions == 1 ? 2 : dimensions == 2 ? 4 * r : 4 * r * r + 2);
  }
  std::map<Point, double> chances;
  for (int code = 0; code < std::pow(15, dimensions); ++code) {
    Point point;
    int distance = 0;
    for (int rest = code; point.size() < dimensions; rest /= 15) {
      point.push_back(rest % 15 - 7);
      distance += std::abs(rest % 15 - 7);
    }
    chances[point] = weightAt(distance) / total;
  }
  return chances;
}

}  // namespace

TEST_CASE("a decay is never faster than asked, never certain and never zero") {
  for (const double rate : {2e-5, 0.001, 0.02, 0.7, 5.0, 23.0, 100.0, 1e6}) {
    CHECK(Decay(rate).rate() < rate);
    CHECK(Decay(rate).rate() > 0.97 * std::min(rate, 650.0));
  }
  CHECK_THROWS_AS(Decay(0), InputError);
}

TEST_CASE("two-sided geometric, Poisson and Laplace noise have their distributions") {
  Random random = Random::seeded(1);
  const Decay decay(0.4);
  std::map<double, double> twoSided;
  std::map<double, double> counts;
  std::map<double, double> units;
  for (int k = -30; k <= 30; ++k) {
    twoSided[k] = std::tanh(0.2) * std::exp(-0.4 * std::abs(k));
    CHECK(std::exp(decay.logTwoSided(k)) == doctest::Approx(twoSided[k]).scale(0));
    if (k >= 0) counts[k] = std::exp(-2.8) * std::pow(2.8, k) / std::tgamma(k + 1);
    units[k] = std::abs(std::exp(-std::abs(k) / 3.0) - std::exp(-std::abs(k + 1) / 3.0)) / 2;
  }
  CHECK(chiSquareExcess(twoSided, 50'000, [&] { return 1.0 * decay.twoSided(random); }) < 4);
  CHECK(chiSquareExcess(counts, 50'000, [&] { return 1.0 * poisson(2.8, random); }) < 4);
  CHECK(chiSquareExcess(units, 50'000, [&] { return std::floor(laplace(3, random)); }) < 4);
  CHECK(chiSquareExcess(counts, 50'000, [&] { return 1.0 * poisson(2.7, random); }) > 10);
}

TEST_CASE("ladder noise has its exact distribution, and a slightly wrong one is noticed") {
  Random random = Random::seeded(2);
  for (const auto& [dimensions, firstRung, rate] :
       {std::tuple{1U, 3, 0.7}, {2U, 1, 1.6}, {2U, 4, 2.0}, {3U, 2, 3.0}}) {
    const LadderNoise noise(dimensions, firstRung, Decay(rate));
    const auto chances = ladderChances(dimensions, firstRung, Decay(rate).ratio());
    for (const auto& [point, chance] : chances) {
      double distance = 0;
      for (const double coordinate : point) distance += std::abs(coordinate);
      REQUIRE(noise.logProbability(distance) == doctest::Approx(std::log(chance)).epsilon(1e-9));
    }
    const Point origin(dimensions);
    CHECK(chiSquareExcess(chances, 20'000, [&] { return noise.addedTo(origin, random); }) < 4);
    const LadderNoise wrong(dimensions, firstRung, Decay(rate * 1.2));
    CHECK(chiSquareExcess(chances, 10'000, [&] { return wrong.addedTo(origin, random); }) > 4);
  }
}

TEST_CASE("ladder noise keeps its scale and its last bit where doubles and 32 bits overflow") {
  Random random = Random::seeded(3);
  const LadderNoise noise(64, 20'000'000, Decay(0.05));  // N(R) is near 10⁶¹⁰, and R near 2³⁵
  double squares = 0;
  double odd = 0;
  for (int draw = 0; draw < 50; ++draw) {
    for (const double value : noise.addedTo(Point(64), random)) {
      squares += value * value / 3200;
      odd += std::abs(std::fmod(value, 2)) / 3200;
    }
  }
  CHECK(std::sqrt(squares) / noise.deviation() == doctest::Approx(1).epsilon(0.05));
  CHECK(std::abs(odd - 0.5) < 0.04);
  CHECK(std::isfinite(noise.logProbability(1e15)));
}
