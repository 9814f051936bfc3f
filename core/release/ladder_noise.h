#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "random/samplers.h"

namespace graphveil {

/// Noise on d whole numbers. Rung k is Δ + 2k wide, so k rungs reach R(k) = k·Δ + k·(k − 1). The
/// rank of a point z of ℤᵈ is the least k with ‖z‖₁ ≤ R(k), and z has probability x^rank / Z.
class LadderNoise {
 public:
  LadderNoise(std::uint32_t dimensions, std::uint32_t firstRung, Decay decay);

  /// `centre`, whole numbers, plus one exact draw. Only the finished sums are rounded to doubles.
  std::vector<double> addedTo(std::vector<double> centre, Random& random) const;

  /// Of any one point whose L1 length is `distance`.
  [[nodiscard]] double logProbability(double distance) const;

  /// The standard deviation of one coordinate, nearly.
  [[nodiscard]] double deviation() const;

 private:
  struct Weights;

  std::uint32_t dimensions_;
  std::uint32_t firstRung_;
  Decay decay_;
  std::shared_ptr<const Weights> weights_;
};

}  // namespace graphveil
