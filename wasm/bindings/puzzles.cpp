#include "expose.h"
#include "study/puzzles/puzzle.h"

namespace graphveil {

EMSCRIPTEN_BINDINGS(puzzles) {
  expose<&makePuzzle>("makePuzzle(kind, seed)", "A random instance of a lesson's puzzle.");
  expose<&checkPuzzle>("checkPuzzle(puzzle, answer)", "Judges an answer to a puzzle.");
}

}  // namespace graphveil
