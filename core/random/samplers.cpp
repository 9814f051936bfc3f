#include "random/samplers.h"

#include <bit>
#include <cmath>

#include "graph/error.h"

namespace graphveil {
namespace {

/// Mean ½. Draws n with weight 2⁻ⁿ and keeps it with probability 1/n! (von Neumann's scheme).
std::uint32_t poissonHalf(Random& random) {
  while (true) {
    std::uint32_t count = 0;
    for (int run = 32; run == 32; count += run) run = std::countr_one(random.bits32());
    std::uint32_t factor = count;
    while (factor > 1 && random.below(factor) == 0) --factor;
    if (factor <= 1) return count;
  }
}

}  // namespace

void requireEpsilon(double epsilon) {
  // An exact draw tosses about 1/epsilon coins, and at 0.001 a release is all noise anyway.
  if (!(epsilon >= 0.001 && epsilon <= 1e6)) {
    throw InputError("epsilon must be from 0.001 to 1000000, but it is ", epsilon,
                     ". Smaller is more private; 1 is a common choice.");
  }
}

Decay::Decay(double rate) {
  if (!(rate >= 1e-8)) throw InputError("A privacy budget of ", rate, " is too small.");
  rate = std::min(rate, 660.0);              // so that x stays a normal double
  words_ = 1 + static_cast<int>(rate / 23);  // e^(−23) < 2⁻³², so the numerator fits one word
  // The extra 1 is far more than the error of exp, and of the sums that split a budget.
  numerator_ = static_cast<std::uint32_t>(std::ceil(std::ldexp(std::exp(-rate), bits()))) + 1;
}

double Decay::ratio() const {
  return std::ldexp(numerator_, -bits());
}

double Decay::rate() const {
  return -std::log(ratio());
}

std::int64_t Decay::geometric(Random& random) const {
  for (std::int64_t heads = 0;; ++heads) {
    for (int word = 1; word < words_; ++word) {
      if (random.bits32() != 0) return heads;
    }
    if (random.bits32() >= numerator_) return heads;
  }
}

std::int64_t Decay::twoSided(Random& random) const {
  const std::int64_t up = geometric(random);
  return up - geometric(random);
}

double Decay::logTwoSided(double k) const {
  return std::log((1 - ratio()) / (1 + ratio())) - rate() * std::abs(k);
}

std::uint64_t poisson(double mean, Random& random) {
  // Poisson counts add up, and one that is thinned by a coin is still Poisson.
  const double halves = std::floor(2 * mean);
  const auto share = static_cast<std::uint64_t>(std::ceil((2 * mean - halves) * 0x1p32));
  std::uint64_t count = 0;
  for (auto left = static_cast<std::uint64_t>(halves); left > 0; --left)
    count += poissonHalf(random);
  for (std::uint32_t left = poissonHalf(random); left > 0; --left) {
    if (random.bits32() < share) ++count;
  }
  return count;
}

double laplace(double scale, Random& random) {
  const double size = -scale * std::log(1 - random.unit());
  return random.bits32() % 2 == 0 ? size : -size;
}

}  // namespace graphveil
