#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace graphveil {

/// Sums weights under keys from 0 to `keyCount` − 1, and empties in time proportional to the keys
/// that were used.
class Tally {
 public:
  struct Vote {
    std::uint32_t key;
    std::uint32_t weight;  // at least 1
  };

  explicit Tally(std::uint32_t keyCount) : sums_(keyCount), keys_(keyCount + 1) {}

  /// Adds `voteOf(item)` for each item.
  template <class Items, class VoteOf>
  void addEach(const Items& items, VoteOf voteOf) {
    std::uint32_t* const sums = sums_.data();
    std::uint32_t* end = keys_.data() + used_;
    for (const auto& item : items) {
      const Vote vote = voteOf(item);
      // Whether a key is new cannot be predicted, so it is written either way.
      *end = vote.key;
      end += sums[vote.key] == 0;
      sums[vote.key] += vote.weight;
    }
    used_ = end - keys_.data();
  }

  [[nodiscard]] std::uint32_t operator[](std::uint32_t key) const { return sums_[key]; }

  /// Calls `visit(key, sum)` for each key used, in order of first use, and empties the tally.
  template <class Visit>
  void drain(Visit visit) {
    for (const std::uint32_t key : std::span(keys_).first(std::exchange(used_, 0))) {
      visit(key, std::exchange(sums_[key], 0));
    }
  }

 private:
  std::vector<std::uint32_t> sums_;
  std::vector<std::uint32_t> keys_;
  std::size_t used_ = 0;
};

}  // namespace graphveil
