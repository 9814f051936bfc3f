#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "graph/graph.h"
#include "graph/hot_loop.h"

namespace graphveil {

/// Every node once, in the order that `shuffle` leaves a list in. On a large graph the list is of
/// short runs of nodes, which spares most cache misses.
template <class Shuffle>
std::vector<Node> scatteredOrder(Node nodeCount, Shuffle shuffle) {
  const Node run = nodeCount < 100'000 ? 1 : 32;
  std::vector<Node> starts;
  for (Node start = 0; start < nodeCount; start += run) starts.push_back(start);
  shuffle(starts);
  std::vector<Node> order;
  order.reserve(nodeCount);
  for (const Node start : starts) {
    for (Node node = start; node < std::min(start + run, nodeCount); ++node) order.push_back(node);
  }
  return order;
}

/// Visits every node, and then, round by round, those that were woken since their last visit.
class WorkList {
 public:
  /// `order` holds each node once.
  explicit WorkList(std::vector<Node> order)
      : round_(std::move(order)), woken_(round_.size() + 1), waiting_(round_.size(), 1) {}

  /// Wakes `nodeOf(item)` for each item that `wanted(node)` accepts, without a branch.
  template <class Items, class NodeOf, class Wanted>
  void wakeEach(const Items& items, NodeOf nodeOf, Wanted wanted) {
    std::uint8_t* const waiting = waiting_.data();
    Node* end = woken_.data() + wokenCount_;
    for (const auto& item : items) {
      const Node node = nodeOf(item);
      const auto wake = static_cast<std::uint8_t>(wanted(node) & ~waiting[node]);
      *end = node;
      end += wake;
      waiting[node] |= wake;
    }
    wokenCount_ = end - woken_.data();
  }

  /// Runs one round. Returns whether any node is waiting for another.
  template <class Visit>
  bool runRound(Visit visit) {
    hotLoop(round_.size(), [&](std::uint32_t at) {
      waiting_[round_[at]] = 0;
      visit(round_[at]);
    });
    round_.assign(woken_.data(), woken_.data() + std::exchange(wokenCount_, 0));
    return !round_.empty();
  }

 private:
  std::vector<Node> round_;
  std::vector<Node> woken_;
  std::vector<std::uint8_t> waiting_;
  std::size_t wokenCount_ = 0;
};

}  // namespace graphveil
