// Finds whom a node could befriend as real nodes do, by closing triangles, and which friends a hub
// can drop. Dropping is greedy peeling (Charikar 2000) of the graph among its friends, each edge
// weighted by what its triangle with the hub adds to mean clustering, so whole circles go together.
#include "anonymize/degree/ego.h"

#include <numeric>

namespace graphveil {
namespace {

/// The original friends of a hub, and the edges among them.
class Circle {
 public:
  Circle(const EditableGraph& graph, Node hub, std::vector<std::uint32_t>& places) {
    const Graph& original = graph.original();
    const std::span<const Node> friends = original.neighbours(hub);
    for (const Node node : friends) {
      const float degree = static_cast<float>(std::max(graph.degree(node), 2U));
      // A node's clustering also gains from having fewer pairs to count.
      members_.push_back({.share = 2 / (degree * (degree - 1)), .loss = -1 / degree});
      places[node] = members_.size();
    }
    graph.forNeighbours(hub, [&](Node node) {
      if (places[node] > 0) members_[places[node] - 1].kept = true;
    });
    for (const Node node : friends) {
      const bool larger = original.degree(node) / 16 > friends.size();
      for (const Node other : larger ? friends : original.neighbours(node)) {
        if (larger ? original.hasEdge(node, other) : places[other] > 0) {
          links_.push_back(places[other] - 1);
        }
      }
      starts_.push_back(links_.size());
    }
    for (std::uint32_t at = 0; at < friends.size(); ++at) {
      places[friends[at]] = 0;
      if (members_[at].kept) count(at, 1);
    }
  }

  [[nodiscard]] bool isKept(std::uint32_t at) const { return members_[at].kept; }
  [[nodiscard]] float loss(std::uint32_t at) const { return members_[at].loss; }

  /// Whether it, or a dropped friend, would then have no friend in common with the hub.
  [[nodiscard]] bool isLifeline(std::uint32_t at) const {
    return members_[at].keptLinks == 0 || std::ranges::any_of(links(at), [&](std::uint32_t other) {
             return !members_[other].kept && members_[other].keptLinks == 1;
           });
  }

  void drop(std::uint32_t at) {
    members_[at].kept = false;
    count(at, -1);
  }

 private:
  struct Member {
    float share;  // what one triangle adds to its clustering
    float loss;   // what dropping it takes from everybody's
    std::uint32_t keptLinks = 0;
    bool kept = false;
  };

  [[nodiscard]] std::span<const std::uint32_t> links(std::uint32_t at) const {
    return {links_.data() + starts_[at], links_.data() + starts_[at + 1]};
  }

  void count(std::uint32_t at, int sign) {
    for (const std::uint32_t other : links(at)) {
      members_[other].keptLinks += sign;
      members_[other].loss +=
          static_cast<float>(sign) * (members_[at].share + members_[other].share);
    }
  }

  std::vector<Member> members_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> links_;
};

}  // namespace

EgoSurvey::EgoSurvey(const EditableGraph& graph)
    : graph_(graph),
      marks_(graph.nodeCount()),
      places_(graph.nodeCount()),
      shared_(graph.nodeCount()) {}

void EgoSurvey::centreOn(Node node) {
  centre_ = node;
  marks_[node] = ++visit_;
  friends_.clear();
  graph_.forNeighbours(node, [&](Node other) {
    marks_[other] = visit_;
    friends_.push_back(other);
  });
}

const std::vector<EgoSurvey::Acquaintance>& EgoSurvey::acquaintances(std::int64_t effort,
                                                                     Random& random) {
  constexpr std::uint32_t window = 256;  // of a hub's friends
  std::uint32_t asked = 0;
  for (; asked < friends_.size() && effort > 0; ++asked) {
    std::swap(friends_[asked], friends_[asked + random.below(friends_.size() - asked)]);
    std::span<const Node> theirs = graph_.original().neighbours(friends_[asked]);
    if (theirs.size() > window)
      theirs = theirs.subspan(random.below(theirs.size() - window), window);
    effort -= std::ssize(theirs);
    shared_.addEach(theirs, [](Node other) { return Tally::Vote{other, 1}; });
  }
  found_.clear();
  if (asked == 0) return found_;
  shared_.drain([&](Node other, std::uint64_t count) {
    if (!isStranger(other)) return;
    const std::uint64_t theirs = graph_.degree(other);
    const std::uint64_t common = std::min(count * friends_.size() / asked, theirs);
    const std::uint64_t either = friends_.size() + theirs + 2 - common;
    found_.push_back({other, static_cast<std::uint32_t>(common * 0xffff / either)});
  });
  return found_;
}

void EgoSurvey::shed(Node node, std::uint32_t count, const std::function<bool(Node)>& remove) {
  Circle circle(graph_, node, places_);
  const std::span<const Node> friends = graph_.original().neighbours(node);
  std::vector<std::uint32_t> order(friends.size());
  std::iota(order.begin(), order.end(), 0);
  // Each drop changes the order, which is sorted again after every batch.
  const std::uint32_t batch = count / 8 + 1;
  for (const bool sparing : {true, false}) {
    for (std::uint32_t dropped = batch; dropped == batch && count > 0;) {
      std::erase_if(order, [&](std::uint32_t at) { return !circle.isKept(at); });
      std::ranges::sort(order, {},
                        [&](std::uint32_t at) { return std::pair(circle.loss(at), at); });
      dropped = 0;
      for (const std::uint32_t at : order) {
        if ((sparing && circle.isLifeline(at)) || !remove(friends[at])) continue;
        circle.drop(at);
        if (--count == 0 || ++dropped == batch) break;
      }
    }
  }
}

}  // namespace graphveil
