#include "io/gml_tokens.h"

#include <array>
#include <charconv>
#include <utility>

#include "io/formats.h"
#include "io/lines.h"

namespace graphveil {
namespace {

constexpr bool isSpace(char letter) {
  return isBlank(letter) || isLineEnd(letter);
}

/// The character that "quot", "#233" or "#xE9" names, or zero.
std::uint32_t codeOf(std::string_view entity) {
  constexpr std::array<std::pair<std::string_view, char>, 5> named{
      {{"amp", '&'}, {"quot", '"'}, {"lt", '<'}, {"gt", '>'}, {"apos", '\''}}};
  for (const auto& [name, letter] : named) {
    if (entity == name) return letter;
  }
  if (!entity.starts_with('#')) return 0;
  const bool hex = entity.starts_with("#x");
  entity.remove_prefix(hex ? 2 : 1);
  std::uint32_t code = 0;
  const auto parsed =
      std::from_chars(entity.data(), entity.data() + entity.size(), code, hex ? 16 : 10);
  if (parsed.ptr != entity.data() + entity.size()) return 0;
  return code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0 : code;
}

void appendUtf8(std::string& text, std::uint32_t code) {
  constexpr std::array<std::uint32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
  int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(leads[following] | code >> 6 * following);
  while (following-- > 0) text += static_cast<char>(0x80 | (code >> 6 * following & 0x3F));
}

}  // namespace

void GmlTokens::drop(std::size_t length) {
  for (; length > 0; --length) {
    if (isLineEnd(rest_.front()) && !rest_.starts_with("\r\n")) ++line_;
    rest_.remove_prefix(1);
  }
}

/// A bracket, a string with its quotes or a word; empty at the end of the text.
std::string_view GmlTokens::takeToken() {
  const auto lengthUntil = [this](auto stop) -> std::size_t {
    return std::ranges::find_if(rest_, stop) - rest_.begin();
  };
  while (!rest_.empty() && (isSpace(rest_.front()) || rest_.front() == '#')) {
    drop(rest_.front() == '#' ? lengthUntil(isLineEnd) : 1);
  }
  if (rest_.empty()) return {};
  std::size_t length = 0;
  if (rest_.front() == '"') {
    length = rest_.find('"', 1) + 1;
    if (length == 0) refuseLine(line_, "a quote is not closed. Is the file cut off?");
  } else {
    length = lengthUntil([](char c) { return isSpace(c) || c == '[' || c == ']' || c == '"'; });
  }
  const std::string_view token = rest_.substr(0, std::max<std::size_t>(length, 1));
  drop(token.size());
  return token;
}

GmlEntry GmlTokens::next() {
  const std::string_view key = takeToken();
  if (key.empty() && depth_ > 0) refuseLine(line_, "the file ends inside a list. It is cut off.");
  if (key.empty()) return {};
  if (key == "]" && depth_ > 0) {
    --depth_;
    return {};
  }
  if (key.front() < 'A' || key == "[" || key == "]") {
    refuseLine(line_, "a key should come here, not ", excerpt(key), ".");
  }
  std::string_view value = takeToken();
  if (value.empty() || value == "]") {
    refuseLine(line_, excerpt(key), " has no value. Is the file cut off?");
  }
  const bool opensList = value == "[";
  if (opensList && ++depth_ > maxNesting) {
    refuseLine(line_, "lists are nested over ", maxNesting, " deep, the limit.");
  }
  if (value.front() == '"') value = value.substr(1, value.size() - 2);
  return {std::string(key), value, opensList};
}

void GmlTokens::skipList() {
  for (const std::size_t depth = depth_; depth_ >= depth;) next();
}

std::string decodeEntities(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    const std::size_t end = text.front() == '&' ? text.substr(0, 12).find(';') : 0;
    const bool entity = end != 0 && end != std::string_view::npos;
    if (const std::uint32_t code = entity ? codeOf(text.substr(1, end - 1)) : 0; code != 0) {
      appendUtf8(decoded, code);
      text.remove_prefix(end + 1);
    } else {
      decoded += text.front();
      text.remove_prefix(1);
    }
  }
  return decoded;
}

}  // namespace graphveil
