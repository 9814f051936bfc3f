#pragma once

#include <functional>

#include "attack/signatures.h"
#include "attack/trial.h"

namespace graphveil {

/// Scores an attacker who picks one candidate at random. A set without its target earns nothing.
AttackResult scoreIdentities(const Trial& trial, const Crowds& crowds);

/// `scoreIdentities`, as a briefing holds it.
std::function<AttackResult(const Crowds&)> identityScorer(const Trial& trial);

/// The published column that holds the secret. Throws Inapplicable if there is none.
const Attribute& publishedSecret(const Trial& trial);

/// Scores an attacker who guesses the commonest secret among the candidates. A published node of
/// class `nobody` is left out.
AttackResult scoreSecrets(const Trial& trial, const Crowds& crowds);

}  // namespace graphveil
