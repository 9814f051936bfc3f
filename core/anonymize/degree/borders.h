#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "anonymize/degree/plan.h"
#include "graph/editable_graph.h"
#include "random/random.h"

namespace graphveil {

/// Which other communities each node touches, in a graph that changes only as this class allows.
class Borders {
 public:
  Borders(EditableGraph& graph, const std::vector<std::uint32_t>& communities, std::uint32_t k);

  /// Adds edges between communities until every reach is held by k bridges, and each community has
  /// k inner nodes or none.
  void equaliseReach(Random& random);

  /// Whether joining (up) or parting (down) this pair leaves every node's reach as it is.
  bool keepsReach(Node u, Node v, Step step);

  [[nodiscard]] std::span<const Node> communityOf(Node node) const {
    return members_[communities_[node]];
  }

  [[nodiscard]] bool isBridge(Node node) const { return reach_[node] > 0; }

 private:
  /// A neighbour of `node` in `community`, always the same one, if it has any.
  std::optional<Node> contact(Node node, std::uint32_t community);
  bool touches(Node node, Node other) { return contact(node, communities_[other]).has_value(); }
  bool canSpare(Node node, Node other);
  void join(Node u, Node v);
  std::vector<Node> planRises(Random& random);
  void raiseAlone(Node node, Random& random);
  const std::vector<Node>& visitors(std::uint32_t community);

  EditableGraph& graph_;
  const std::vector<std::uint32_t>& communities_;
  std::uint32_t k_;
  std::vector<std::vector<Node>> members_;
  std::vector<std::optional<std::vector<Node>>> visitors_;  // outsiders who touch each community
  std::vector<std::uint32_t> reach_;
  std::vector<std::uint32_t> missing_;  // reach still to gain, by node
  std::vector<std::uint32_t> inner_;    // by community
  Census holders_;                      // by reach
  std::vector<bool> indexed_;           // nodes enter contacts_ when first asked about
  std::unordered_map<std::uint64_t, Node> contacts_;
};

}  // namespace graphveil
