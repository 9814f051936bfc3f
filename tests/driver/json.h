// Core values as JSON, in the shapes that the JavaScript API gives them.
#pragma once

#include <boost/json/value.hpp>
#include <boost/json/value_to.hpp>

#include "marshal/shapes.h"

namespace graphveil::driver {

namespace json = boost::json;
using namespace marshal;

/// Large inputs are given as `{"file": path}`. A graph's file is an edge list.
std::string textInFile(const json::value& reference);
Graph graphInFile(const json::value& reference);

template <class T>
T fromJson(const json::value& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    return json::value_to<T>(value);
  } else if constexpr (std::is_enum_v<T>) {
    const auto names = enumNames<T>();
    const auto found = std::ranges::find(names, fromJson<std::string>(value));
    return magic_enum::enum_values<T>().at(found - names.begin());
  } else if constexpr (std::is_same_v<T, std::string>) {
    return value.is_object() ? textInFile(value) : std::string(value.as_string());
  } else if constexpr (std::is_same_v<T, Graph>) {
    if (value.as_object().contains("file")) return graphInFile(value);
    return {fromJson<Node>(value.at("nodeCount")), fromJson<std::vector<Edge>>(value.at("edges"))};
  } else if constexpr (isOptional<T>) {
    return value.is_null() ? T{} : T{fromJson<typename T::value_type>(value)};
  } else if constexpr (std::is_same_v<T, std::vector<Edge>>) {
    const auto ends = fromJson<std::vector<Node>>(value);
    T edges;
    for (std::size_t at = 0; at < ends.size(); at += 2)
      edges.push_back({ends[at], ends.at(at + 1)});
    return edges;
  } else if constexpr (isVector<T>) {
    T items;
    for (const auto& item : value.as_array()) {
      items.push_back(fromJson<typename T::value_type>(item));
    }
    return items;
  } else {
    T result{};
    forEachField(result, [&]<class Field>(const char* name, Field& field) {
      const json::value* given = value.is_null() ? nullptr : value.as_object().if_contains(name);
      if (given != nullptr) field = fromJson<Field>(*given);
    });
    return result;
  }
}

template <class T>
json::value toJson(const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    return value;
  } else if constexpr (std::is_enum_v<T>) {
    return toJson(kebabCase(magic_enum::enum_name(value)));
  } else if constexpr (std::is_convertible_v<T, std::string_view>) {
    return json::string(std::string_view(value));
  } else if constexpr (std::is_same_v<T, Graph>) {
    return json::object{{"nodeCount", value.nodeCount()}, {"edges", toJson(value.edges())}};
  } else if constexpr (isOptional<T>) {
    return value ? toJson(*value) : json::value();
  } else if constexpr (std::is_same_v<T, std::vector<Edge>>) {
    json::array ends;
    for (const Edge edge : value) ends.insert(ends.end(), {edge.u, edge.v});
    return ends;
  } else if constexpr (isVector<T>) {
    json::array items;
    for (const auto& item : value) items.push_back(toJson<typename T::value_type>(item));
    return items;
  } else {
    json::object fields;
    forEachField(value, [&](const char* name, const auto& field) {
      if (json::value copy = toJson(field); !copy.is_null()) fields[name] = std::move(copy);
    });
    return fields;
  }
}

}  // namespace graphveil::driver
