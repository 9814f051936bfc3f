import type { LessonText } from "../lesson.ts";

export const auditText = {
  title: "Auditing a promise",
  short: "The audit",
  takeaway: "A proof must cover every step. An audit can find the step that it missed.",
  steps: {
    grow: {
      title: "Grow a book",
      text: [
        "The paper promises that, after TSER, one edge moves the cumulative histogram by at most 2θ + 1, here {bound}. Its noise is sized for exactly that.",
        "An *audit* tests such a promise by searching for the pair that moves it most. Our test graph is a book: two friends are its spine, and each friend they share is a page.",
      ],
      task: "Add pages, and watch the largest move.",
      says: {
        holds: "So far the promise holds: the largest move is {movement}.",
        broken: "Broken. One edge moves it by {movement}, and the noise hides only {bound}.",
      },
      maths: [
        "The move is the L1 distance between the cumulative histograms of the two worlds, each taken after TSER.",
      ],
    },
    gap: {
      title: "The step that the proof skipped",
      text: [
        "The paper’s theorems are right about two graphs that are *already* within the cap and differ by one edge.",
        "But the owner’s graph goes through TSER first. With the spine, TSER deletes {deleted}; without it, none.",
      ],
      task: "Add pages, and take them away.",
      says: {
        within:
          "This book is already within the cap, so the two graphs stay one edge apart and the theorems hold.",
        apart:
          "Two graphs that were one edge apart come out {apart} apart, so the theorems no longer apply. The gap has no limit.",
      },
    },
    ladder: {
      title: "Try the same on the ladder",
      text: [
        "At ε = {epsilon}, the limit on any attacker’s score should be {allowed}. With {pages}, the best one gets {tser} against the paper’s release, and {ladder} against the ladder.",
        "The ladder deletes nothing. A thicker book makes its noise larger, and its proof covers that step too.",
      ],
      task: "Look for a book, or an ε, that breaks the ladder.",
      maths: [
        "Let C be the most neighbours that any two nodes share. One edge moves the ladder’s counts by an amount that C bounds, and moves C by at most 1.",
        "Outputs stand on rungs of growing width around the truth. One edge shifts any output by at most one rung, and each rung is less likely than the last by a fixed factor.",
      ],
    },
    any: {
      title: "Audit any graph",
      text: [
        "The book is extreme, so try a real graph. Starting from the busiest edges, the audit tried {tried}. The one that leaks most is {first} and {second}.",
        "An audit can only ever find faults. *Passing one proves nothing*, since the next graph might fail. Only a proof covers them all.",
      ],
      task: "Change the cap, the graph and the release.",
      says: {
        broken:
          "Fails. Pairs over the bound: {over}. The largest move is {largest}, against a bound of {bound}.",
        holds: "Passes on this graph.",
      },
    },
    puzzle: {
      title: "Puzzle: break the bound",
      text: [
        "With θ = {limit}, the paper says that no single edge can move its cumulative histogram by more than {goal}. After each of your edits the audit looks for the worst pair.",
      ],
      task: "Click two nodes to join or part them. Draw a graph that proves the claim wrong.",
      says: {
        solved: "Solved. The marked pair moves it by {score}: you have drawn a counter-example.",
      },
      hints: [
        "The bound can fail only when TSER has something to delete.",
        "Make a book: give two nodes more than {limit} friends in common.",
        "From the start, join {solution}.",
      ],
    },
  },
} satisfies LessonText;
