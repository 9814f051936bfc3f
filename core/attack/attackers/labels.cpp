// Returns, for each target, the published nodes with its labels and its degree (Song and Liu 2015).
// The attacker knows the labels as they were generalised. One who knows only the raw labels may
// find several generalisations that cover them, and so does no better.
#include <algorithm>

#include "attack/attacker.h"
#include "attack/scoring/crowds.h"

namespace graphveil {
namespace {

struct KnownLabels {
  std::vector<Attribute> labels;  // by target, coded as in the published column of the same name
  std::vector<std::uint32_t> degreeByTarget;
};

Crowds attacker(const Published& published, const KnownLabels& known) {
  std::vector<std::uint32_t> ofNodes = degrees(published.graph);
  std::vector<std::uint32_t> ofTargets = known.degreeByTarget;
  Crowds crowds;
  for (const Attribute& label : known.labels) {
    const auto column = std::ranges::find(published.attributes, label.name, &Attribute::name);
    crowds = matchSignatures(countSignatures(ofNodes, column->codes),
                             countSignatures(ofTargets, label.codes));
    ofNodes = crowds.classByNumber;
    ofTargets = crowds.classByTarget;
  }
  return crowds;
}

Briefing<KnownLabels, Crowds> brief(Trial& trial) {
  const DefenceOptions& defence = trial.anonymized.options;
  KnownLabels known{.degreeByTarget = degrees(trial.anonymized.owner.graph)};
  known.degreeByTarget.resize(trial.people());
  for (const Attribute& column : trial.anonymized.published.attributes) {
    const bool kept = std::ranges::count(defence.keep, column.name) > 0;
    if (std::ranges::count(defence.labels, column.name) > 0 ||
        (kept && column.name != trial.options.secret)) {
      known.labels.push_back({column.name, column.values, trial.byNode(column.codes)});
      known.labels.back().codes.resize(trial.people());
    }
  }
  if (known.labels.empty()) {
    throw Inapplicable("No labels are published, so this is the degree attack and no more.");
  }
  return {std::move(known), identityScorer(trial)};
}

}  // namespace

Attack labelsDegreeAttack() {
  return {{.name = "labels-degree",
           .title = "Labels and degree",
           .knows = "The target's labels and degree, as published.",
           .summary = "Picks among the nodes that match them all. k-subgraph is built for this."},
          play<brief, attacker>};
}

}  // namespace graphveil
