// A defence is a file that returns a Defence, and an entry in the list in defences.cpp.
#pragma once

#include "anonymize/anonymize.h"
#include "verify/flaw.h"

namespace graphveil {

struct Defence {
  DefenceDescription description;
  /// The options are complete and in range, k is at most the node count, and l is feasible.
  Draft (*draft)(const Network&, const DefenceOptions&, Random&, const Progress&);
  /// Hands `result.published` to the checkers of core/verify that test the guarantee. Null if
  /// there is nothing to test beyond what is checked for every defence.
  Flaw (*verify)(const Network& original, const Anonymized& result);
};

const std::vector<Defence>& defenceList();

/// `anonymize` with a defence that need not be in the list.
Anonymized anonymizeWith(const Defence& defence, const Network& network,
                         const DefenceOptions& options, Random& random, const Progress& progress);

}  // namespace graphveil
