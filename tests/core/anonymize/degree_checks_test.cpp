#include <doctest/doctest.h>

#include "verify/degree_anonymity.h"

namespace graphveil {

TEST_CASE("the degree checker names a degree that too few hold") {
  const Graph path(4, {{0, 1}, {1, 2}, {2, 3}});
  CHECK(!checkDegreeAnonymity(path, 2));
  CHECK(checkDegreeAnonymity(path, 3) == "degree 1 is held by only 2 of the nodes");
  CHECK(checkDegreeAnonymity(Graph(5, path.edges()), 2) ==
        "degree 0 is held by only 1 of the nodes");
}

TEST_CASE("the community checker rejects a breach of each condition alone") {
  // Three triangles, with the bridges 0, 3 and 6.
  const auto triangles = [](std::vector<Edge> edges, Node nodeCount = 9) {
    for (const Node first : {0, 3, 6}) {
      edges.insert(edges.end(), {{first, first + 1}, {first, first + 2}, {first + 1, first + 2}});
    }
    return Graph(nodeCount, edges);
  };
  std::vector<std::uint32_t> communities{0, 0, 0, 1, 1, 1, 2, 2, 2};
  CHECK(!checkCommunityAnonymity(triangles({{0, 3}, {3, 6}, {0, 6}}), communities, 2));
  CHECK(checkCommunityAnonymity(triangles({{0, 3}, {3, 6}}), communities, 2) ==
        "reach 2 is held by only 1 of the bridges");
  CHECK(checkCommunityAnonymity(triangles({{0, 3}, {4, 6}}), communities, 2) ==
        "degree 2 is held by only 1 of the inner nodes of community 1");

  communities.insert(communities.end(), {0, 0});
  CHECK(checkCommunityAnonymity(triangles({{0, 3}, {3, 6}, {0, 6}, {0, 9}, {0, 10}}, 11),
                                communities, 2) == "degree 6 is held by only 1 of the nodes");
  CHECK(checkCommunityAnonymity(triangles({}), communities, 2).has_value());
}

}  // namespace graphveil
