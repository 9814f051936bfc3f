// The formats that declare their nodes. Each reader throws with the line and the cause.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "graph/builder.h"

namespace graphveil {

inline constexpr std::size_t maxNesting = 64;
inline constexpr std::size_t maxAttributes = 1000;
inline constexpr std::size_t maxCells = 50'000'000;  // nodes times attributes

struct Parsed {
  Built built;
  bool directed = false;             // as the file says; directions are dropped
  std::vector<std::string> ignored;  // what the edges carried besides their ends
};

Parsed readGml(std::string_view text);
Parsed readPajek(std::string_view text);
Parsed readMatrixMarket(std::string_view text);

/// Throws if a node table of this size is past the limits.
void requireRoom(std::size_t nodes, std::size_t attributes);

/// Names the nodes by their labels if those tell them apart. If not, the labels become a column.
void applyLabels(Network& network, std::vector<std::string> labels);

}  // namespace graphveil
