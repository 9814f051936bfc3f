// Keeps edits beside an immutable graph: a flag for each original edge, a list for the new ones.
#include "graph/editable_graph.h"

#include <utility>

namespace graphveil {

EditableGraph::EditableGraph(const Graph& original)
    : original_(original),
      degrees_(graphveil::degrees(original)),
      removed_(std::size_t{2} * original.edgeCount()),
      added_(original.nodeCount()) {}

bool EditableGraph::markOriginal(Node u, Node v, bool removed) {
  if (!original_.hasEdge(u, v)) return false;
  removed_[slot(u, v)] = removed_[slot(v, u)] = removed;
  return true;
}

void EditableGraph::add(Node u, Node v) {
  ++degrees_[u];
  ++degrees_[v];
  if (markOriginal(u, v, false)) {
    --editCount_;
    return;
  }
  added_[u].push_back(v);
  added_[v].push_back(u);
  ++editCount_;
}

void EditableGraph::remove(Node u, Node v) {
  --degrees_[u];
  --degrees_[v];
  if (markOriginal(u, v, true)) {
    ++editCount_;
    return;
  }
  std::erase(added_[u], v);
  std::erase(added_[v], u);
  --editCount_;
}

bool EditableGraph::hasEdge(Node u, Node v) const {
  if (original_.hasEdge(u, v)) return removed_[slot(u, v)] == 0;
  if (added_[v].size() < added_[u].size()) std::swap(u, v);
  return std::ranges::find(added_[u], v) != added_[u].end();
}

Graph EditableGraph::edited() const {
  if (editCount_ == 0) return original_;
  std::vector<Edge> edges;
  edges.reserve(original_.edgeCount() + editCount_);
  for (Node u = 0; u < nodeCount(); ++u) {
    forNeighbours(u, [&](Node v) {
      if (u < v) edges.push_back({u, v});
    });
  }
  return {nodeCount(), std::move(edges)};
}

}  // namespace graphveil
