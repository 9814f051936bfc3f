// Returns the best fit of a pattern. The first pass is the exact search tree of Backstrom, Dwork
// and Kleinberg (2007). If a defence has disturbed the pattern, beam searches from several members
// follow, which pay for each wrong edge or degree. Every pass has a bounded width, and so ends.
#include "attack/pattern_search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>

#include "measure/triangles.h"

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

/// By node, the members that it could be. Strangers are seldom friends, so a node in the thick of
/// a community is none of them. Nor is a hub, whose list would be slow to walk.
std::vector<MemberSet> possibleRoles(const Graph& graph, const Pattern& pattern) {
  const std::vector<std::uint32_t> closed = nodeTriangles(graph, edgeTriangles(graph));
  const double count = graph.nodeCount();
  const double chanceOfFriends = 0.15 + 8 * graph.edgeCount() / (count * count);
  std::vector<MemberSet> roles(graph.nodeCount());
  for (Node node = 0; node < graph.nodeCount(); ++node) {
    const double degree = graph.degree(node);
    for (std::uint32_t member = 0; member < pattern.degrees.size(); ++member) {
      if (degree <= 2 * pattern.degrees[member] &&
          closed[node] <= pattern.triangles[member] + chanceOfFriends * degree * degree / 2) {
        roles[node] |= 1U << member;
      }
    }
  }
  return roles;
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
  Beam(const Graph& graph, const Pattern& pattern, const std::vector<MemberSet>& roles,
       std::size_t width, std::uint32_t limit)
      : graph_(graph),
        pattern_(pattern),
        roles_(roles),
        width_(width),
        limit_(limit),
        links_(graph.nodeCount()) {}

  Fit searchFrom(std::uint32_t member) {
    std::vector<Fit> fits{{.cost = 0}};
    for (Node node = 0; node < graph_.nodeCount(); ++node) {
      offer({roleCost(node, member), 0, node});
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
  [[nodiscard]] std::uint32_t roleCost(Node node, std::uint32_t member) const {
    if ((roles_[node] >> member & 1) == 0) return hopeless;
    const std::uint32_t degree = graph_.degree(node);
    const std::uint32_t expected = pattern_.degrees[member];
    return std::bit_width(std::max(degree, expected) - std::min(degree, expected));
  }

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
        offer({fit.cost + wrong + roleCost(node, member), at, node});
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
  const std::vector<MemberSet>& roles_;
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
  std::vector<MemberSet> roles(graph.nodeCount(), std::numeric_limits<MemberSet>::max());
  Fit best = Beam(graph, pattern, roles, std::max(graph.nodeCount(), 1000U), 1).searchFrom(highest);
  if (best.cost > 0) roles = possibleRoles(graph, pattern);
  const std::size_t width = std::clamp(graph.nodeCount(), 100U, 4000U);
  for (std::uint32_t pass = 0; pass < tolerantPasses && best.cost > 0; ++pass) {
    const Fit fit =
        Beam(graph, pattern, roles, width, best.cost).searchFrom((highest + pass) % members);
    if (fit.cost < best.cost) best = fit;
  }
  if (best.cost == hopeless) return {};
  return {best.nodes.begin(), best.nodes.begin() + members};
}

}  // namespace graphveil
