#include "marshal/shapes.h"

#include <cctype>

namespace graphveil::marshal {

std::string kebabCase(std::string_view name) {
  std::string text;
  for (const char letter : name) {
    if (std::isupper(letter) != 0) text += '-';
    text += static_cast<char>(std::tolower(letter));
  }
  return text;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

}  // namespace graphveil::marshal
