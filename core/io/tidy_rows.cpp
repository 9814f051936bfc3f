// Each taker returns the start of the next row, or null with nothing added. The closing line feed
// stops every scan, so none checks bounds.
#include "io/tidy_rows.h"

namespace graphveil {
namespace {

/// Scans a number written as std::to_string would.
inline bool scanNumber(const char*& at, std::uint32_t& number) {
  const char* const start = at;
  for (std::uint32_t digit = 0; (digit = *at - '0') < 10; ++at) number = 10 * number + digit;
  const auto length = at - start;
  return length == 1 || (length > 1 && length < 10 && *start != '0');
}

inline bool scanLineEnd(const char*& at) {
  if (*at == '\r' && at[1] == '\n') ++at;
  return isLineEnd(*at++);
}

}  // namespace

TidyRows::TidyRows(const EdgeListOptions& options, Builder& builder)
    : options_(options),
      builder_(builder),
      separator_(options.separator[0]),
      tab_(separator_ == ' ' ? '\t' : separator_) {
  for (const unsigned char letter : {separator_, tab_, '\n', '\r'}) endsField_[letter] = true;
}

inline bool TidyRows::scanField(const char*& at, std::uint32_t column,
                                std::string_view& field) const {
  if (column > 0 && !isSeparator(*at++)) return false;
  const char* const start = at;
  while (!endsField_[static_cast<unsigned char>(*at)]) ++at;
  field = trimmed({start, at});
  if (options_.quoted) field = unquoted(field);
  return !field.empty() && field[0] != '#' && field[0] != '%' && field[0] != '{';
}

inline const char* TidyRows::takeNumberRow(const char* at) {
  std::uint32_t source = 0;
  std::uint32_t target = 0;
  if (!scanNumber(at, source) || !isSeparator(*at)) return nullptr;
  ++at;
  if (!scanNumber(at, target)) return nullptr;
  std::string_view ignored;
  for (std::uint32_t column = 2; column < options_.columns; ++column) {
    if (!scanField(at, column, ignored)) return nullptr;
  }
  if (!scanLineEnd(at)) return nullptr;
  const Node u = builder_.numbered(source);
  builder_.join(u, builder_.numbered(target));
  return at;
}

const char* TidyRows::takeAnyRow(const char* at) {
  std::string_view source;
  std::string_view target;
  for (std::uint32_t column = 0; column < options_.columns; ++column) {
    std::string_view field;
    if (!scanField(at, column, field)) return nullptr;
    if (column == options_.source) source = field;
    if (column == options_.target) target = field;
  }
  if (!scanLineEnd(at)) return nullptr;
  if (source != lastName_) lastSource_ = builder_.node(lastName_ = source);
  builder_.join(lastSource_, builder_.node(target));
  return at;
}

[[gnu::noinline]] void TidyRows::take(Lines& lines) {
  const char* row = lines.rest.data();
  const char* const end = row + lines.rest.size();
  const bool leading = options_.source == 0 && options_.target == 1;
  const std::size_t before = builder_.edgeCount();
  // Returning now and then lets a browser switch to optimised code: see graph/hot_loop.h.
  for (int left = 1024; left > 0 && row != end; --left) {
    const char* next = leading ? takeNumberRow(row) : nullptr;
    if (next == nullptr) next = takeAnyRow(row);
    if (next == nullptr) break;
    row = next;
  }
  lines.rest = {row, end};
  lines.number += builder_.edgeCount() - before;
}

}  // namespace graphveil
