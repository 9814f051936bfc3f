#include "random/random.h"

#include <sys/random.h>
#include <unistd.h>

#include <stdexcept>

namespace graphveil {

Random Random::seeded(std::uint64_t seed) {
  Random random;
  random.engine_.emplace(seed);
  return random;
}

Random Random::fork() {
  std::array<std::uint32_t, 8> words{};
  for (std::uint32_t& word : words) word = bits32();
  std::seed_seq seed(words.begin(), words.end());
  Random random;
  random.engine_.emplace(seed);
  return random;
}

void Random::refill() {
  if (engine_) {
    for (std::size_t at = 0; at < buffer_.size(); at += 2) {
      const std::uint64_t word = (*engine_)();
      buffer_[at] = static_cast<std::uint32_t>(word);
      buffer_[at + 1] = word >> 32;
    }
  } else if (getentropy(buffer_.data(), sizeof buffer_) != 0) {
    throw std::runtime_error("The secure random generator is not available.");
  }
  used_ = 0;
}

}  // namespace graphveil
