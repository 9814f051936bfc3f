#include "release/release.h"

#include "attack/audit.h"
#include "attack/edge_inference.h"
#include "expose.h"
#include "release/projection.h"
#include "release/release_error.h"

namespace graphveil {

EMSCRIPTEN_BINDINGS(release) {
  expose<&project>("project(graph, options, seed)",
                   "Deletes edges until none lies on more than theta triangles.");
  expose<&release>("release(graph, options, seed)",
                   "A noisy edge-triangle histogram. Only the ladder, with no seed, is private.");
  expose<&releaseError>("releaseError(graph, options, seed, onProgress)",
                        "How far a method's releases fall from the truth. For the owner only.");
  expose<&inferEdge>("inferEdge(graph, options, seed)",
                     "How often the best attacker learns from a release whether a pair is joined.");
  expose<&allowedSuccess>("allowedSuccess(epsilon)",
                          "How often at most an attacker guesses an edge under this epsilon.");
  expose<&audit>("audit(graph, options, seed, onProgress)",
                 "Finds the pair that a method hides worst, and attacks it. For the owner only.");
}

}  // namespace graphveil
