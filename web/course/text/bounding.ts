import type { LessonText } from "../lesson.ts";

export const boundingText = {
  title: "Bounding triangles",
  short: "Bounding",
  takeaway:
    "Noise must cover the most that one edge can change. Capping that bends the data first.",
  steps: {
    sensitivity: {
      title: "One edge shakes many bars",
      text: [
        "The edge between {first} and {second} lies on {triangles}. Take it away, and its {shaken}, the other sides of those triangles, each drop to the bar on their left. The changes in all the bars add up to {distance}.",
        "Noise must be loud enough to hide the largest such move, which is called the *sensitivity*. One busy edge makes the whole release noisy.",
      ],
      task: "Click two nodes to try another pair.",
      maths: [
        "An edge on t triangles has 2t side edges. Each leaves one bar for the next, and the edge itself leaves its own, so the histogram moves by at most 4t + 1.",
      ],
    },
    steps: {
      title: "Cap the busy edges",
      text: [
        "So set a cap, θ (“theta”), and delete edges until none lies on more than θ triangles.",
        "A busy edge loses a triangle when another side of that triangle is deleted. *TSER*, for triangle-sorted edge removal, picks the side that lies on the fewest triangles. Its rival picks at random.",
      ],
      task: "Step through the deletions and compare.",
      says: {
        start: "With the cap at {theta}, there is work to do on {over}.",
        tser: "TSER: {tserEdge} has {tserCount} triangles. Its quietest side, {tserDeleted}, goes next and takes {tserLost}.",
        random:
          "Random: {randomEdge} has {randomCount}. By chance, {randomDeleted} goes next and takes {randomLost}.",
        tserDone: "TSER is done, with {tserKept} of {triangles} triangles kept.",
        randomDone: "Random is done, with {randomKept} of {triangles} kept.",
      },
      maths: [
        "Take the edge with the largest t above θ. In each of its triangles, mark the other edge with the smaller t. Delete marked edges, smallest t first, until the edge is down to θ. Update the counts and repeat.",
      ],
    },
    retention: {
      title: "What the cap costs",
      text: [
        "*Retention* is the share of triangles that survive. At θ = {theta}, TSER keeps {tser} and this run of random removal keeps {random}.",
        "A lower cap promises less noise, but it bends the histogram before any noise is added: here by {bias} edges.",
      ],
      task: "Move the cap, and watch the bars pile up beneath it.",
      says: {
        level:
          "At this cap TSER does no better than chance. It is a rule of thumb, not an optimum. Try a higher cap, or another graph.",
      },
    },
    releases: {
      title: "Three ways to publish",
      text: [
        "TSER’s paper then adds noise to the bars, or to their running totals: bars 2, 3, 10 become the *cumulative* 2, 5, 15, and are turned back into bars afterwards.",
        "Lesson 1 used Graphveil’s *ladder*, which needs no cap. Its noise comes in rungs as wide as this graph’s own sensitivity.",
      ],
      task: "Move θ and ε. Each chart is one random draw; the errors are means of {runs}.",
      says: {
        paper:
          "At this θ the paper’s release is more accurate than the ladder. But it is not private, as the next lesson shows.",
        ladder:
          "At this θ the ladder is the most accurate. With another θ, the paper’s release may win.",
      },
      maths: [
        "The paper adds Laplace noise of scale (4θ + 1) / ε to each bar, or (2θ + 1) / ε to each running total.",
        "The ladder draws noise whose size depends on the most neighbours that two nodes share, and which hides that number too. It then fits a smooth histogram to the noisy values.",
      ],
    },
    puzzle: {
      title: "Puzzle: bound it by hand",
      text: [
        "Delete edges until none lies on more than θ = {limit} triangles. The best possible answer keeps {goal} triangles.",
      ],
      task: "Click an edge, or its two ends, to delete it.",
      says: {
        solved: "Solved. No set of deletions keeps more.",
        near: "Every edge is within the cap, but only {score} triangles are left. Undo, and try other edges.",
        added: "Only deletions are allowed. Undo the edge that you added.",
      },
      hints: [
        "Deleting an edge costs as many triangles as the number on it.",
        "Look for a quiet edge whose triangle holds a thick one. Two deletions are enough.",
        "From the start, delete {solution}.",
      ],
    },
  },
} satisfies LessonText;
