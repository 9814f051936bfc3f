// Returns candidate sets: exact matches from a hash table, and nearest ones from a k-d tree
// (Bentley 1975) whose search is cut short, so that no target costs more than a constant.
#include "attack/signatures.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <limits>
#include <utility>

namespace graphveil {
namespace {

using Place = Signature::Place;

struct Point {
  Place place;
  std::uint32_t label = 0;
  std::uint32_t axis = 0;  // along which it splits its subtree
};

/// Arranges `points` as a tree whose root is the middle one.
void plantTree(std::span<Point> points) {
  if (points.size() < 2) return;
  Place low = points[0].place;
  Place high = low;
  for (const Point& point : points) {
    for (std::size_t axis = 0; axis < low.size(); ++axis) {
      low[axis] = std::min(low[axis], point.place[axis]);
      high[axis] = std::max(high[axis], point.place[axis]);
    }
  }
  std::uint32_t widest = 0;
  for (std::uint32_t axis = 1; axis < low.size(); ++axis) {
    if (high[axis] - low[axis] > high[widest] - low[widest]) widest = axis;
  }
  const std::size_t middle = points.size() / 2;
  std::ranges::nth_element(
      points, points.begin() + static_cast<std::ptrdiff_t>(middle), {},
      [widest](const Point& point) { return std::pair(point.place[widest], point.label); });
  points[middle].axis = widest;
  plantTree(points.first(middle));
  plantTree(points.subspan(middle + 1));
}

struct NearestSearch {
  Place goal;
  std::uint32_t visitsLeft = 200;
  std::pair<float, std::uint32_t> best{std::numeric_limits<float>::infinity(), 0};

  void descend(std::span<const Point> tree) {
    if (tree.empty() || visitsLeft == 0) return;
    --visitsLeft;
    const std::size_t middle = tree.size() / 2;
    const Point& root = tree[middle];
    float distance = 0;
    for (std::size_t axis = 0; axis < goal.size(); ++axis) {
      distance += std::abs(goal[axis] - root.place[axis]);
    }
    best = std::min(best, {distance, root.label});
    const float gap = goal[root.axis] - root.place[root.axis];
    descend(gap < 0 ? tree.first(middle) : tree.subspan(middle + 1));
    if (std::abs(gap) <= best.first) {
      descend(gap < 0 ? tree.subspan(middle + 1) : tree.first(middle));
    }
  }
};

}  // namespace

Crowds matchSignatures(const std::vector<Signature>& published,
                       const std::vector<Signature>& targets) {
  Crowds crowds;
  boost::unordered_flat_map<std::uint64_t, std::uint32_t> classOf;
  std::vector<Point> tree;
  for (const Signature& node : published) {
    const auto [entry, isNew] = classOf.try_emplace(node.exact, tree.size());
    if (isNew) tree.push_back({node.place, entry->second});
    crowds.classByNumber.push_back(entry->second);
  }
  bool planted = false;
  for (const Signature& target : targets) {
    const auto [entry, isNew] = classOf.try_emplace(target.exact, 0);
    if (isNew) {
      if (!std::exchange(planted, true)) plantTree(tree);
      NearestSearch search{target.place};
      search.descend(tree);
      entry->second = search.best.second;
    }
    crowds.classByTarget.push_back(entry->second);
  }
  return crowds;
}

std::vector<Signature> countSignatures(const std::vector<std::uint32_t>& first,
                                       const std::vector<std::uint32_t>& second) {
  std::vector<Signature> signatures(first.size());
  for (Node node = 0; node < first.size(); ++node) {
    const std::uint32_t other = second.empty() ? 0 : second[node];
    // Square roots, because a defence moves a large count further than a small one.
    signatures[node] = {
        std::uint64_t{first[node]} << 32 | other,
        {std::sqrt(static_cast<float>(first[node])), std::sqrt(static_cast<float>(other))}};
  }
  return signatures;
}

}  // namespace graphveil
