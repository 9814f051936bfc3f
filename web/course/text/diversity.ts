import type { LessonText } from "../lesson.ts";

export const diversityText = {
  title: "A crowd with one secret",
  short: "Secrets",
  takeaway: "Hiding in a crowd is no help if the whole crowd shares your secret.",
  steps: {
    leak: {
      title: "Hidden, and still exposed",
      text: [
        "This graph is published with a *sensitive value* on each node: its {column}. It is {k}-degree anonymous, so no degree picks out one node.",
        "But the attacker need not find you. If everyone in your crowd has the same {column}, then so do you.",
      ],
      task: "Find a crowd that is all alike, and click one of its members.",
      says: {
        none: "No crowd here is all alike, though some may come close. Try a smaller k, or the clinic.",
        certain:
          "Leaked. All {candidates} nodes of degree {degree} have “{value}”, so {target} has it too.",
        unsure: "{target} is safer: “{value}” is only {risk} of that crowd.",
      },
    },
    decoys: {
      title: "Mix the crowds with decoys",
      text: [
        "A crowd is *L-diverse* when no value holds more than 1/L of it. A patented method gets there from the highest degree down, lifting nodes with other values into each crowd.",
        "It lifts them by joining them to *decoys*: made-up nodes. No real edge is touched, and that is also its weakness, as the next step shows.",
      ],
      task: "Step through the crowds.",
      says: {
        start: "Before any decoy, the marked nodes give their value away.",
        step: "Degree {degree}: {raised} lifted into this crowd, with {fresh}.",
        balance:
          "Last, the decoys are joined to each other, so that their own crowds are mixed too.",
        done: "Every crowd is {l}-diverse, with the decoys or without counting them.",
      },
      maths: [
        "For a crowd of x nodes, y of them with its commonest value, find the least z with y / (x + z) ≤ 1 / L, and lift z others to its degree.",
        "It is possible exactly when no value holds more than 1/L of all nodes. Here L can be at most {largest}.",
      ],
    },
    delete: {
      title: "Delete the decoys",
      text: [
        "Real people have friends who know each other. Decoys are odd, and an attacker can hunt for them: this one flags {decoys}, and is right about {caught}.",
        "Whoever deletes exactly the decoys gets the original graph back, with its original crowds. The guarantee is then gone.",
      ],
      task: "Delete the suspects, then all the decoys.",
      says: {
        leaked: "With those gone, the attacker is certain of the value of {disclosed}.",
        held: "Even so, no real node’s value is certain.",
      },
    },
    real: {
      title: "Edit real edges instead",
      text: [
        "Graphveil’s k-degree method can make every crowd L-diverse by adding and removing edges between real nodes. There are no decoys to delete.",
        "The price is {edits} to the real graph. The decoy method leaves that alone, and adds {decoys} with {decoyEdges}.",
      ],
      task: "Raise L, and see how mixed the crowds become.",
    },
    puzzle: {
      title: "Puzzle: whose secret is out?",
      text: [
        "This graph is {limit}-degree anonymous. Each node shows a diagnosis. An attacker who knows everyone’s degree still learns the diagnosis of {goal} people for certain.",
      ],
      task: "Click those {goal} nodes.",
      says: {
        solved: "Solved. They hide among each other, and that hides nothing.",
        near: "Not those. Do they share a degree, and does everyone of that degree share their diagnosis?",
      },
      hints: [
        "Count each node’s edges, and sort the nodes into crowds.",
        "Each node’s degree now stands beside it. Which degree comes with only one diagnosis?",
        "They are the nodes of degree {degree}.",
      ],
    },
  },
} satisfies LessonText;
