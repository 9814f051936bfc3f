import { max } from "d3";
import type { Edge, Projection, ReleaseMethod } from "../../../wasm/api/index.ts";
import { methodStyles } from "../../../wasm/api/plots.ts";
import { barsChart } from "../../charts/bars.ts";
import type { EdgeMark } from "../../charts/glyphs.ts";
import { graphChart } from "../../charts/graph.ts";
import { linesChart } from "../../charts/lines.ts";
import { lab } from "../../engine/lab.ts";
import { flatten, pairKey, pairs } from "../../graphs/pairs.ts";
import { epsilonSlider } from "../../ui/controls.ts";
import type { Figure } from "../../ui/figures.ts";
import { counted, number, percent } from "../../ui/format.ts";
import { type Context, type Facts, lesson, type Scene } from "../lesson.ts";
import { boundingText } from "../text/bounding.ts";
import { cached } from "./cached.ts";
import { replay, reroll, thetaSlider } from "./common-controls.ts";
import { boundTriangles } from "./puzzles-triangles.ts";
import { pickingPair, secretOf, sharedAxes, triangleChart } from "./secret.ts";
import { type Subject, subjectOf } from "./subject.ts";

async function sensitivity(context: Context): Promise<Scene> {
  const subject = await subjectOf(context);
  const { layout, names } = subject;
  const { pair, joined, parted, facts } = await secretOf(context, subject);
  const [withEdge, without] = await Promise.all([
    lab.edgeTriangles(joined),
    lab.edgeTriangles(parted),
  ]);
  const [before, after] = await Promise.all([lab.histogramOf(withEdge), lab.histogramOf(without)]);
  const remaining = new Map(pairs(parted.edges).map((edge, at) => [pairKey(edge), without[at]]));
  const shared = await lab.commonNeighbourCount(joined, pair);
  const { onNode, mark } = pickingPair(context);
  const edge = (ends: Edge, at: number): EdgeMark => {
    const left = remaining.get(pairKey(ends));
    const look = left === undefined ? "focus" : left < withEdge[at] ? "marked" : "plain";
    return { look, label: withEdge[at], link: `t-${withEdge[at]}` };
  };
  const lookNames = { focus: "The edge", marked: "Loses a triangle without it" };
  return {
    facts: {
      ...facts,
      triangles: counted(shared, "triangle"),
      shaken: counted(2 * shared, "side edge"),
      distance: await lab.l1Distance(before, after),
    },
    controls: [subject.picker],
    figures: [
      {
        key: "graph",
        title: "The edge and its triangles",
        viewer: "owner",
        chart: graphChart({ graph: joined, layout, names, node: mark, edge, onNode, lookNames }),
      },
      {
        key: "histogram",
        title: "How the bars move",
        chart: triangleChart(before, {
          label: "With the edge",
          outline: { label: "Without it", values: after },
          link: "t",
        }),
      },
    ],
    grid: [["a b"], [3, 2]],
    credit: subject.credit,
  };
}

const methods = ["tser", "random"] as const;
const titles = { tser: "TSER", random: "Random removal" };

async function bounded(context: Context) {
  const subject = await subjectOf(context);
  const stats = await cached(["stats", subject.key], () => lab.stats(subject.graph));
  const cap = thetaSlider(context, stats.maxEdgeTriangles);
  const { seed } = context.settings;
  const project = (theta: number, trace = false) =>
    cached(["project", subject.key, theta, seed, trace], () =>
      Promise.all(
        methods.map((method) => lab.project(subject.graph, { method, theta, trace }, seed)),
      ),
    );
  return { subject, stats, cap, project };
}

/** The graph just before deletion number `at`, which is marked on it. */
async function deletion(
  { graph, layout, names }: Subject,
  { steps }: Projection,
  at: number,
  theta: number,
) {
  const edges = pairs(graph.edges);
  const step = steps[at - 1];
  const gone = new Set(steps.slice(0, step ? at - 1 : at).map(({ deleted }) => deleted));
  const ids = [...edges.keys()].filter((id) => !gone.has(id));
  const now = { ...graph, edges: flatten(ids.map((id) => edges[id])) };
  const counts = await lab.edgeTriangles(now);
  const lookOf = (id: number, count: number): EdgeMark["look"] => {
    if (id === step?.deleted) return "removed";
    if (step?.marked.includes(id)) return "marked";
    return count > theta ? "focus" : "plain";
  };
  const chart = graphChart({
    graph: now,
    layout,
    names,
    edge: (_, index) => ({ look: lookOf(ids[index], counts[index]), label: counts[index] }),
    extraEdges: [...gone].map((id) => ({ ...edges[id], look: "removed" })),
    lookNames: { focus: "Over the cap", marked: "Could go", removed: "Going, or gone" },
  });
  const name = (id: number) => `${names[edges[id].u]}–${names[edges[id].v]}`;
  const facts = step && {
    Edge: name(step.edge),
    Count: step.edgeCount,
    Deleted: name(step.deleted),
    Lost: step.deletedCount,
  };
  return { chart, facts, over: counts.filter((count) => count > theta).length };
}

