// Returns a k-anonymous, l-diverse census. It peels groups off the top of the degree sequence, each
// of the highest degrees that keep the group diverse and leave the rest able to be, and gives each
// group its median degree. The scheme follows Ghinita et al. (VLDB 2007).
#include "anonymize/degree/diverse_census.h"

#include <cmath>
#include <functional>
#include <numeric>
#include <optional>
#include <set>
#include <tuple>

namespace graphveil {
namespace {

struct Member {
  std::uint32_t degree;
  std::uint32_t value;
};
using Group = std::vector<Member>;

/// The nodes that are in no group yet.
class Waiting {
 public:
  explicit Waiting(const std::vector<Census>& byValue)
      : byValue_(byValue), left_(byValue.size()), taken_(byValue.size()) {
    for (std::uint32_t value = 0; value < byValue.size(); ++value) {
      left_[value] = std::reduce(byValue[value].begin(), byValue[value].end());
      size_ += left_[value];
      list(value);
    }
  }

  [[nodiscard]] std::uint32_t size() const { return size_; }

  /// How many nodes have the highest degree.
  [[nodiscard]] std::uint32_t topRun() const {
    std::uint32_t count = 0;
    for (const auto& [degree, holders, value] : heads_) {
      if (degree != std::get<0>(*heads_.begin())) break;
      count += holders;
    }
    return count;
  }

  /// Takes the highest diverse group of `size` that leaves a diverse rest, if there is one.
  std::optional<Group> take(std::uint32_t size, std::uint32_t l) {
    Group group;
    const std::uint32_t mostLeft = (size_ - size) / l;
    std::vector<std::uint32_t> full;
    while (group.size() < size && !heads_.empty()) {
      const bool forced = byCount_.begin()->first > mostLeft;
      const std::uint32_t value = forced ? byCount_.begin()->second : std::get<2>(*heads_.begin());
      if (taken_[value] == size / l) {
        if (forced) break;
        heads_.erase(heads_.begin());
        full.push_back(value);
        continue;
      }
      group.push_back({static_cast<std::uint32_t>(byValue_[value].size() - 1), value});
      change(group.back(), -1);
      ++taken_[value];
    }
    for (const std::uint32_t value : full) list(value);
    for (const Member member : group) taken_[member.value] = 0;
    if (group.size() == size && (size_ == 0 || byCount_.begin()->first <= mostLeft)) return group;
    putBack(group);
    return {};
  }

  void putBack(const Group& group) {
    for (const Member member : group) change(member, 1);
  }

 private:
  using Head = std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>;

  [[nodiscard]] Head head(std::uint32_t value) const {
    return {byValue_[value].size() - 1, byValue_[value].back(), value};
  }

  void list(std::uint32_t value) {
    if (left_[value] == 0) return;
    while (byValue_[value].back() == 0) byValue_[value].pop_back();
    heads_.insert(head(value));
    byCount_.emplace(left_[value], value);
  }

  void change(Member member, int count) {
    Census& census = byValue_[member.value];
    if (left_[member.value] > 0) {
      heads_.erase(head(member.value));
      byCount_.erase({left_[member.value], member.value});
    }
    if (member.degree >= census.size()) census.resize(member.degree + 1);
    census[member.degree] += count;
    left_[member.value] += count;
    size_ += count;
    list(member.value);
  }

  std::vector<Census> byValue_;
  std::vector<std::uint32_t> left_;
  std::vector<std::uint32_t> taken_;  // into the group being formed
  std::uint32_t size_ = 0;
  std::set<Head, std::greater<>> heads_;  // each value's highest degree, and its holders there
  std::set<std::pair<std::uint32_t, std::uint32_t>, std::greater<>> byCount_;
};

/// The group's median degree, and its members' mean distance from it.
std::pair<std::uint32_t, double> appraise(Group& group, const Prices& prices) {
  const auto middle = group.begin() + (std::ssize(group) - (prices.firstUp < prices.firstDown)) / 2;
  std::ranges::nth_element(group, middle, std::greater(), &Member::degree);
  double distance = 0;
  for (const Member member : group) distance += std::abs(1.0 * member.degree - middle->degree);
  return {middle->degree, distance / static_cast<double>(group.size())};
}

/// The size of the next group: the cheapest of a few, or else the first that is possible.
std::uint32_t nextSize(Waiting& waiting, std::uint32_t k, std::uint32_t l, const Prices& prices,
                       std::uint32_t run) {
  const std::uint32_t least = std::max(k, l);
  const std::uint32_t whole = (least + l - 1) / l * l;
  std::uint32_t best = waiting.size();
  std::optional<double> bestCost;
  const auto consider = [&](std::uint32_t size) {
    if (size < least || bestCost == 0) return;
    if (size + least > waiting.size()) size = waiting.size();
    std::optional<Group> group = waiting.take(size, l);
    if (!group) return;
    const double cost = appraise(*group, prices).second;
    if (!bestCost || cost < *bestCost) std::tie(best, bestCost) = std::pair(size, cost);
    waiting.putBack(*group);
  };
  consider(run);
  consider(least);
  if (whole > least) consider(whole);
  for (std::uint32_t size = whole; !bestCost; size += 1 + (size - whole) / 4) consider(size + 1);
  return best;
}

}  // namespace

std::vector<Census> diverseCensus(const std::vector<Census>& byValue, std::uint32_t k,
                                  std::uint32_t l, const Prices& prices) {
  std::vector<Census> planned(byValue.size());
  Waiting waiting(byValue);
  for (std::uint32_t runLeft = 0; waiting.size() > 0;) {
    // A run is tried whole only once, or a long one that fails would take quadratic time.
    const std::uint32_t run = runLeft == 0 ? waiting.topRun() : 0;
    Group group = *waiting.take(nextSize(waiting, k, l, prices, run), l);
    runLeft = std::max<std::uint32_t>(runLeft + run, group.size()) - group.size();
    const std::uint32_t degree = appraise(group, prices).first;
    for (const Member member : group) {
      Census& census = planned[member.value];
      if (degree >= census.size()) census.resize(degree + 1);
      ++census[degree];
    }
  }
  return planned;
}

}  // namespace graphveil
