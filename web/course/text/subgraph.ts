import type { LessonText } from "../lesson.ts";

export const subgraphText = {
  title: "Hiding in subgraphs",
  short: "Groups",
  takeaway: "Groups hide labels and degrees together, and lose much of the graph.",
  steps: {
    labels: {
      title: "Labels name you too",
      text: [
        "These nodes carry *labels*, which an attacker may know: {columns}. Together with a degree, they single out {raw} of {nodes} nodes.",
        "The obvious fix is to *generalise* them, giving a range or a set in place of each value, so that k = {k} nodes share each label. But degrees still single out {blurred}.",
      ],
      task: "Blur the labels, and see who is still exposed.",
    },
    partition: {
      title: "First, split into groups",
      text: [
        "The *k-subgraph* method hides labels and degrees together. It starts by splitting the graph into groups of at least k nodes, keeping friends and similar labels together.",
        "Edges between groups are *cut*. At k = {k} that makes {groups}, and cuts {cut}.",
      ],
      task: "Change k to see other splits.",
    },
    generalise: {
      title: "Give each group one label",
      text: [
        "Everyone in a group gets the same label: a range for numbers, and a set for categories.",
        "The label now says which group you are in, and nothing more. But inside a group, the degrees on the nodes may still differ.",
      ],
      task: "Point at a row to find its node.",
    },
    regular: {
      title: "Make each group regular",
      text: [
        "A group is *regular* when all its members have the same degree. Getting there takes {edits} inside the groups.",
        "Labels and degree together now leave at least {k} candidates for anyone.",
      ],
      task: "Compare before and after.",
      maths: [
        "Degrees in a group add up to twice its edges, so a group of odd size needs an even degree.",
      ],
    },
    table: {
      title: "Publish counts, not edges",
      text: [
        "The cut edges come back only as a table. A record such as ⟨1, 2, 5⟩ means that groups 1 and 2 were joined by 5 edges, and does not say between whom.",
        "This is the whole release. It still says something: everyone learns each group’s label, and that groups with no record never met.",
      ],
      task: "Lower k, and point at a record to find its line.",
    },
    larger: {
      title: "The cost on a larger graph",
      text: [
        "Of {edges} edges, {cut} are cut and {removed} removed, and {added} are added. In all, that is {loss} of the number there were.",
        "It is the strongest disguise so far, and by far the dearest: paths between groups are gone.",
      ],
      task: "Change k. Small groups cut more edges; large ones blur the labels more.",
    },
    puzzle: {
      title: "Puzzle: make the cut",
      text: [
        "Split these nodes into two groups of {limit}, cutting as few edges as you can. The best split cuts {goal}.",
      ],
      task: "Click {limit} nodes to form one group.",
      says: {
        solved: "Solved. No split cuts fewer.",
        near: "That split cuts {score} edges. Swap a node or two.",
      },
      hints: [
        "Start from a triangle, or from a node with many edges, and add its friends.",
        "A node with a single edge belongs with its one friend, if there is room.",
        "Pick {solution}.",
      ],
    },
  },
} satisfies LessonText;
