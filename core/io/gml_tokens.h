#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace graphveil {

/// One key of a GML list with its value, or the start of the list that it holds.
struct GmlEntry {
  std::string key;         // as written; empty at the end of a list
  std::string_view value;  // without quotes, its entities not yet decoded
  bool opensList = false;
};

/// Walks through GML's nested lists of keys and values.
class GmlTokens {
 public:
  explicit GmlTokens(std::string_view text) : rest_(text) {}

  /// The next entry of the innermost open list.
  GmlEntry next();

  /// Skips to the end of the innermost open list.
  void skipList();

  [[nodiscard]] std::uint32_t line() const { return line_; }

 private:
  void drop(std::size_t length);
  std::string_view takeToken();

  std::string_view rest_;
  std::uint32_t line_ = 1;
  std::size_t depth_ = 0;
};

/// `text` with entities such as &quot; and &#233; replaced by their characters in UTF-8.
std::string decodeEntities(std::string_view text);

}  // namespace graphveil
