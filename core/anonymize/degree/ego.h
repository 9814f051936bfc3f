#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "graph/editable_graph.h"
#include "measure/tally.h"
#include "random/random.h"

namespace graphveil {

/// Looks around one node at a time for the edits that would disturb its surroundings least.
class EgoSurvey {
 public:
  explicit EgoSurvey(const EditableGraph& graph);

  struct Acquaintance {
    Node node;
    std::uint32_t likeness;  // the estimated Jaccard similarity once joined, in 65,536ths
  };

  /// Marks the node's neighbours, for `isStranger`.
  void centreOn(Node node);

  /// Whether `other` was neither the centre nor its neighbour at that time.
  [[nodiscard]] bool isStranger(Node other) const { return marks_[other] != visit_; }

  /// Strangers who share a friend with the centre, from reading about `effort` edges.
  const std::vector<Acquaintance>& acquaintances(std::int64_t effort, Random& random);

  /// Offers the node's original edges to `remove`, which says whether it took one, until `count`
  /// are gone. Those that clustering misses least come first. Last come those without which some
  /// friend would be more than two steps away.
  void shed(Node node, std::uint32_t count, const std::function<bool(Node)>& remove);

 private:
  const EditableGraph& graph_;
  Node centre_ = 0;
  std::uint32_t visit_ = 0;
  std::vector<std::uint32_t> marks_;
  std::vector<std::uint32_t> places_;  // during `shed`, one more than each friend's place
  std::vector<Node> friends_;
  std::vector<Acquaintance> found_;
  Tally shared_;
};

}  // namespace graphveil
