import { range } from "d3";
import { barsChart } from "../../charts/bars.ts";
import { graphChart } from "../../charts/graph.ts";
import { linesChart } from "../../charts/lines.ts";
import { lab } from "../../engine/lab.ts";
import { pairKey, pairSet } from "../../graphs/pairs.ts";
import { epsilonSlider } from "../../ui/controls.ts";
import { number, percent } from "../../ui/format.ts";
import type { Context, Scene } from "../lesson.ts";
import { attempt, editPuzzle } from "./puzzle.ts";
import { triangleChart } from "./secret.ts";
import { twoClicks } from "./subject.ts";

export async function findEdge(context: Context): Promise<Scene> {
  const { puzzle, verdict, picture, scene } = await editPuzzle(context, "find-edge");
  const counts = await lab.edgeTriangles(verdict.graph);
  // Each try replaces the last.
  const { onNode } = twoClicks(context, ({ u, v }) => ({ edits: [u, v] }));
  const graph = graphChart({
    ...picture,
    onNode,
    onEdge: undefined,
    edge: (edge, at) => ({ ...picture.edge(edge), label: counts[at], link: `t-${counts[at]}` }),
  });
  const bars = triangleChart(await lab.histogramOf(counts), {
    label: "Your graph",
    outline: { label: "Published", values: puzzle.histogram },
    link: "t",
  });
  return {
    ...scene,
    ...(!verdict.valid && context.settings.edits.length > 0 && { says: [["invalid", "amber"]] }),
    figures: [
      { key: "puzzle", title: "What you know", viewer: "attacker", chart: graph },
      { key: "published", title: "Yours, against the published one", chart: bars },
    ],
    grid: [["a b"], [3, 2]],
  };
}

/** `picks` holds each ε that was checked, in twentieths. */
export async function chooseEpsilon(context: Context): Promise<Scene> {
  const { settings, change } = context;
  const tries = settings.picks.map((twentieths) => twentieths / 20);
  const picks = new Uint32Array();
  const { puzzle, verdict, scene } = await attempt(context, "choose-epsilon", {
    picks,
    epsilon: tries.at(-1) ?? 0,
  });
  const scores = await Promise.all(
    tries.map((epsilon) => lab.checkPuzzle(puzzle, { toggles: picks, picks, epsilon })),
  );
  const points = tries.map((x, at) => ({ x, y: scores[at].score })).sort((a, b) => a.x - b.x);
  const chart = linesChart({
    series: [
      { label: "Your tries", tone: "red", points },
      {
        label: "The board’s limit",
        tone: "ink",
        dashed: true,
        points: [0, 2].map((x) => ({ x, y: puzzle.goal })),
      },
    ],
    x: { label: "Privacy budget ε", domain: [0, 2] },
    y: { label: "The most that any attacker can score", format: percent, domain: [0.5, 0.9] },
    marker: settings.epsilon,
  });
  const check = () => change({ picks: [...settings.picks, Math.round(settings.epsilon * 20)] });
  return {
    ...scene,
    facts: {
      goal: percent(puzzle.goal),
      score: percent(verdict.score, 1),
      tried: tries.at(-1) ?? 0,
      solution: puzzle.solution.epsilon,
    },
    ...(!verdict.valid && tries.length > 0 && { says: [["invalid", "amber"]] }),
    controls: [
      {
        ...epsilonSlider(settings.epsilon, (epsilon) => change({ epsilon })),
        stops: range(1, 41).map((step) => step / 20),
      },
      { kind: "button", label: "Check", icon: "check", style: "primary", onClick: check },
      ...scene.controls,
    ],
    figures: [{ key: "puzzle", title: "Each check adds a point", chart }],
  };
}

export async function boundTriangles(context: Context): Promise<Scene> {
  const { puzzle, verdict, picture, scene, difference } = await editPuzzle(
    context,
    "bound-triangles",
  );
  const counts = await lab.edgeTriangles(verdict.graph);
  const over = counts.filter((count) => count > puzzle.limit).length;
  const chart = graphChart({
    ...picture,
    edge: (edge, at) => ({
      ...(counts[at] > puzzle.limit && { look: "focus" }),
      ...picture.edge(edge),
      label: counts[at],
    }),
    lookNames: { focus: "Over the cap" },
  });
  return {
    ...scene,
    ...(difference.added.length > 0 && { says: [["added", "amber"]] }),
    figures: [{ key: "puzzle", title: "Each edge shows its triangles", viewer: "owner", chart }],
    readouts: [
      { label: "edges over the cap", value: number(over), tone: over > 0 ? "red" : "green" },
      { label: `triangles left; the goal is ${puzzle.goal}`, value: number(verdict.score) },
    ],
  };
}

export async function breakBound(context: Context): Promise<Scene> {
  const { puzzle, verdict, picture, scene } = await editPuzzle(context, "break-bound");
  const [u, v] = verdict.flagged;
  const worst = verdict.solved ? pairKey({ u, v }) : undefined;
  const isMissing = worst && !pairSet(verdict.graph.edges).has(worst);
  const chart = graphChart({
    ...picture,
    edge: (edge) => (pairKey(edge) === worst ? { look: "secret" } : picture.edge(edge)),
    extraEdges: isMissing ? [{ u, v, look: "secret" }] : picture.extraEdges,
    lookNames: { secret: "The pair that leaks most" },
  });
  const bars = [
    {
      label: "The largest move",
      value: verdict.score,
      tone: verdict.solved ? "red" : "blue",
    } as const,
  ];
  return {
    ...scene,
    says: verdict.solved ? scene.says : [],
    figures: [
      { key: "puzzle", title: "Your graph", viewer: "owner", chart },
      {
        key: "bound",
        title: "The audit",
        chart: barsChart({
          bars,
          label: "L1 distance",
          top: Math.max(2 * puzzle.goal, verdict.score),
          rule: { label: "The paper’s bound", value: puzzle.goal },
        }),
      },
    ],
    grid: [["a b"], [2, 1]],
  };
}
