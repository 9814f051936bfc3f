// Returns the best fit of a pattern. The first pass is the exact search tree of Backstrom, Dwork
// and Kleinberg (2007). If a defence has disturbed the pattern, beam searches from several members
// follow, which pay for each wrong edge or degree. Every pass has a bounded width, and so ends.
#include "attack/pattern_search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace graphveil {
namespace {

constexpr std::uint32_t hopeless = 1000;
constexpr std::uint32_t tolerantPasses = 4;

struct Fit {
  std::uint32_t cost = hopeless;
  std::array<Node, mostMembers> nodes{};  // by member
};

struct Extension {
  std::uint32_t cost;
  std::uint32_t fit;
  Node node;
  friend auto operator<=>(const Extension&, const Extension&) = default;
};

std::uint32_t degreeCost(std::uint32_t degree, std::uint32_t expected) {
  const std::uint32_t gap = std::max(degree, expected) - std::min(degree, expected);
  // Refusing large gaps also keeps hubs, whose lists are slow to walk, out of the beam.
  return gap > expected ? hopeless : std::min(gap, 3U) + (gap > 0 ? 1 : 0);
}

/// The member with the most links to those placed, since it has the fewest candidates.
std::uint32_t nextMember(const Pattern& pattern, MemberSet placed) {
  std::pair<int, std::uint32_t> best{-1, 0};
  for (std::uint32_t member = 0; member < pattern.adjacent.size(); ++member) {
    if ((placed >> member & 1) != 0) continue;
    best = std::max(best, {std::popcount<MemberSet>(pattern.adjacent[member] & placed), member});
  }
  return best.second;
}

class Beam {
 public:
  /// Keeps at most `width` partial fits, each costing less than `limit`.
  Beam(const Graph& graph, const Pattern& pattern, std::size_t width, std::uint32_t limit)
      : graph_(graph), pattern_(pattern), width_(width), limit_(limit), links_(graph.nodeCount()) {}

  Fit searchFrom(std::uint32_t member) {
    std::vector<Fit> fits{{.cost = 0}};
    for (Node node = 0; node < graph_.nodeCount(); ++node) {
      offer({degreeCost(graph_.degree(node), pattern_.degrees[member]), 0, node});
    }
    for (std::vector<std::uint32_t> placed; !extensions_.empty();) {
      trim();
      std::vector<Fit> longer;
      for (const auto [cost, fit, node] : std::exchange(extensions_, {})) {
        longer.push_back({cost, fits[fit].nodes});
        longer.back().nodes[member] = node;
      }
      fits = std::move(longer);
      placed.push_back(member);
      placedSet_ |= 1U << member;
      if (placed.size() == pattern_.degrees.size()) return fits[0];
      member = nextMember(pattern_, placedSet_);
      cutoff_ = limit_;
      for (std::uint32_t at = 0; at < fits.size() && fits[at].cost < cutoff_; ++at) {
        extend(fits[at], at, placed, member);
      }
    }
    return {};
  }

 private:
  void extend(const Fit& fit, std::uint32_t at, const std::vector<std::uint32_t>& placed,
              std::uint32_t member) {
    for (const std::uint32_t other : placed) {
      for (const Node node : graph_.neighbours(fit.nodes[other])) links_[node] |= 1U << other;
    }
    for (const std::uint32_t other : placed) links_[fit.nodes[other]] = 0;
    const MemberSet wanted = pattern_.adjacent[member] & placedSet_;
    for (const std::uint32_t other : placed) {
      for (const Node node : graph_.neighbours(fit.nodes[other])) {
        const MemberSet links = std::exchange(links_[node], 0);
        if ((links & wanted) == 0) continue;
        // A defence is far likelier to drop one of these edges than to add one by chance.
        const std::uint32_t wrong = 2 * std::popcount<MemberSet>(wanted & ~links) +
                                    4 * std::popcount<MemberSet>(links & ~wanted);
        offer({fit.cost + wrong + degreeCost(graph_.degree(node), pattern_.degrees[member]), at,
               node});
      }
    }
  }

  void offer(Extension extension) {
    if (extension.cost >= cutoff_) return;
    extensions_.push_back(extension);
    if (extensions_.size() == 2 * width_) trim();
  }

  void trim() {
    std::ranges::sort(extensions_);
    if (extensions_.size() <= width_) return;
    cutoff_ = extensions_[width_].cost;
    extensions_.resize(width_);
  }

  const Graph& graph_;
  const Pattern& pattern_;
  std::size_t width_;
  std::uint32_t limit_;
  std::uint32_t cutoff_ = limit_;
  MemberSet placedSet_ = 0;
  std::vector<MemberSet> links_;  // by node, while one fit is extended
  std::vector<Extension> extensions_;
};

}  // namespace

std::vector<Node> findPattern(const Graph& graph, const Pattern& pattern) {
  const std::uint32_t members = pattern.degrees.size();
  // High degrees are rare, so the exact search starts there.
  const auto highest = std::ranges::max_element(pattern.degrees) - pattern.degrees.begin();
  Fit best = Beam(graph, pattern, std::max(graph.nodeCount(), 1000U), 1).searchFrom(highest);
  const std::size_t width = std::clamp(graph.nodeCount(), 100U, 4000U);
  for (std::uint32_t pass = 0; pass < tolerantPasses && best.cost > 0; ++pass) {
    const Fit fit = Beam(graph, pattern, width, best.cost).searchFrom((highest + pass) % members);
    if (fit.cost < best.cost) best = fit;
  }
  if (best.cost == hopeless) return {};
  return {best.nodes.begin(), best.nodes.begin() + members};
}

}  // namespace graphveil
