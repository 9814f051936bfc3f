// Each checker passes a good output, and rejects each way of breaking it.
#include <doctest/doctest.h>

#include "verify/edits.h"
#include "verify/k_subgraph.h"
#include "verify/l_diversity.h"
#include "verify/labels.h"
#include "verify/publication.h"

using namespace graphveil;

TEST_CASE("the l-diversity checker counts every value, with and without decoys") {
  const Graph ring(4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}});
  const Attribute even = makeAttribute("x", {"a", "a", "b", "b"});
  CHECK_FALSE(checkLDiversity(ring, even, 2));
  CHECK(checkLDiversity(ring, even, 3));
  CHECK(checkLDiversity(ring, makeAttribute("x", {"", "", "", "b"}), 2));
  CHECK(checkLDiversity(toggled(ring, {0, 1}), even, 2));
  CHECK(checkLDiversity(ring, even, 2, {0, 1, 2}));
}

TEST_CASE("the publication checkers reject telling orders, columns and keys") {
  const Published good{Graph(3, {{0, 1}, {0, 2}}), {makeAttribute("x", {"b", "a", "b"})}};
  CHECK_FALSE(checkCanonical(good, {"x"}));
  CHECK(checkCanonical(good, {}));
  CHECK(checkCanonical({Graph(3, {{0, 2}, {0, 1}})}, {}));
  CHECK(checkCanonical({good.graph, {{"x", {"b", "a"}, {0, 1, 0}}}}, {"x"}));
  CHECK(checkCanonical({good.graph, {{"x", {"a", "b", "c"}, {1, 0, 1}}}}, {"x"}));
  CHECK(checkCanonical({good.graph, {}, {{2, 3, 1}, {1, 2, 1}}}, {}));

  const Graph path(3, {{0, 1}, {1, 2}});
  CHECK_FALSE(checkRenumbering(path, good.graph, {1, 0, 2}));
  CHECK(checkRenumbering(path, good.graph, {0, 1, 2}));
  CHECK(checkRenumbering(path, good.graph, {1, 0, 1}));
  const Attribute original = makeAttribute("x", {"a", "b", "b"});
  CHECK_FALSE(checkUnchanged(original, good.attributes.data(), {1, 0, 2}));
  CHECK(checkUnchanged(original, good.attributes.data(), {0, 1, 2}));
  CHECK(checkUnchanged(original, nullptr, {1, 0, 2}));
}

TEST_CASE("the edit checkers see through decoys, and nothing else") {
  const Graph pairs(4, {{0, 1}, {2, 3}});
  const std::vector<Node> key{0, 1, 2, 3};
  CHECK_FALSE(checkSameEdges(pairs, Graph(5, {{0, 1}, {2, 3}, {0, 4}}), key));
  CHECK(checkSameEdges(pairs, toggled(pairs, {0, 2}), key));
  CHECK(checkSameEdges(pairs, Graph(4, {{0, 2}, {1, 3}}), key));
  CHECK_FALSE(checkSameDegrees(pairs, Graph(4, {{0, 2}, {1, 3}}), key));
  CHECK(checkSameDegrees(pairs, toggled(pairs, {0, 1}), key));
}

TEST_CASE("the k-subgraph checkers reject uneven groups and wrong tables") {
  const Attribute label = makeAttribute("x", {"a", "a", "b", "b"});
  const Attribute mixed = makeAttribute("x", {"a", "b", "b", "b"});
  const Published good{
      Graph(4, {{0, 1}}), {makeAttribute("group", {"1", "1", "2", "2"})}, {{1, 2, 2}}};
  CHECK_FALSE(checkSubgraphs(good, {&label}, 2));
  CHECK(checkSubgraphs(good, {&label}, 3));
  CHECK(checkSubgraphs(good, {&mixed}, 2));
  CHECK(checkSubgraphs({good.graph}, {}, 2));
  CHECK(checkSubgraphs({Graph(4, {{0, 2}, {1, 3}}), good.attributes}, {}, 2));
  CHECK(checkSubgraphs({good.graph, {makeAttribute("group", {"1", "1", "1", "1"})}}, {}, 2));

  const Graph original(4, {{0, 1}, {0, 2}, {1, 2}});
  const std::vector<Node> key{0, 1, 2, 3};
  CHECK_FALSE(checkLinks(original, good, key));
  const std::vector<std::vector<GroupLink>> wrong{
      {}, {{1, 2, 1}}, {{2, 1, 2}}, {{1, 2, 2}, {1, 3, 1}}, {{1, 2, 2}, {3, 4, 1}}};
  for (const auto& links : wrong) {
    CHECK(checkLinks(original, {good.graph, good.attributes, links}, key));
  }
}

TEST_CASE("the label checkers reject false and rare labels") {
  const HierarchyPaths paths{{"Leeds", "England"}, {"Perth", "Scotland"}};
  CHECK(labelCovers("[9, 100]", "20", {}));
  CHECK_FALSE(labelCovers("[9, 100]", "101", {}));
  CHECK_FALSE(labelCovers("[9, 100]", "", {}));
  CHECK(labelCovers("[9, 100] or missing", "", {}));
  CHECK(labelCovers("{a\\, b, c}", "a, b", {}));
  CHECK_FALSE(labelCovers("{a\\, b, c}", "b", {}));
  CHECK(labelCovers("England", "Leeds", paths));
  CHECK_FALSE(labelCovers("England", "Perth", paths));

  const Attribute ranges = makeAttribute("x", {"[1, 2]", "[1, 2]", "[3, 4]", "[3, 4]"});
  const Attribute numbers = makeAttribute("x", {"1", "2", "3", "4"});
  const Attribute across = makeAttribute("y", {"a", "b", "a", "b"});
  CHECK_FALSE(checkCovers(numbers, ranges, {}, {1, 0, 2, 3}));
  CHECK(checkCovers(numbers, ranges, {}, {0, 2, 1, 3}));
  CHECK_FALSE(checkLabelAnonymity({&ranges}, 2));
  CHECK(checkLabelAnonymity({&ranges, &across}, 2));
}
