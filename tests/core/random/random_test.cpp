#include "random/random.h"

#include <doctest/doctest.h>

#include <map>
#include <vector>

using namespace graphveil;

TEST_CASE("a seed replays, and the secure generator does not") {
  CHECK(Random::seeded(7).bits64() == Random::seeded(7).bits64());
  CHECK(Random::seeded(7).fork().bits64() == Random::seeded(7).fork().bits64());
  CHECK(Random::seeded(7).bits64() != Random::seeded(8).bits64());
  CHECK(Random::secure().bits64() != Random::secure().bits64());
}

TEST_CASE("every order is equally likely after a shuffle") {
  Random random = Random::seeded(1);
  std::map<std::vector<int>, double> counts;
  for (int round = 0; round < 24'000; ++round) {
    std::vector<int> items{0, 1, 2, 3};
    random.shuffle(items);
    ++counts[items];
  }
  double chiSquare = 0;
  for (const auto& [order, count] : counts) chiSquare += (count - 1000) * (count - 1000) / 1000;
  CHECK(counts.size() == 24);
  CHECK(chiSquare < 49.7);  // the 99.9th percentile at 23 degrees of freedom
}
