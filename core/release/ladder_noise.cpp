// Draws ladder noise exactly, with big integers and no largest value.
//
// As x^rank = (1 − x)·Σ xᵏ over k ≥ rank, it is enough to draw k with weight N(R(k))·xᵏ, where N(R)
// counts the whole points within L1 distance R, and then one of those points uniformly.
//
// N(R(k)) is a polynomial in k of degree 2d, so it equals Σᵢ cᵢ·binom(k, i), where cᵢ is its i-th
// finite difference at 0. No cᵢ is negative: R(k) = Δ·binom(k, 1) + 2·binom(k, 2), N has no
// negative coefficient, and sums and products of such polynomials have none in this basis. And Σₖ
// binom(k, i)·xᵏ = xⁱ/(1 − x)ⁱ⁺¹. So k is a finite mixture of negative binomials: draw i with
// weight cᵢ·(x/(1 − x))ⁱ, which add up to Z, and let k be i plus i + 1 geometric draws.
#include "release/ladder_noise.h"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

namespace graphveil {
namespace {

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                          boost::multiprecision::et_off>;

Big below(const Big& bound, Random& random) {
  const std::size_t bits = msb(bound) + 1;
  std::vector<std::uint32_t> words((bits + 31) / 32);
  Big value;
  do {
    for (std::uint32_t& word : words) word = random.bits32();
    words[0] >>= 32 * words.size() - bits;
    import_bits(value, words.begin(), words.end());
  } while (value >= bound);
  return value;
}

/// An index, with probability in proportion to its weight, given the weights' running totals.
std::uint32_t pick(const std::vector<Big>& totals, Random& random) {
  const Big ticket = below(totals.back(), random);
  return std::upper_bound(totals.begin(), totals.end(), ticket) - totals.begin();
}

double logOf(const Big& value) {
  if (value == 0) return -HUGE_VAL;
  const std::size_t dropped = std::max<std::size_t>(msb(value), 62) - 62;
  const auto leading = static_cast<double>((value >> dropped).convert_to<std::uint64_t>());
  return std::log(leading) + static_cast<double>(dropped) * std::numbers::ln2;
}

Big reach(std::uint32_t firstRung, std::int64_t rungs) {
  return (Big(rungs) + firstRung - 1) * rungs;
}

/// Entry i counts the points of the L1 ball with at most i coordinates other than zero. There are
/// 2ⁱ·binom(d, i)·binom(R, i) with exactly i, and the last entry is N(R).
std::vector<Big> ballTotals(std::uint32_t dimensions, const Big& radius) {
  std::vector<Big> totals{1};
  totals.reserve(dimensions + 1);
  Big term = 1;
  for (std::uint32_t i = 1; i <= dimensions; ++i) {
    term *= (radius - (i - 1)) * (2 * (dimensions - i + 1));
    term /= i * i;
    totals.push_back(totals.back() + term);
  }
  return totals;
}

}  // namespace

struct LadderNoise::Weights {
  std::vector<Big> totals;  // running totals of cᵢ·(x/(1 − x))ⁱ, times a common denominator
  double logNormaliser = 0;
};

LadderNoise::LadderNoise(std::uint32_t dimensions, std::uint32_t firstRung, Decay decay)
    : dimensions_(dimensions), firstRung_(firstRung), decay_(decay) {
  const std::uint32_t degree = 2 * dimensions;
  std::vector<Big> terms;
  terms.reserve(degree + 1);
  for (std::uint32_t k = 0; k <= degree; ++k) {
    terms.push_back(std::move(ballTotals(dimensions, reach(firstRung, k)).back()));
  }
  for (std::uint32_t order = 1; order <= degree; ++order) {
    for (std::uint32_t at = degree; at >= order; --at) terms[at] -= terms[at - 1];
  }

  // With x = heads / (heads + tails), the weight cᵢ·headsⁱ·tails^(2d − i) is a whole number.
  const std::uint32_t heads = decay.numerator();
  const Big tails = (Big(1) << decay.bits()) - heads;
  Big power = 1;
  for (std::uint32_t i = 0; i < degree; ++i) power *= tails;
  const double logDenominator = logOf(power);
  for (std::uint32_t i = 0; i <= degree; ++i) {
    terms[i] *= power;
    if (i > 0) terms[i] += terms[i - 1];
    power /= tails;
    power *= heads;
  }
  const double logNormaliser = logOf(terms.back()) - logDenominator;
  weights_ = std::make_shared<const Weights>(Weights{std::move(terms), logNormaliser});
}

std::vector<double> LadderNoise::addedTo(std::vector<double> centre, Random& random) const {
  const std::uint32_t component = pick(weights_->totals, random);
  std::int64_t rungs = component;
  for (std::uint32_t i = 0; i <= component; ++i) rungs += decay_.geometric(random);
  const Big radius = reach(firstRung_, rungs);

  // A uniform point of the ball: how many coordinates move and which, then their sizes as the gaps
  // in a uniform subset of 1..R, then their signs.
  const std::uint32_t moved = pick(ballTotals(dimensions_, radius), random);
  std::vector<std::uint32_t> coordinates(dimensions_);
  std::iota(coordinates.begin(), coordinates.end(), 0);
  random.shuffle(coordinates);
  std::set<Big> cuts;
  while (cuts.size() < moved) cuts.insert(below(radius, random) + 1);
  Big previous = 0;
  auto coordinate = coordinates.begin();
  for (const Big& cut : cuts) {
    double& value = centre[*coordinate++];
    const Big step = random.below(2) == 0 ? cut - previous : previous - cut;
    value = (step + static_cast<std::int64_t>(value)).convert_to<double>();
    previous = cut;
  }
  return centre;
}

double LadderNoise::logProbability(double distance) const {
  const double linear = firstRung_ - 1.0;
  double rank = std::floor((std::sqrt(linear * linear + 4 * distance) - linear) / 2);
  while (rank * (rank + linear) < distance) ++rank;
  return -decay_.rate() * rank - weights_->logNormaliser;
}

double LadderNoise::deviation() const {
  // The mean of k, from that of i. A coordinate of a ball has variance near 2R²/((d + 1)(d + 2)).
  const std::vector<Big>& totals = weights_->totals;
  double meanComponent = 0;
  for (const Big& total : totals)
    meanComponent += 1 - std::exp(logOf(total) - logOf(totals.back()));
  const double x = decay_.ratio();
  const double rungs = (meanComponent + x) / (1 - x);
  const double variance = (meanComponent + 1) * x / (1 - x) / (1 - x);
  const double radius = rungs * (rungs + firstRung_ - 1) + variance;
  const double slope = 2 * rungs + firstRung_ - 1;
  const double meanSquare = radius * radius + slope * slope * variance;
  return std::sqrt(2 * meanSquare / (dimensions_ + 1) / (dimensions_ + 2));
}

}  // namespace graphveil
