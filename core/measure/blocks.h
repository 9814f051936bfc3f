#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "graph/graph.h"
#include "graph/progress.h"

namespace graphveil {

/// A biconnected block, or a bridge. Every path from the rest of its component enters it at one
/// node, so all-pairs work can be done block by block, each node standing for those behind it.
struct Block {
  Graph graph;
  std::vector<Node> original;          // each node's number in the whole graph
  std::vector<std::uint32_t> behind;   // the nodes that enter the block here, this one included
  std::vector<std::uint32_t> sources;  // how many of those are sources
  std::uint32_t componentSize = 0;

  /// How many of its nodes stand for a source.
  [[nodiscard]] Node searchCount() const {
    return graph.nodeCount() - std::ranges::count(sources, 0U);
  }

  [[nodiscard]] bool isClique() const {
    const std::uint64_t size = graph.nodeCount();
    return graph.edgeCount() == size * (size - 1) / 2;
  }
};

/// One flag per node: whether searches start from it.
using SourceFlags = std::vector<std::uint8_t>;

/// Calls `visit` with each block and the progress of that block's part of the job.
void forEachBlock(const Graph& graph, const SourceFlags& isSource, const Progress& progress,
                  const std::function<void(const Block&, const Progress&)>& visit);

/// The block's nodes that stand for a source, in batches of up to `size` that lie close together.
/// Searches from such a batch reach each node at few different depths, and so share their work.
std::vector<std::vector<Node>> sourceBatches(const Block& block, std::uint32_t size);

}  // namespace graphveil
