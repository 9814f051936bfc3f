#pragma once

#include <vector>

#include "graph/graph.h"

namespace graphveil {

/// What a node looks like before any of its friends is matched.
struct Outline {
  float size = 0;         // the root of its degree
  float friendsSize = 0;  // the mean of its friends' fourth roots
};

/// The outlines of two graphs' nodes on one scale, and how far to trust them.
struct Resemblance {
  std::vector<Outline> known;
  std::vector<Outline> published;
  float sizeWeight = 0;
  float friendsWeight = 0;

  static float sizeGap(Outline a, Outline b) { return (a.size - b.size) * (a.size - b.size); }

  /// A mean over many friends is steady, so a gap in it counts for more.
  static float friendsGap(Outline a, Outline b) {
    return (a.friendsSize - b.friendsSize) * (a.friendsSize - b.friendsSize) * a.size * b.size;
  }

  /// 1 for equal outlines, and more for unlike ones.
  [[nodiscard]] float penalty(Outline a, Outline b) const {
    return 1 + sizeWeight * sizeGap(a, b) + friendsWeight * friendsGap(a, b);
  }
};

/// `seeds` gives at least one known node its published partner, and the rest `nobody`.
Resemblance resemblanceOf(const Graph& known, const Graph& published,
                          const std::vector<Node>& seeds);

}  // namespace graphveil
