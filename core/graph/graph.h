#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace graphveil {

using Node = std::uint32_t;

inline constexpr Node maxNodes = 10'000'000;
inline constexpr std::uint32_t maxEdges = 20'000'000;

struct Edge {
  Node u = 0;
  Node v = 0;
  friend auto operator<=>(const Edge&, const Edge&) = default;
};

/// The same pair with its smaller end first.
constexpr Edge ordered(Edge edge) {
  return {std::min(edge.u, edge.v), std::max(edge.u, edge.v)};
}

/// What was dropped to make a graph simple and undirected.
struct Cleaning {
  std::uint32_t selfLoops = 0;
  std::uint32_t duplicates = 0;  // repeats of an edge in the same direction
  std::uint32_t reciprocal = 0;  // repeats in the opposite direction
};

/// An immutable, simple, undirected graph. Copies share their storage.
class Graph {
 public:
  Graph() : Graph(0, {}) {}

  /// Drops self-loops and repeats. The other edges keep their order, which numbers them.
  Graph(Node nodeCount, std::vector<Edge> edges, Cleaning* cleaning = nullptr);

  [[nodiscard]] Node nodeCount() const { return nodeCount_; }
  [[nodiscard]] std::uint32_t edgeCount() const { return offsets_[nodeCount_] / 2; }

  /// Every edge once, smaller end first.
  [[nodiscard]] const std::vector<Edge>& edges() const { return storage_->edges; }

  [[nodiscard]] std::uint32_t degree(Node node) const {
    return offsets_[node + 1] - offsets_[node];
  }

  /// In ascending order.
  [[nodiscard]] std::span<const Node> neighbours(Node node) const {
    return {neighbours_ + offsets_[node], neighbours_ + offsets_[node + 1]};
  }

  [[nodiscard]] bool hasEdge(Node u, Node v) const {
    return degree(u) < degree(v) ? std::ranges::binary_search(neighbours(u), v)
                                 : std::ranges::binary_search(neighbours(v), u);
  }

 private:
  struct Storage {
    std::vector<Edge> edges;
    std::vector<std::uint32_t> offsets;
    std::vector<Node> neighbours;
  };

  std::shared_ptr<const Storage> storage_;
  // Views into storage_, which spare hot loops a pointer chase.
  const std::uint32_t* offsets_ = nullptr;
  const Node* neighbours_ = nullptr;
  Node nodeCount_ = 0;
};

std::vector<std::uint32_t> degrees(const Graph& graph);

/// Throws unless `pair` is two different nodes of `graph`.
void requirePair(const Graph& graph, Edge pair);

/// The graph with `pair` parted if it was joined, and joined by a new last edge if it was not.
Graph toggled(const Graph& graph, Edge pair);

}  // namespace graphveil
