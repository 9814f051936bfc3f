import type { LessonText } from "../lesson.ts";

export const limitsText = {
  title: "What anonymity can promise",
  short: "Limits",
  takeaway: "A defence that leaves the graph useful usually leaves it recognisable.",
  steps: {
    stronger: {
      title: "The attacker knows a little more",
      text: [
        "This graph is {k}-degree anonymous, and against a degree it holds: the attacker names {degree} of the nodes.",
        "But attackers do not read the rules. One who also knows your triangles names {ego}, and one who knows your friends’ degrees names {neighbours}.",
      ],
      task: "Raise k, and see which attacker notices.",
    },
    spread: {
      title: "From a few seeds to everyone",
      text: [
        "This attacker holds another network with most of the same friendships, and has already recognised {seeds} nodes: the *seeds*.",
        "Each match makes its neighbours easier to match, so the attack spreads.",
      ],
      task: "Step through the attack, then try each defence.",
    },
    matrix: {
      title: "Every promise has small print",
      text: [
        "Each row is a defence and each column an attacker. The newest one *plants accounts* before the release, befriends its victims, and then looks for its own pattern.",
        "Cheap defences stop only the attacker that they were built for. And a low score means only that these attackers failed. Just the graph redrawn with noise has a proof against all, and that covers single edges, at a cost that leaves little of the graph.",
      ],
      task: "Look for a row that is both safe and cheap.",
      links: [["Replay any attack in the arena", "#/arena"]],
    },
    puzzle: {
      title: "Puzzle: beat k-anonymity",
      text: [
        "This graph is {limit}-degree anonymous, and each node shows its degree. You know that your target’s friends have degrees {clue}.",
      ],
      task: "Click your target.",
      says: {
        solved: "Solved. The guarantee held, and you found them anyway.",
        near: "That node’s friends have other degrees.",
      },
      hints: [
        "The clue lists {degree} friends, so your target has degree {degree}.",
        "Go through the nodes of degree {degree}, and read the numbers on their neighbours.",
        "Your target is now marked.",
      ],
    },
    end: {
      title: "Three questions to take with you",
      text: [
        "*Against whom?* Anonymity holds against one attacker’s knowledge. Assume that a published graph can be matched to its people.",
        "*Proved, or only tested?* An audit can break a promise, and never establish one.",
        "*At what cost?* If statistics will do, publish those, with differential privacy, and keep the graph.",
      ],
      links: [
        ["Protect a graph of your own in the workbench", "#/workbench"],
        ["Rerun the papers’ experiments", "#/papers"],
      ],
      says: {
        all: "You have solved every puzzle. That is the course.",
        some: "Puzzles still wait in {open}. The bar at the top leads back to them.",
      },
    },
  },
} satisfies LessonText;
