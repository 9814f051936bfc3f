#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <utility>

namespace graphveil {

/// A source of random bits. It stands in for the standard distributions and std::shuffle, which
/// give different results natively and in WebAssembly.
class Random {
 public:
  /// The operating system's or browser's cryptographic generator: the only one fit for a release.
  static Random secure() { return {}; }

  /// Replayable, and so never private.
  static Random seeded(std::uint64_t seed);

  Random(Random&&) = default;
  Random& operator=(Random&&) = default;
  Random(const Random&) = delete;
  Random& operator=(const Random&) = delete;
  ~Random() = default;

  [[nodiscard]] bool isSecure() const { return !engine_; }

  /// A fast generator seeded from this one, for search heuristics. Never for noise or node numbers.
  Random fork();

  std::uint32_t bits32() {
    if (used_ == buffer_.size()) refill();
    return buffer_[used_++];
  }

  std::uint64_t bits64() {
    const std::uint64_t high = bits32();
    return high << 32 | bits32();
  }

  /// Exactly uniform on 0 .. bound − 1 (Lemire 2019).
  std::uint32_t below(std::uint32_t bound) {
    while (true) {
      const std::uint64_t product = std::uint64_t{bits32()} * bound;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= bound || low >= (0U - bound) % bound) return product >> 32;
    }
  }

  /// Uniform on [0, 1), in steps of 2⁻⁵³.
  double unit() { return static_cast<double>(bits64() >> 11) * 0x1p-53; }

  template <class Items>
  void shuffle(Items&& items) {
    for (std::uint32_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  Random() = default;
  void refill();

  std::optional<std::mt19937_64> engine_;
  std::array<std::uint32_t, 64> buffer_{};  // 256 bytes, the most that getentropy gives at once
  std::size_t used_ = buffer_.size();
};

}  // namespace graphveil
