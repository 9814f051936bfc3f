#include "graph/network.h"

#include <algorithm>
#include <map>
#include <utility>

#include "graph/error.h"

namespace graphveil {

Attribute makeAttribute(std::string name, const std::vector<std::string>& textByNode) {
  std::map<std::string_view, std::uint32_t> codeOf;
  for (const std::string& text : textByNode) codeOf.try_emplace(text);
  Attribute attribute{.name = std::move(name)};
  for (auto& [text, code] : codeOf) {
    code = attribute.values.size();
    attribute.values.emplace_back(text);
  }
  attribute.codes.reserve(textByNode.size());
  for (const std::string& text : textByNode) attribute.codes.push_back(codeOf[text]);
  return attribute;
}

void requireFits(const Attribute& attribute, Node nodeCount) {
  const auto known = [&](std::uint32_t code) { return code < attribute.values.size(); };
  if (attribute.codes.size() != nodeCount || !std::ranges::all_of(attribute.codes, known)) {
    throw InputError("Column \"", attribute.name, "\" must give each of the ", nodeCount,
                     " nodes one of its values.");
  }
}

const Attribute& findAttribute(const Network& network, std::string_view name) {
  std::string columns;
  for (const Attribute& attribute : network.attributes) {
    if (attribute.name == name) {
      requireFits(attribute, network.graph.nodeCount());
      return attribute;
    }
    columns += concat(columns.empty() ? "" : ", ", attribute.name);
  }
  throw InputError("There is no column \"", name, "\". ",
                   columns.empty() ? "The nodes have no attributes: add a node table."
                                   : concat("The columns are: ", columns, "."));
}

}  // namespace graphveil
