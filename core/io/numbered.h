// What Matrix Market and Pajek share: nodes numbered from 1, and matrices of numbers.
#pragma once

#include "graph/builder.h"
#include "io/lines.h"

namespace graphveil {

/// Adds the nodes 1 to `count`.
inline void addNumberedNodes(Builder& builder, std::uint32_t count, const Lines& lines) {
  if (count > maxNodes) lines.refuse("it declares ", count, " nodes; the limit is ", maxNodes, ".");
  for (std::uint32_t number = 1; number <= count; ++number) builder.numbered(number);
}

/// Takes a node's number from the start of `line`.
inline Node takeNode(std::string_view& line, std::size_t count, const Lines& lines) {
  const std::string_view word = takeWord(line);
  if (word.empty()) lines.refuse("an edge lacks its second end. Is the file cut off?");
  const std::uint32_t number = parseWhole(word).value_or(0);
  if (number == 0 || number > count) {
    lines.refuse(excerpt(word), " is not a node's number, from 1 to ", count, ".");
  }
  return number - 1;
}

/// Whether a matrix entry stands for an edge.
inline bool isEdgeEntry(std::string_view word, const Lines& lines) {
  if (word.empty()) lines.refuse("the entry lacks its value. Is the file cut off?");
  const std::optional<bool> nonZero = parseNonZero(word);
  if (!nonZero) lines.refuse(excerpt(word), " is not a number.");
  return *nonZero;
}

}  // namespace graphveil
