// The readers behind `read` in wasm/api, which keeps them out of the public API.
#include "expose.h"
#include "io/edge_list.h"
#include "io/formats.h"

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
  expose<&readGml>("readGml(text)", "Reads GML.");
  expose<&readPajek>("readPajek(text)", "Reads a Pajek network.");
  expose<&readMatrixMarket>("readMatrixMarket(text)", "Reads a Matrix Market file.");
}

}  // namespace graphveil
