// Stands in for wasm/bindings/expose.h, so that the same bindings fill the native driver's table.
#pragma once

#include <functional>
#include <map>
#include <tuple>

#include "graph/progress.h"
#include "json.h"
#include "random/random.h"

#define EMSCRIPTEN_BINDINGS(name)               \
  static void bindings();                       \
  static const bool bound = (bindings(), true); \
  static void bindings()

namespace graphveil {
namespace driver {

/// A call with its arguments converted. It returns its result only if asked to.
using Call = std::function<json::value(bool withResult)>;

std::map<std::string, Call (*)(json::array)>& functions();

/// What is kept of an argument from one call to the next.
template <class T>
auto stored(const json::value& value) {
  if constexpr (std::is_same_v<T, Random>) {
    return fromJson<std::uint64_t>(value);
  } else if constexpr (std::is_same_v<T, Progress>) {
    return Progress{};
  } else if constexpr (std::is_same_v<T, std::string_view>) {
    return fromJson<std::string>(value);
  } else {
    return fromJson<T>(value);
  }
}

template <class T, class Stored>
decltype(auto) passed(Stored& value, Random& random) {
  if constexpr (std::is_same_v<T, Random>) {
    return random = Random::seeded(value);
  } else {
    return (value);
  }
}

template <class Result, class... Parameters>
Call prepare(Result (*function)(Parameters...), json::array given) {
  given.resize(sizeof...(Parameters));
  return [&]<std::size_t... at>(std::index_sequence<at...>) -> Call {
    std::tuple arguments{stored<std::remove_cvref_t<Parameters>>(given[at])...};
    return [=](bool withResult) mutable {
      [[maybe_unused]] Random random = Random::secure();
      const auto& result =
          function(passed<std::remove_cvref_t<Parameters>>(std::get<at>(arguments), random)...);
      return withResult ? toJson(result) : json::value();
    };
  }(std::index_sequence_for<Parameters...>{});
}

}  // namespace driver

template <auto function>
void expose(std::string_view signature, const char* /*summary*/) {
  driver::functions()[std::string(signature.substr(0, signature.find('(')))] =
      [](boost::json::array given) { return driver::prepare(function, std::move(given)); };
}

}  // namespace graphveil
