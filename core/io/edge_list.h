#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "graph/builder.h"

namespace graphveil {

/// Which lines that start with # or % are comments.
enum class Comments : std::uint8_t {
  all,
  unlikeRows,  // all but those shaped like a row, so that a name may be a hashtag
};

struct EdgeListOptions {
  std::string separator = " ";  // one character; a space stands for any run of spaces and tabs
  std::uint32_t skipLines = 0;  // title and header
  std::uint32_t source = 0;     // columns, from 0
  std::uint32_t target = 1;
  std::uint32_t columns = 2;  // in a full row
  Comments comments = Comments::all;
  bool quoted = false;     // a field may be in quotes, with no separator or quote between them
  bool bipartite = false;  // the two columns number different nodes, named a1, a2, … and b1, b2, …
};

/// Reads one edge from each row, or throws with the line and the cause.
Built readEdgeList(std::string_view text, const EdgeListOptions& options = {});

}  // namespace graphveil
