// Plans a census that meets the goal, and keeps count of the way there as a flow between adjacent
// degrees, whose total is the earth mover's distance.
#include "anonymize/degree/plan.h"

#include <array>
#include <cstdlib>
#include <optional>

#include "anonymize/degree/diverse_census.h"

namespace graphveil {
namespace {

std::vector<Census> censusByKind(const std::vector<std::uint32_t>& degrees,
                                 const std::vector<std::uint32_t>& kinds) {
  std::vector<Census> censuses(std::ranges::max(kinds) + 1);
  for (Node node = 0; node < degrees.size(); ++node) {
    Census& census = censuses[kinds[node]];
    if (degrees[node] >= census.size()) census.resize(degrees[node] + 1);
    ++census[degrees[node]];
  }
  return censuses;
}

std::vector<Census> anonymousByKind(const std::vector<Census>& present, std::uint32_t k,
                                    const Prices& prices) {
  std::vector<Census> planned(present.size());
  std::vector<std::uint32_t> shelters;
  for (std::uint32_t kind = 1; kind < present.size(); ++kind) {
    planned[kind] = anonymousCensus(present[kind], k, prices);
    for (std::uint32_t degree = 0; degree < planned[kind].size(); ++degree) {
      if (planned[kind][degree] > 0) shelters.push_back(degree);
    }
  }
  std::ranges::sort(shelters);
  planned[0] = anonymousCensus(present[0], k, prices, shelters);
  return planned;
}

}  // namespace

DegreePlan::DegreePlan(const std::vector<std::uint32_t>& degrees, const DegreeGoal& goal,
                       const Prices& prices)
    : goal_(&goal) {
  std::vector<Census> present = censusByKind(degrees, goal.kinds);
  std::vector<Census> planned = goal.l > 1 ? diverseCensus(present, goal.k, goal.l, prices)
                                           : anonymousByKind(present, goal.k, prices);
  cells_.resize(present.size());
  classes_.resize(poolOf(present.size() - 1) + 1);
  for (std::uint32_t kind = 0; kind < present.size(); ++kind) {
    const std::size_t end = std::max(present[kind].size(), planned[kind].size());
    present[kind].resize(end);
    planned[kind].resize(end);
    cells_[kind].resize(end);
    std::int32_t rising = 0;
    for (std::uint32_t degree = 0; degree < end; ++degree) {
      rising += static_cast<std::int32_t>(present[kind][degree] - planned[kind][degree]);
      addRising(kind, degree, rising);
      addPlanned(kind, degree, static_cast<std::int32_t>(planned[kind][degree]));
    }
  }
  if (goal.l > 1) shorten();
  if (prices.even) makeEven();
}

void DegreePlan::addRising(std::uint32_t kind, std::uint32_t degree, std::int32_t count) {
  if (degree >= cells_[kind].size()) cells_[kind].resize(degree + 1);
  std::int32_t& rising = cells_[kind][degree].rising;
  distance_ += std::abs(rising + count) - std::abs(rising);
  rising += count;
}

void DegreePlan::addPlanned(std::uint32_t kind, std::uint32_t degree, std::int32_t count) {
  std::vector<Class>& classes = classes_[poolOf(kind)];
  if (degree >= cells_[kind].size()) cells_[kind].resize(degree + 1);
  if (degree >= classes.size()) classes.resize(degree + 1);
  cells_[kind][degree].planned += count;
  classes[degree].size += count;
  classes[degree].commonest = std::max(classes[degree].commonest, cells_[kind][degree].planned);
}

bool DegreePlan::canMove(std::uint32_t kind, std::uint32_t from, std::uint32_t to) const {
  const std::vector<Cell>& cells = cells_[kind];
  const std::vector<Class>& classes = classes_[poolOf(kind)];
  if (from >= cells.size() || to >= classes.size() || cells[from].planned == 0) return false;
  if (classes[from].size <= goal_->k || classes[to].size < goal_->k) return false;
  const std::uint32_t l = goal_->l;
  const std::uint32_t joined = to < cells.size() ? cells[to].planned + 1 : 1;
  return l <= 1 || (classes[from].commonest <= (classes[from].size - 1) / l &&
                    joined <= (classes[to].size + 1) / l);
}

std::int64_t DegreePlan::moveCost(std::uint32_t kind, std::uint32_t from, std::uint32_t to,
                                  std::int32_t count) const {
  std::int64_t cost = 0;
  for (std::uint32_t degree = std::min(from, to); degree < std::max(from, to); ++degree) {
    const std::int32_t rising = crossing(cells_[kind], degree, Step::up);
    cost += std::abs(rising + (from < to ? count : -count)) - std::abs(rising);
  }
  return cost;
}

void DegreePlan::move(std::uint32_t kind, std::uint32_t from, std::uint32_t to,
                      std::int32_t count) {
  addPlanned(kind, from, -count);
  addPlanned(kind, to, count);
  for (std::uint32_t degree = std::min(from, to); degree < std::max(from, to); ++degree) {
    addRising(kind, degree, from < to ? count : -count);
  }
}

void DegreePlan::record(Node node, std::uint32_t degree, Step step) {
  const std::uint32_t kind = goal_->kinds[node];
  const std::uint32_t next = degree + static_cast<int>(step);
  if (!needs(node, degree, step) && absorbs(node, degree, step)) move(kind, degree, next, 1);
  addRising(kind, std::min(degree, next), -static_cast<int>(step));
}

/// Visits each way to send a planned member of these kinds, of one pool, to a neighbouring class.
template <class Visit>
void DegreePlan::forMoves(std::uint32_t firstKind, std::uint32_t endKind, Visit visit) {
  const std::vector<Class>& classes = classes_[poolOf(firstKind)];
  for (std::uint32_t kind = firstKind; kind < endKind; ++kind) {
    for (std::uint32_t from = 0; from < cells_[kind].size(); ++from) {
      if (cells_[kind][from].planned == 0) continue;
      for (const int step : {-1, 1}) {
        std::uint32_t to = from + step;
        // Looking further up than the degree itself would make many rare kinds quadratic.
        while (to < classes.size() && to <= 2 * from && classes[to].size == 0) to += step;
        if (canMove(kind, from, to)) visit(kind, from, to);
      }
    }
  }
}

/// The diverse census is greedy, so members are sent back wherever their classes allow.
void DegreePlan::shorten() {
  for (std::int64_t before = distance_ + 1, pass = 0; distance_ < before && pass < 16; ++pass) {
    before = distance_;
    for (Class& each : classes_[0]) each.commonest = 0;
    for (std::uint32_t kind = 0; kind < cells_.size(); ++kind) {
      for (std::uint32_t degree = 0; degree < cells_[kind].size(); ++degree) {
        addPlanned(kind, degree, 0);
      }
    }
    forMoves(0, cells_.size(), [&](std::uint32_t kind, std::uint32_t from, std::uint32_t to) {
      while (canMove(kind, from, to) && moveCost(kind, from, to, 1) < 0) move(kind, from, to, 1);
    });
  }
}

void DegreePlan::makeEven() {
  const std::uint32_t kindsPerPool = cells_.size() / classes_.size();
  for (std::uint32_t first = 0; first < cells_.size(); first += kindsPerPool) {
    makeEven(first, first + kindsPerPool);
  }
}

void DegreePlan::makeEven(std::uint32_t firstKind, std::uint32_t endKind) {
  const std::vector<Class>& classes = classes_[poolOf(firstKind)];
  bool odd = false;
  std::vector<std::array<std::int64_t, 2>> shiftCosts(classes.size());  // down, up
  for (std::uint32_t kind = firstKind; kind < endKind; ++kind) {
    for (std::uint32_t degree = 0; degree < cells_[kind].size(); ++degree) {
      odd ^= cells_[kind][degree].rising % 2 != 0;
      const auto count = static_cast<std::int32_t>(cells_[kind][degree].planned);
      if (count == 0) continue;
      if (degree > 0) shiftCosts[degree][0] += moveCost(kind, degree, degree - 1, count);
      shiftCosts[degree][1] += moveCost(kind, degree, degree + 1, count);
    }
  }
  if (!odd) return;

  // Either one member crosses an odd gap, or a whole class of odd size shifts by one.
  struct Change {
    std::int64_t cost = unaffordable;
    std::optional<std::uint32_t> kind;
    std::uint32_t from = 0;
    std::uint32_t to = 0;
  } best;
  const auto consider = [&best](const Change& change) {
    if (change.cost < best.cost) best = change;
  };
  forMoves(firstKind, endKind, [&](std::uint32_t kind, std::uint32_t from, std::uint32_t to) {
    if ((from + to) % 2 != 0) consider({moveCost(kind, from, to, 1), kind, from, to});
  });
  for (std::uint32_t degree = 0; degree < classes.size(); ++degree) {
    if (classes[degree].size % 2 == 0 || classes[degree].size < goal_->k) continue;
    if (degree > 0) consider({shiftCosts[degree][0], {}, degree, degree - 1});
    if (degree + 1 < goal_->kinds.size()) consider({shiftCosts[degree][1], {}, degree, degree + 1});
  }
  if (best.kind) return move(*best.kind, best.from, best.to, 1);
  for (std::uint32_t kind = firstKind; kind < endKind && best.cost < unaffordable; ++kind) {
    if (best.from >= cells_[kind].size() || cells_[kind][best.from].planned == 0) continue;
    move(kind, best.from, best.to, static_cast<std::int32_t>(cells_[kind][best.from].planned));
  }
}

}  // namespace graphveil
