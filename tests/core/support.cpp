#include "support.h"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <sstream>
#include <stdexcept>

namespace graphveil::testing {
namespace {

using Row = std::vector<std::string>;

std::vector<Row> readRows(const std::string& file) {
  std::ifstream input(EXAMPLE_GRAPHS "/" + file);
  std::vector<Row> rows;
  for (std::string line; std::getline(input, line);) {
    std::istringstream cells(line);
    rows.emplace_back();
    for (std::string cell; cells.peek() != EOF; rows.back().push_back(cell)) {
      if (cells.peek() == '"') {
        (cells >> std::quoted(cell)).ignore();
      } else {
        std::getline(cells, cell, ',');
      }
    }
  }
  return rows;
}

}  // namespace

Network example(const std::string& name) {
  Network network;
  const std::vector<Row> nodes = readRows(name + ".nodes.csv");
  for (std::size_t column = 0; !nodes.empty() && column < nodes[0].size(); ++column) {
    Row cells;
    for (std::size_t row = 1; row < nodes.size(); ++row) cells.push_back(nodes[row].at(column));
    if (column == 0) {
      network.names = cells;
    } else {
      network.attributes.push_back(makeAttribute(nodes[0][column], cells));
    }
  }
  const auto numbered = [&](const std::string& text) {
    const Node node = nodeNamed(network, text);
    if (node == network.names.size()) network.names.push_back(text);
    return node;
  };
  const std::vector<Row> rows = readRows(name + ".edges.csv");
  if (rows.empty()) throw std::runtime_error("No example named " + name);
  std::vector<Edge> edges;
  for (std::size_t row = 1; row < rows.size(); ++row) {
    edges.push_back({numbered(rows[row][0]), numbered(rows[row][1])});
  }
  network.graph = Graph(network.names.size(), edges);
  return network;
}

Node nodeNamed(const Network& network, const std::string& name) {
  return static_cast<Node>(std::ranges::find(network.names, name) - network.names.begin());
}

Graph randomGraph(Node nodeCount, double density, Random& random) {
  std::vector<Edge> edges;
  for (Node v = 0; v < nodeCount; ++v) {
    for (Node u = 0; u < v; ++u) {
      if (random.unit() < density) edges.push_back({u, v});
    }
  }
  random.shuffle(edges);
  return {nodeCount, edges};
}

Graph graphFromMask(Node nodeCount, std::uint64_t mask) {
  std::vector<Edge> edges;
  for (Node v = 0; v < nodeCount; ++v) {
    for (Node u = 0; u < v; ++u, mask >>= 1) {
      if ((mask & 1) != 0) edges.push_back({u, v});
    }
  }
  return {nodeCount, edges};
}

}  // namespace graphveil::testing
