import type { LessonText } from "../lesson.ts";

export const degreeText = {
  title: "Your degree names you",
  short: "Degrees",
  takeaway: "Removing names is not enough: a degree can name you. Crowds of k stop that, cheaply.",
  steps: {
    crowd: {
      title: "No names, and still found",
      text: [
        "Now the owner publishes the whole graph, with the names removed. You are looking for {target}, and could be looking at any of {nodes} nodes.",
        "But a node’s *degree*, its number of edges, is often common knowledge: how many games a team played, or how many friends someone has. Nodes of one degree form a *crowd*.",
      ],
      task: "Learn the degree and watch the candidates shrink. Then pick another target.",
      says: {
        alone: "Found. {target} has degree {degree}, and nobody else does.",
        crowd: "{target} has degree {degree}, which leaves {candidates} candidates.",
      },
    },
    defend: {
      title: "Give everyone a crowd",
      text: [
        "A graph is *k-degree anonymous* when every crowd has at least k members. Knowing a degree then picks the right node at most 1 time in k.",
        "To get there the owner adds and removes edges. For k = {k} this took {edits}, and it can be proved that no method needs fewer than {bound}.",
      ],
      task: "Raise k, and watch the small crowds merge.",
      maths: [
        "Each edit changes two degrees by one. So the edits are at least half of the least total change that makes the degrees k-anonymous.",
        "Two hubs share at most one edge, which gives a second, often higher, bound. Graphveil reports the best that it can prove.",
      ],
    },
    again: {
      title: "Attack again",
      text: [
        "Before the defence, the degree of {target} left {before}. Now an attacker who knows its published degree faces {after}.",
        "One who knows only the original degree searches that crowd, or the nearest if it is gone. The target may have left it.",
      ],
      task: "Try both attackers, with other targets and a larger k.",
      says: {
        inside: "The chance of picking {target} is {risk}.",
        missed: "{target} is not even among these candidates.",
      },
    },
    cost: {
      title: "Three methods, three bills",
      text: [
        "*K-Da* (2008) only raises degrees. *K-Ca* also hides how nodes link communities, which is the next lesson. Graphveil’s *k-degree* seeks the fewest edits.",
        "Every edit bends something that researchers measure. The table shows five such things, before and after.",
      ],
      task: "Pick a method and raise k.",
      maths: [
        "Betweenness counts the shortest paths through a node. Modularity, at most 1, says how clearly the graph falls into communities.",
        "Community agreement is the adjusted Rand index of label propagation before and after: 1 is identical, and 0 is chance.",
      ],
    },
    puzzle: {
      title: "Puzzle: hide everyone",
      text: [
        "Make this graph {limit}-degree anonymous, so that no node is alone in its degree. It can be done in {goal} edits, and no fewer.",
      ],
      task: "Click two nodes to join or part them.",
      says: {
        solved: "Solved, and optimal.",
        notYet: "Not yet: the marked nodes are still alone in their degree.",
        near: "Anonymous, but in {score} edits. Can you do it in {goal}?",
      },
      hints: [
        "Each edit changes two degrees, so try to make both ends count.",
        "A lonely node can move to a crowd, or another node can come to it. Take care not to leave someone else alone.",
        "From the start, change {solution}.",
      ],
    },
  },
} satisfies LessonText;
