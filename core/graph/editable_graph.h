#pragma once

#include <cstdint>
#include <vector>

#include "graph/graph.h"

namespace graphveil {

/// A graph and the edits made to it. No edit shifts an original list, so hubs are cheap to edit.
class EditableGraph {
 public:
  explicit EditableGraph(const Graph& original);

  [[nodiscard]] const Graph& original() const { return original_; }
  [[nodiscard]] Node nodeCount() const { return original_.nodeCount(); }
  [[nodiscard]] std::uint32_t degree(Node node) const { return degrees_[node]; }
  [[nodiscard]] const std::vector<std::uint32_t>& degrees() const { return degrees_; }

  /// Edges added plus edges removed. An edit that was undone does not count.
  [[nodiscard]] std::uint32_t editCount() const { return editCount_; }

  /// The pair must be two different nodes that are not joined.
  void add(Node u, Node v);

  /// The pair must be joined.
  void remove(Node u, Node v);

  template <class Visit>
  void forNeighbours(Node node, Visit visit) const {
    for (const Node& other : original_.neighbours(node)) {
      if (removed_[slot(&other)] == 0) visit(other);
    }
    for (const Node other : added_[node]) visit(other);
  }

  [[nodiscard]] const std::vector<Node>& addedNeighbours(Node node) const { return added_[node]; }

  [[nodiscard]] bool hasEdge(Node u, Node v) const;

  /// The graph as it now stands.
  [[nodiscard]] Graph edited() const;

 private:
  [[nodiscard]] std::size_t slot(const Node* entry) const {
    return entry - original_.neighbours(0).data();
  }
  [[nodiscard]] std::size_t slot(Node u, Node v) const {
    return slot(&*std::ranges::lower_bound(original_.neighbours(u), v));
  }
  /// Marks an original edge as removed or present. False if the pair is no original edge.
  bool markOriginal(Node u, Node v, bool removed);

  Graph original_;
  std::vector<std::uint32_t> degrees_;
  std::vector<std::uint8_t> removed_;  // beside the original's adjacency lists
  std::vector<std::vector<Node>> added_;
  std::uint32_t editCount_ = 0;
};

}  // namespace graphveil
