#pragma once

#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace graphveil {

/// The finite number that a cell of the node table spells, if it spells one.
inline std::optional<double> numberIn(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(number)) return {};
  return number;
}

/// Whether this is how R, pandas, a spreadsheet or a database writes a missing number.
inline bool isMissingNumber(std::string_view text) {
  for (const std::string_view mark : {"", "NA", "N/A", "#N/A", "NaN", "nan", "null", "NULL"}) {
    if (text == mark) return true;
  }
  return false;
}

}  // namespace graphveil
