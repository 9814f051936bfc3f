// Runs any function of the API natively. Each line of input is a request, and gets a line in reply:
//
//   {"call": "louvain", "arguments": [{"file": "graph.txt"}, 1]}  →  {"result": [0, 0, 1, …]}
//   the same with "repeatFor": milliseconds                       →  {"ms": 1.4, "bytes": 9437184}
//
// An InputError gives {"refusal": message}. Seeds must be given.
#include <sys/resource.h>

#include <boost/json/src.hpp>
#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

#include "expose.h"
#include "graph/error.h"
#include "io/edge_list.h"

namespace graphveil::driver {
namespace {

long peakBytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return usage.ru_maxrss;
#else
  return usage.ru_maxrss * 1024;
#endif
}

/// The best of up to 25 runs.
json::object timed(const Call& call, double repeatFor) {
  using Clock = std::chrono::steady_clock;
  double best = std::numeric_limits<double>::infinity();
  double spent = 0;
  for (int run = 0; run < 25 && spent <= repeatFor; ++run) {
    const auto start = Clock::now();
    call(false);
    const double time = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    best = std::min(best, time);
    spent += time;
  }
  return {{"ms", best}, {"bytes", peakBytes()}};
}

json::object reply(const json::object& request) {
  try {
    const auto prepare = functions().at(fromJson<std::string>(request.at("call")));
    const Call call = prepare(request.at("arguments").as_array());
    if (!request.contains("repeatFor")) return {{"result", call(true)}};
    return timed(call, fromJson<double>(request.at("repeatFor")));
  } catch (const InputError& error) {
    return {{"refusal", error.what()}};
  }
}

}  // namespace

std::map<std::string, Call (*)(json::array)>& functions() {
  static std::map<std::string, Call (*)(json::array)> table;
  return table;
}

std::string textInFile(const json::value& reference) {
  std::ifstream file;
  file.exceptions(std::ios::failbit);
  file.open(fromJson<std::string>(reference.at("file")));
  std::ostringstream text;
  text << file.rdbuf();
  return std::move(text).str();
}

Graph graphInFile(const json::value& reference) {
  static json::value lastReference;
  static Graph last;
  if (reference != lastReference) last = readEdgeList(textInFile(reference)).network.graph;
  lastReference = reference;
  return last;
}

}  // namespace graphveil::driver

int main() try {
  boost::json::parse_options options;
  options.numbers = boost::json::number_precision::precise;
  for (std::string line; std::getline(std::cin, line);) {
    const auto request = boost::json::parse(line, {}, options).as_object();
    std::cout << graphveil::driver::reply(request) << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << "driver: " << error.what() << '\n';
  return 1;
}
