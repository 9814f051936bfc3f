// The readers behind `read` in wasm/api, which keeps them out of the public API.
#include "expose.h"
#include "io/edge_list.h"

namespace graphveil {
namespace {

Built simplify(Node nodeCount, const std::vector<Edge>& edges) {
  Built built;
  built.network.graph = Graph(nodeCount, edges, &built.cleaning);
  return built;
}

}  // namespace

EMSCRIPTEN_BINDINGS(io) {
  expose<&simplify>("simplify(nodeCount, edges)", "A nameless network, and what was dropped.");
  expose<&readEdgeList>("readEdgeList(text, options)", "Reads an edge list.");
}

}  // namespace graphveil
