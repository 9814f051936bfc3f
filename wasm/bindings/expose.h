// Turns a core function into an API function, with its TypeScript declaration:
//
//   expose<&project>("project(graph, options, seed)", "Bounds the triangles on every edge.");
//
// A `Random&` parameter becomes an optional seed (the secure generator without one), and a
// `Progress` parameter an optional callback.
#pragma once

#include <emscripten/bind.h>

#include <tuple>

#include "graph/progress.h"
#include "marshal/from_js.h"
#include "marshal/to_js.h"
#include "marshal/typescript.h"
#include "random/random.h"

namespace graphveil {
namespace marshal {

struct Parameter {
  bool optional;
  std::string (*type)(Declarations&);
};

struct Function {
  std::string name;
  std::vector<std::string> parameterNames;
  const char* summary;
  std::vector<Parameter> parameters;
  std::string (*resultType)(Declarations&);
  val (*call)(const val& arguments, const std::vector<std::string>& names);
};

/// Fills in the names from `signature` and adds the function to the API.
void addFunction(std::string_view signature, Function function);

Random randomFromJs(const val& seed);
Progress progressFromJs(const val& listener);

template <class T>
auto argument(const val& value, const std::string& name) {
  if constexpr (std::is_same_v<T, Random>) {
    return randomFromJs(value);
  } else if constexpr (std::is_same_v<T, Progress>) {
    return progressFromJs(value);
  } else if constexpr (std::is_same_v<T, std::string_view>) {
    return textFromJs(value, name.c_str());
  } else {
    return fromJs<T>(value, name.c_str());
  }
}

template <class T>
Parameter parameter() {
  if constexpr (std::is_same_v<T, Random>) {
    return {true, typeOf<double>};
  } else if constexpr (std::is_same_v<T, Progress>) {
    return {true, [](Declarations&) -> std::string { return "((done: number) => void)"; }};
  } else if constexpr (std::is_same_v<T, std::string_view>) {
    return {false, [](Declarations&) -> std::string { return "string | Uint8Array"; }};
  } else if constexpr (std::is_aggregate_v<T>) {
    return {isOptions<T>, typeOf<T>};
  } else {
    return {isOptional<T>, typeOf<T>};
  }
}

template <auto function, class Result, class... Parameters>
Function describe(Result (*)(Parameters...)) {
  return {
      .parameters = {parameter<std::remove_cvref_t<Parameters>>()...},
      .resultType = typeOf<std::remove_cvref_t<Result>>,
      .call = [](const val& given, const std::vector<std::string>& names) {
        return [&]<std::size_t... at>(std::index_sequence<at...>) {
          std::tuple<decltype(argument<std::remove_cvref_t<Parameters>>(given, {}))...> arguments{
              argument<std::remove_cvref_t<Parameters>>(given[at], names[at])...};
          return toJs(function(std::get<at>(arguments)...));
        }(std::index_sequence_for<Parameters...>{});
      }};
}

}  // namespace marshal

template <auto function>
void expose(std::string_view signature, const char* summary) {
  marshal::Function description = marshal::describe<function>(function);
  description.summary = summary;
  marshal::addFunction(signature, std::move(description));
}

}  // namespace graphveil
