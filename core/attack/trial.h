#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "attack/attack.h"

namespace graphveil {

/// Whose division into communities: the owner's, or one detected afresh in the published graph.
enum class CommunitySource : std::uint8_t { owner, fresh };

/// The whole truth about one publication, for briefing and scoring. No attacker is given it.
class Trial {
 public:
  /// Refuses a result that does not belong to `network`.
  Trial(const Network& network, const Anonymized& anonymized, const AttackOptions& options,
        std::uint64_t seed);

  const Network& network;
  const Anonymized& anonymized;
  const AttackOptions& options;

  [[nodiscard]] Node people() const { return network.graph.nodeCount(); }

  /// The key, and its inverse. Both take in the decoys.
  [[nodiscard]] Node numberOf(Node node) const { return anonymized.owner.numbers[node]; }
  [[nodiscard]] Node nodeAt(Node number) const { return nodeByNumber_[number]; }

  /// Values by published number, put in the owner's order.
  [[nodiscard]] std::vector<std::uint32_t> byNode(const std::vector<std::uint32_t>& values) const;

  /// What one of the owner's columns became, or null if it was left out.
  [[nodiscard]] const Attribute* columnPublishedFor(const std::string& name) const;

  /// By published number. Detected once, however many attacks ask.
  const std::vector<std::uint32_t>& communities(CommunitySource source);

  /// The same stream for every attack, so that none depends on which ran before it.
  [[nodiscard]] Random generator() const { return Random::seeded(seed_); }

 private:
  [[nodiscard]] std::vector<std::uint32_t> ownersCommunities() const;

  std::vector<Node> nodeByNumber_;
  std::array<std::vector<std::uint32_t>, 2> communities_;
  std::uint64_t seed_;
};

}  // namespace graphveil
