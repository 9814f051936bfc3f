#pragma once

#include <array>

#include "io/edge_list.h"
#include "io/lines.h"

namespace graphveil {

/// The edge list's fast path. A tidy row has every column filled, single separators and no comment.
class TidyRows {
 public:
  TidyRows(const EdgeListOptions& options, Builder& builder);

  /// Takes a stretch of tidy lines, if one starts here. The text must end in a line feed.
  void take(Lines& lines);

 private:
  const char* takeNumberRow(const char* at);
  const char* takeAnyRow(const char* at);
  bool scanField(const char*& at, std::uint32_t column, std::string_view& field) const;
  [[nodiscard]] bool isSeparator(char letter) const {
    return letter == separator_ || letter == tab_;
  }

  const EdgeListOptions& options_;
  Builder& builder_;
  char separator_;
  char tab_;  // a second separator, if the first is a space
  std::array<bool, 256> endsField_{};
  // Rows are often sorted, so most repeat the source of the row before.
  std::string_view lastName_;
  Node lastSource_ = 0;
};

}  // namespace graphveil
