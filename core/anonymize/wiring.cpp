// Tops a graph up to given degrees. Each node joins the next nodes by number that still have room,
// which closes many triangles. Those left short are then all joined to each other, so two of them,
// u and v, break an edge a–b into u–a and v–b. On equal targets such an edge exists: a node a that
// is not u's neighbour is full, so it has more neighbours than v, and one of them is not v's.
#include "anonymize/wiring.h"

#include <numeric>
#include <utility>

namespace graphveil {
namespace {

class Wiring {
 public:
  Wiring(std::vector<Edge> given, const std::vector<std::uint32_t>& targets)
      : edges(std::move(given)), room_(targets), lists_(targets.size()), near_(targets.size()) {
    for (Node node = 0; node < targets.size(); ++node) lists_[node].reserve(targets[node]);
    for (const Edge edge : edges) link(edge);
  }

  void joinInOrder() {
    std::vector<Node> open;  // descending, so that the next node is at the back
    for (Node node = room_.size(); node-- > 0;) {
      if (room_[node] > 0) open.push_back(node);
    }
    while (!open.empty()) {
      const Node u = open.back();
      open.pop_back();
      mark(u, nearU);
      auto at = open.end();
      while (room_[u] > 0 && at != open.begin()) {
        if (near_[*--at] == 0) link(edges.emplace_back(Edge{u, *at}));
      }
      unmark(u);
      open.erase(std::remove_if(at, open.end(), [&](Node v) { return room_[v] == 0; }), open.end());
    }
  }

  bool finish() {
    Node v = 0;
    for (Node u = 0; u < room_.size(); ++u) {
      while (room_[u] > 0) {
        while (v < room_.size() && (v <= u || room_[v] == 0)) ++v;
        if (!(v < room_.size() && splice(u, v)) && !(room_[u] > 1 && splice(u, u))) return false;
      }
    }
    return true;
  }

  std::vector<Edge> edges;

 private:
  static constexpr std::uint8_t nearU = 1;
  static constexpr std::uint8_t nearV = 2;

  void link(Edge edge) {
    for (const auto [from, to] : {edge, Edge{edge.v, edge.u}}) {
      lists_[from].push_back(to);
      --room_[from];
    }
  }

  void unlink(Edge edge) {
    for (const auto [from, to] : {edge, Edge{edge.v, edge.u}}) {
      std::erase(lists_[from], to);
      ++room_[from];
    }
  }

  void mark(Node node, std::uint8_t bit) {
    near_[node] |= bit;
    for (const Node other : lists_[node]) near_[other] |= bit;
  }

  void unmark(Node node) {
    near_[node] = 0;
    for (const Node other : lists_[node]) near_[other] = 0;
  }

  /// Searches from the back, so that it breaks a given edge only if no added one will do.
  bool splice(Node u, Node v) {
    mark(u, nearU);
    mark(v, nearV);
    const auto fits = [&](Node a, Node b) { return !(near_[a] & nearU) && !(near_[b] & nearV); };
    const auto found = std::find_if(edges.rbegin(), edges.rend(), [&](Edge edge) {
      return fits(edge.u, edge.v) || fits(edge.v, edge.u);
    });
    if (found != edges.rend() && !fits(found->u, found->v)) std::swap(found->u, found->v);
    unmark(u);
    unmark(v);
    if (found == edges.rend()) return false;
    const Edge broken = *found;
    edges.erase(std::next(found).base());
    unlink(broken);
    link(edges.emplace_back(Edge{u, broken.u}));
    link(edges.emplace_back(Edge{v, broken.v}));
    return true;
  }

  std::vector<std::uint32_t> room_;
  std::vector<std::vector<Node>> lists_;
  std::vector<std::uint8_t> near_;
};

}  // namespace

std::optional<std::vector<Edge>> wiredToDegrees(std::vector<Edge> edges,
                                                const std::vector<std::uint32_t>& targets) {
  if (std::accumulate(targets.begin(), targets.end(), 0U) % 2 != 0) return {};
  Wiring wiring(std::move(edges), targets);
  wiring.joinInOrder();
  if (!wiring.finish()) return {};
  return std::move(wiring.edges);
}

}  // namespace graphveil
