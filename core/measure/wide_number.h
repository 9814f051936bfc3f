#pragma once

#include <cmath>

namespace graphveil {

/// A non-negative double with a second exponent. The shortest paths across a grid of 600 by 600
/// nodes already outnumber the largest double.
class WideNumber {
 public:
  WideNumber() = default;
  explicit WideNumber(double value, int exponent = 0) : mantissa_(value), exponent_(exponent) {
    if (mantissa_ < 0x1p256) return;
    mantissa_ *= 0x1p-256;
    exponent_ += 256;
  }

  explicit operator double() const { return inUnitsOf(0); }

  void operator+=(WideNumber other) {
    if (other.mantissa_ == 0) return;
    const int unit = mantissa_ == 0 || other.exponent_ > exponent_ ? other.exponent_ : exponent_;
    *this = WideNumber(inUnitsOf(unit) + other.inUnitsOf(unit), unit);
  }

  friend WideNumber operator*(WideNumber a, WideNumber b) {
    return WideNumber(a.mantissa_ * b.mantissa_, a.exponent_ + b.exponent_);
  }

  friend WideNumber operator/(double a, WideNumber b) {
    return WideNumber(a / b.mantissa_, -b.exponent_);
  }

 private:
  [[nodiscard]] double inUnitsOf(int exponent) const {
    return exponent == exponent_ ? mantissa_ : std::ldexp(mantissa_, exponent_ - exponent);
  }

  double mantissa_ = 0;
  int exponent_ = 0;
};

}  // namespace graphveil
