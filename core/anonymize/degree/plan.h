#pragma once

#include <cstdint>
#include <vector>

#include "anonymize/degree/grouping.h"
#include "graph/graph.h"

namespace graphveil {

/// What the degrees must achieve. Nodes of one kind and one degree are interchangeable.
struct DegreeGoal {
  std::uint32_t k = 2;
  /// At 1, each kind is anonymous among its own, save that kind 0 may also hide among any other.
  /// Above 1, the kinds share their classes, and none may hold more than 1 in l of a class.
  std::uint32_t l = 1;
  std::vector<std::uint32_t> kinds;  // by node
};

/// A change of one in a degree.
enum class Step : std::int8_t { down = -1, up = 1 };

/// A node that must take so many steps is treated as a hub.
inline constexpr std::uint32_t hubSteps = 8;

/// The way from the present degrees to a census that meets the goal. It names no nodes: it counts
/// how many of a kind must still cross between each two adjacent degrees, and any of them may.
class DegreePlan {
 public:
  DegreePlan(const std::vector<std::uint32_t>& degrees, const DegreeGoal& goal,
             const Prices& prices);

  /// The steps that remain. A new plan has none exactly when the goal is met.
  [[nodiscard]] std::int64_t distance() const { return distance_; }

  [[nodiscard]] bool sameKind(Node u, Node v) const { return goal_->kinds[u] == goal_->kinds[v]; }

  /// Whether this step by a node of this degree is one that the plan needs.
  [[nodiscard]] bool needs(Node node, std::uint32_t degree, Step step) const {
    return crossing(cells_[goal_->kinds[node]], degree, step) > 0;
  }

  /// How many such steps in a row the plan needs, up to `most`.
  [[nodiscard]] std::uint32_t need(Node node, std::uint32_t degree, Step step,
                                   std::uint32_t most = maxNodes) const {
    std::uint32_t count = 0;
    for (; count < most && needs(node, degree, step); degree += static_cast<int>(step)) ++count;
    return count;
  }

  /// Whether the plan can take this step in at no cost, the node's class having members to spare.
  [[nodiscard]] bool absorbs(Node node, std::uint32_t degree, Step step) const {
    return canMove(goal_->kinds[node], degree, degree + static_cast<int>(step));
  }

  /// Whether it needs this step of `other` even once `node`, of the same degree, has taken it.
  [[nodiscard]] bool needsBoth(Node node, Node other, std::uint32_t degree, Step step) const {
    return crossing(cells_[goal_->kinds[other]], degree, step) > (sameKind(node, other) ? 1 : 0);
  }

  void record(Node node, std::uint32_t degree, Step step);

  /// An edit takes two steps, so an odd number cannot be met. This makes the cheapest change of
  /// plan that leaves an even number to each set of kinds that share classes.
  void makeEven();

 private:
  struct Cell {
    std::int32_t rising = 0;  // how many must still cross to the next degree; negative if from it
    std::uint32_t planned = 0;
  };
  struct Class {
    std::uint32_t size = 0;
    std::uint32_t commonest = 0;  // no kind holds more
  };

  static std::int32_t crossing(const std::vector<Cell>& cells, std::uint32_t degree, Step step) {
    const std::uint32_t lower = step == Step::up ? degree : degree - 1;
    return lower < cells.size() ? cells[lower].rising * static_cast<int>(step) : 0;
  }

  [[nodiscard]] std::uint32_t poolOf(std::uint32_t kind) const { return goal_->l > 1 ? 0 : kind; }
  [[nodiscard]] bool canMove(std::uint32_t kind, std::uint32_t from, std::uint32_t to) const;
  [[nodiscard]] std::int64_t moveCost(std::uint32_t kind, std::uint32_t from, std::uint32_t to,
                                      std::int32_t count) const;
  void move(std::uint32_t kind, std::uint32_t from, std::uint32_t to, std::int32_t count);
  void addRising(std::uint32_t kind, std::uint32_t degree, std::int32_t count);
  void addPlanned(std::uint32_t kind, std::uint32_t degree, std::int32_t count);
  template <class Visit>
  void forMoves(std::uint32_t firstKind, std::uint32_t endKind, Visit visit);
  void makeEven(std::uint32_t firstKind, std::uint32_t endKind);
  void shorten();

  const DegreeGoal* goal_;
  std::vector<std::vector<Cell>> cells_;     // by kind and degree
  std::vector<std::vector<Class>> classes_;  // by pool and degree
  std::int64_t distance_ = 0;
};

}  // namespace graphveil