async function steps(context: Context): Promise<Scene> {
  const { subject, stats, cap, project } = await bounded(context);
  const runs = await project(cap.value, true);
  const longest = max(runs, (run) => run.steps.length) ?? 0;
  const [at, player] = replay(context, "Deletion", longest && longest + 1);
  const states = await Promise.all(runs.map((run) => deletion(subject, run, at, cap.value)));
  const facts: Facts = {
    theta: cap.value,
    triangles: stats.triangles,
    over: counted(states[0].over, "edge"),
  };
  for (const [side, method] of methods.entries()) {
    for (const [name, fact] of Object.entries({
      ...states[side].facts,
      Kept: runs[side].triangles,
    }))
      facts[method + name] = fact;
  }
  return {
    facts,
    says:
      at === 0
        ? [["start", "blue"]]
        : methods.map((method, side) =>
            states[side].facts ? [method, "blue"] : [`${method}Done`, "green"],
          ),
    controls: [subject.picker, cap, ...player, reroll(context, "Reroll")],
    figures: methods.map((method, side) => ({
      key: method,
      title: titles[method],
      viewer: "owner",
      chart: states[side].chart,
    })),
    readouts: runs.map((run, side) => {
      const left =
        run.steps[Math.min(at - 1, run.steps.length) - 1]?.trianglesLeft ?? stats.triangles;
      return {
        label: `triangles left by ${side === 0 ? "TSER" : "random removal"}`,
        value: number(left),
        share: left / Math.max(stats.triangles, 1),
        tone: "green",
      };
    }),
    credit: subject.credit,
  };
}

async function retention(context: Context): Promise<Scene> {
  const { subject, stats, cap, project } = await bounded(context);
  const [[tser, random], ...sweep] = await Promise.all(
    [cap.value, ...cap.stops].map((theta) => project(theta)),
  );
  const series = methods.map((method, side) => ({
    label: titles[method],
    tone: side === 0 ? methodStyles.tser.tone : ("grey" as const),
    points: sweep.map((runs, at) => ({ x: cap.stops[at], y: runs[side].retention })),
  }));
  const outline = { label: "The truth", values: stats.triangleHistogram };
  return {
    facts: {
      theta: cap.value,
      tser: percent(tser.retention),
      random: percent(random.retention),
      bias: await lab.l1Distance(tser.triangleHistogram, outline.values),
    },
    says: [tser.retention <= random.retention && tser.removed > 0 && ["level", "amber"]],
    controls: [subject.picker, cap],
    figures: [
      {
        key: "retention",
        title: "Retention",
        chart: linesChart({
          series,
          x: { label: "Cap θ", whole: true },
          y: { label: "Triangles kept", format: percent, domain: [0, 1] },
          marker: cap.value,
        }),
      },
      {
        key: "histogram",
        title: "The histogram after TSER",
        chart: triangleChart(tser.triangleHistogram, { label: "After TSER", outline }),
      },
    ],
    credit: subject.credit,
  };
}

export const releaseNames: Record<ReleaseMethod, string> = {
  "tser-histogram": "TSER histogram",
  "tser-cumulative": "TSER cumulative",
  ladder: "Ladder",
};

async function releases(context: Context): Promise<Scene> {
  const { subject, stats, cap } = await bounded(context);
  const { epsilon, seed } = context.settings;
  const runs = 30;
  const kinds = Object.keys(releaseNames) as ReleaseMethod[];
  const errors = await Promise.all(
    kinds.map((method) => {
      const options = { method, epsilon, runs, theta: method === "ladder" ? undefined : cap.value };
      return cached(["error", subject.key, options, seed], () =>
        lab.releaseError(subject.graph, options, seed),
      );
    }),
  );
  const outline = { label: "The truth", values: stats.triangleHistogram };
  const axes = sharedAxes(outline.values, ...errors.map(({ samples }) => samples[0]));
  const toneOf = (method: ReleaseMethod) => methodStyles[method].tone;
  const draws: Figure[] = kinds.map((method, at) => ({
    key: method,
    title: releaseNames[method],
    half: true,
    chart: triangleChart(errors[at].samples[0], {
      label: "Published",
      tone: toneOf(method),
      outline,
      ...axes,
    }),
  }));
  const bars = kinds.map(
    (method, at) =>
      ({ label: releaseNames[method], value: errors[at].l1.mean, tone: toneOf(method) }) as const,
  );
  const ladderWins = bars.every(({ value }) => value >= bars[2].value);
  return {
    facts: { runs },
    says: [ladderWins ? ["ladder", "green"] : ["paper", "amber"]],
    controls: [
      subject.picker,
      cap,
      epsilonSlider(epsilon, (value) => context.change({ epsilon: value })),
      reroll(context, "Redraw"),
    ],
    figures: [
      ...draws,
      {
        key: "errors",
        title: "Mean error",
        half: true,
        chart: barsChart({ bars, label: "Mean L1 error" }),
      },
    ],
    grid: [
      ["a b", "c d"],
      [1, 1],
    ],
    credit: subject.credit,
  };
}

const small = { graph: "ten-node", theta: undefined, seed: 1 };
const large = { ...small, graph: "football" };

export const boundingLesson = lesson(boundingText, {
  sensitivity: { scene: sensitivity, defaults: { graph: "ten-node" } },
  steps: { scene: steps, defaults: small },
  retention: { scene: retention, defaults: large },
  releases: { scene: releases, defaults: { ...large, epsilon: 1 } },
  puzzle: { scene: boundTriangles, defaults: { seed: 1 } },
});
