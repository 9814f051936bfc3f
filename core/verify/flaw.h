#pragma once

#include <optional>
#include <string>

namespace graphveil {

/// What a checker found wrong, such as "degree 7 is held by 2 nodes", or nothing.
using Flaw = std::optional<std::string>;

}  // namespace graphveil
