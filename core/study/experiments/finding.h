#pragma once

#include <string>

#include "release/release_error.h"

namespace graphveil {

/// One point of one chart: a measure of a method, at one value of the setting that is varied.
struct Finding {
  std::string measure;
  std::string varied;  // "theta", "epsilon" or "k"
  double at = 0;
  std::string method;
  Spread spread;
};

}  // namespace graphveil
