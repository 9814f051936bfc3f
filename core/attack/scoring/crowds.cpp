// Returns the risk that candidate sets leave: of a target's node being named, or its secret
// guessed.
#include "attack/scoring/crowds.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "attack/attacker.h"
#include "graph/error.h"

namespace graphveil {
namespace {

/// Fills in the sets; the risks are the caller's.
AttackResult withSets(const Trial& trial, const Crowds& crowds) {
  std::vector<std::uint32_t> sizes(crowds.classByNumber.size());
  for (const std::uint32_t crowd : crowds.classByNumber) {
    if (crowd != nobody) ++sizes[crowd];
  }
  CandidateSets sets{trial.byNode(crowds.classByNumber), crowds.classByTarget};
  for (const std::uint32_t crowd : crowds.classByTarget) sets.sizeByTarget.push_back(sizes[crowd]);
  return {.targets = trial.people(), .candidates = std::move(sets)};
}

/// How the values are spread over one class.
struct Modes {
  std::uint32_t holders = 0;  // of a commonest value
  std::uint32_t ties = 0;     // how many values have so many

  void add(std::uint32_t count) {
    if (count > holders) *this = {count, 0};
    ties += count == holders ? 1 : 0;
  }

  /// The chance that picking a commonest value gives one that has `count` holders.
  [[nodiscard]] double chance(std::uint32_t count) const {
    return count == holders ? 1.0 / ties : 0;
  }
};

}  // namespace

AttackResult scoreIdentities(const Trial& trial, const Crowds& crowds) {
  AttackResult result = withSets(trial, crowds);
  CandidateSets& sets = *result.candidates;
  for (Node target = 0; target < trial.people(); ++target) {
    const bool inside = sets.classByNode[target] == sets.classByTarget[target];
    const std::uint32_t size = sets.sizeByTarget[target];
    result.score += sets.riskByTarget.emplace_back(inside ? 1.0 / size : 0);
    result.claimed += size == 1 ? 1 : 0;
    result.correct += size == 1 && inside ? 1 : 0;
  }
  result.worst = std::ranges::max(sets.riskByTarget);
  // Rounding in the sum must not lift the mean above the worst.
  result.score = std::min(result.score / trial.people(), *result.worst);
  result.blind = 1.0 / static_cast<double>(sets.classByNode.size());
  return result;
}

std::function<AttackResult(const Crowds&)> identityScorer(const Trial& trial) {
  return [&trial](const Crowds& crowds) { return scoreIdentities(trial, crowds); };
}

const Attribute& publishedSecret(const Trial& trial) {
  const DefenceOptions& defence = trial.anonymized.options;
  std::optional<std::string> name = trial.options.secret ? trial.options.secret : defence.sensitive;
  if (!name && !defence.keep.empty()) name = defence.keep[0];
  if (!name) throw Inapplicable("No sensitive column is published, so there is no value to read.");
  findAttribute(trial.network, *name);
  const Attribute* column = trial.columnPublishedFor(*name);
  if (column == nullptr || std::ranges::count(defence.labels, *name) > 0) {
    throw Inapplicable(concat("The values of \"", *name, "\" are not published as they are."));
  }
  return *column;
}

AttackResult scoreSecrets(const Trial& trial, const Crowds& crowds) {
  const Attribute& secret = publishedSecret(trial);
  const auto cell = [](std::uint64_t crowd, std::uint32_t code) { return crowd << 32 | code; };
  boost::unordered_flat_map<std::uint64_t, std::uint32_t> holders;
  std::vector<std::uint32_t> allHolders(secret.values.size());
  std::vector<Modes> modes(crowds.classByNumber.size());
  Modes allModes;
  for (Node number = 0; number < secret.codes.size(); ++number) {
    const std::uint32_t crowd = crowds.classByNumber[number];
    if (crowd == nobody) continue;
    modes[crowd].add(++holders[cell(crowd, secret.codes[number])]);
    allModes.add(++allHolders[secret.codes[number]]);
  }

  AttackResult result = withSets(trial, crowds);
  CandidateSets& sets = *result.candidates;
  for (Node target = 0; target < trial.people(); ++target) {
    const std::uint32_t crowd = sets.classByTarget[target];
    const std::uint32_t size = sets.sizeByTarget[target];
    const std::uint32_t code = secret.codes[trial.numberOf(target)];
    const std::uint32_t alike = holders[cell(crowd, code)];
    sets.riskByTarget.push_back(static_cast<double>(alike) / size);
    result.score += modes[crowd].chance(alike);
    result.blind += allModes.chance(allHolders[code]);
    result.claimed += modes[crowd].holders == size ? 1 : 0;
    result.correct += alike == size ? 1 : 0;
  }
  result.score /= trial.people();
  result.blind /= trial.people();
  result.worst = std::ranges::max(sets.riskByTarget);
  result.column = secret.name;
  return result;
}

}  // namespace graphveil
