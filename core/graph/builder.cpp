// Finds a name's node in an array if it is a small number, and in a hash table otherwise.
#include "graph/builder.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <charconv>
#include <utility>

#include "graph/error.h"

namespace graphveil {
namespace {

struct TextHash : boost::hash<std::string_view> {
  using is_transparent = void;  // NOLINT(readability-identifier-naming): Boost looks for this name
};

}  // namespace

struct Builder::Tables {
  boost::unordered_flat_map<std::uint32_t, Node> byNumber;
  boost::unordered_flat_map<std::string, Node, TextHash, std::equal_to<>> byText;
};

Builder::Builder(std::size_t expectedEdges)
    : denseLimit_(2 * std::min<std::size_t>(expectedEdges, maxEdges) + 1024),
      tables_(std::make_unique<Tables>()) {
  edges_.reserve(std::min<std::size_t>(expectedEdges, maxEdges));
}

Builder::~Builder() = default;

Node Builder::node(std::string_view name) {
  if (!name.empty() && name[0] <= '9' && (name[0] != '0' || name.size() == 1)) {
    std::uint32_t number = 0;
    const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
    if (error == std::errc{} && end == name.data() + name.size()) return numbered(number);
  }
  if (const auto found = tables_->byText.find(name); found != tables_->byText.end()) {
    return found->second;
  }
  return tables_->byText.emplace(name, add(std::string(name))).first->second;
}

Node Builder::findOrAdd(std::uint32_t number) {
  if (number < denseLimit_) {
    if (number >= byNumber_.size()) byNumber_.resize(number + number / 2 + 1, absent);
    return byNumber_[number] = add(std::to_string(number));
  }
  const auto [entry, added] = tables_->byNumber.try_emplace(number);
  if (added) entry->second = add(std::to_string(number));
  return entry->second;
}

Node Builder::add(std::string name) {
  if (names_.size() == maxNodes)
    throw InputError("There are over ", maxNodes, " nodes, the limit.");
  names_.push_back(std::move(name));
  return names_.size() - 1;
}

void Builder::refuseEdge() {
  throw InputError("There are over ", maxEdges, " edges, the limit.");
}

Built Builder::finish() && {
  tables_.reset();
  byNumber_ = std::vector<Node>();
  Built built;
  built.network.graph = Graph(names_.size(), std::move(edges_), &built.cleaning);
  built.network.names = std::move(names_);
  return built;
}

}  // namespace graphveil
