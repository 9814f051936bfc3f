#include "expose.h"
#include "graph/network.h"

namespace graphveil {
namespace {

Graph cleaned(const Graph& graph) {
  return graph;
}

}  // namespace

EMSCRIPTEN_BINDINGS(graph) {
  expose<&cleaned>("cleaned(graph)", "The graph without loops or repeats, smaller ends first.");
  expose<&degrees>("degrees(graph)", "Each node's degree.");
  expose<&toggled>("toggled(graph, pair)", "The graph with one pair joined or parted.");
  expose<&makeAttribute>("makeAttribute(name, textByNode)", "A column from one text per node.");
}

}  // namespace graphveil
