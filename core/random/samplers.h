// Noise. All but `laplace` are exact: they turn random bits into whole numbers with no
// floating-point step and no cut-off, so neighbouring inputs can give the same outputs (Mironov
// 2012 shows why they must).
#pragma once

#include <cstdint>

#include "random/random.h"

namespace graphveil {

/// Throws unless `epsilon` is a privacy budget that the samplers can spend.
void requireEpsilon(double epsilon);

/// A ratio x = numerator / 2^bits with e^(−rate) ≤ x < 1, so that noise which falls off as xᵏ loses
/// at most `rate` of privacy for each step. Rounding only ever adds noise.
class Decay {
 public:
  explicit Decay(double rate);

  [[nodiscard]] std::uint32_t numerator() const { return numerator_; }
  [[nodiscard]] int bits() const { return 32 * words_; }
  [[nodiscard]] double ratio() const;
  /// −log x, a little under the rate that was asked for.
  [[nodiscard]] double rate() const;

  /// k ≥ 0, with probability (1 − x)·xᵏ.
  std::int64_t geometric(Random& random) const;

  /// Any whole k, with probability (1 − x)/(1 + x)·x^|k|.
  std::int64_t twoSided(Random& random) const;

  /// Of `twoSided` giving `k`.
  [[nodiscard]] double logTwoSided(double k) const;

 private:
  std::uint32_t numerator_;
  int words_;
};

/// A Poisson count whose mean is `mean`, rounded up to a multiple of 2⁻³³. Takes time linear in it.
std::uint64_t poisson(double mean, Random& random);

/// Floating-point Laplace noise, for the papers' releases. Not exact, so not for private ones.
double laplace(double scale, Random& random);

}  // namespace graphveil
