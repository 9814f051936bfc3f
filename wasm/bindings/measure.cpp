#include "expose.h"
#include "measure/histogram.h"
#include "measure/triangles.h"

namespace graphveil {

EMSCRIPTEN_BINDINGS(measure) {
  expose<&edgeTriangles>("edgeTriangles(graph)", "How many triangles each edge lies on.");
  expose<&histogramOf>("histogramOf(values)", "How often each whole number occurs.");
  expose<&l1Distance>("l1Distance(a, b)", "The sum of absolute differences of two histograms.");
  expose<&ksDistance>("ksDistance(a, b)", "The largest gap between two cumulative distributions.");
}

}  // namespace graphveil
