#include "expose.h"
#include "study/experiments/degrees.h"
#include "study/experiments/triangles.h"

namespace graphveil {

EMSCRIPTEN_BINDINGS(experiments) {
  expose<&triangleExperiments>("triangleExperiments(graph, options, seed, onProgress)",
                               "The TSER paper's table and experiments, beside the ladder.");
  expose<&degreeExperiments>("degreeExperiments(graph, options, seed, onProgress)",
                             "The K-Ca paper's comparisons over k, beside k-degree.");
}

}  // namespace graphveil
