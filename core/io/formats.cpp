#include "io/formats.h"

#include <cstdint>
#include <utility>

#include "graph/error.h"

namespace graphveil {

void requireRoom(std::size_t nodes, std::size_t attributes) {
  if (attributes <= maxAttributes && std::uint64_t{nodes} * attributes <= maxCells) return;
  throw InputError("It has too many attributes: the limits are ", maxAttributes, " columns and ",
                   maxCells, " values in all.");
}

void applyLabels(Network& network, std::vector<std::string> labels) {
  if (labels.empty()) return;
  labels.resize(network.names.size());
  Attribute column = makeAttribute("label", labels);
  if (column.values.size() == labels.size() && !column.values.front().empty()) {
    network.names = std::move(labels);
  } else {
    network.attributes.insert(network.attributes.begin(), std::move(column));
  }
}

}  // namespace graphveil
