// Browsers start each WebAssembly function as quickly compiled code, two or three times slower, and
// switch to optimised code only at its next call. A long loop that is entered once never gets the
// switch. So a hot loop goes through `hotLoop`, or calls a function marked [[gnu::noinline]].
#pragma once

#include <algorithm>
#include <cstdint>

namespace graphveil {

template <class Body>
[[gnu::noinline]] void runStretch(std::uint32_t from, std::uint32_t to, Body body) {
  for (std::uint32_t at = from; at < to; ++at) body(at);
}

/// Calls `body(0)` to `body(count − 1)` in order, a stretch at a time.
template <class Body>
void hotLoop(std::uint32_t count, Body body) {
  constexpr std::uint32_t stretch = 256;
  for (std::uint32_t from = 0; from < count; from += stretch) {
    runStretch(from, std::min(from + stretch, count), body);
  }
}

}  // namespace graphveil
