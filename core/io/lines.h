// What the line formats share: lines with their numbers, words, and errors that name the line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "graph/error.h"

namespace graphveil {

constexpr bool isBlank(char letter) {
  return letter == ' ' || letter == '\t';
}

constexpr bool isLineEnd(char letter) {
  return letter == '\n' || letter == '\r';
}

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

constexpr std::string_view unquoted(std::string_view text) {
  const bool quoted = text.size() > 1 && text.front() == '"' && text.back() == '"';
  return quoted ? trimmed(text.substr(1, text.size() - 2)) : text;
}

/// Removes and returns the first word of `text`, which is empty if there is none.
std::string_view takeWord(std::string_view& text);

std::string lowerCase(std::string_view text);

/// The start of `text` in quotes, for a message.
std::string excerpt(std::string_view text);

std::optional<std::uint32_t> parseWhole(std::string_view word);

/// Whether a decimal number such as -1.5e3 differs from zero; nothing if `word` is no number.
std::optional<bool> parseNonZero(std::string_view word);

template <class... Parts>
[[noreturn]] void refuseLine(std::uint32_t line, const Parts&... parts) {
  throw InputError("Line ", line, ": ", parts...);
}

/// Walks through text whose lines end in LF, CRLF or CR.
struct Lines {
  std::string_view rest;
  std::uint32_t number = 0;  // of the line last taken, from 1
  bool ended = true;         // whether that line had a line end

  std::string_view take();

  /// The next line that is neither blank nor a % comment, trimmed; empty at the end of the text.
  std::string_view takeContent();

  template <class... Parts>
  [[noreturn]] void refuse(const Parts&... parts) const {
    refuseLine(number, parts...);
  }
};

}  // namespace graphveil
