import type { Graph } from "../../../wasm/api/index.ts";
import { barsChart } from "../../charts/bars.ts";
import { crowdsChart } from "../../charts/crowds.ts";
import type { NodeMark } from "../../charts/glyphs.ts";
import { type GraphOptions, graphChart } from "../../charts/graph.ts";
import { lab } from "../../engine/lab.ts";
import { counted, number, percent } from "../../ui/format.ts";
import { type Context, lesson, type Scene } from "../lesson.ts";
import { bridgesText } from "../text/bridges.ts";
import { alternatives, kSlider } from "./common-controls.ts";
import { candidateLook, changedEdges, costTable, defend, exposedLook } from "./defended.ts";
import { hideReach } from "./puzzles-crowds.ts";
import { type Subject, subjectOf, targetOf } from "./subject.ts";

async function withKCa(context: Context) {
  const subject = await subjectOf(context);
  const slider = kSlider(context, subject.names.length);
  const result = await defend(context, subject, { method: "k-ca", k: slider.value });
  const { groups } = result.owner;
  return { subject, slider, result, groups };
}

/** The reach attack on the undefended graph, under K-Ca's communities. */
async function reachBefore(context: Context, subject: Subject, groups: Uint32Array) {
  const plain = await defend(context, subject, { method: "shuffle" });
  return plain.crowds("reach", groups);
}

/** The graph in its communities, with each bridge showing its reach, and the crowds by reach. */
async function byReach(
  { layout, names }: Subject,
  graph: Graph,
  groups: Uint32Array,
  lookOf: (node: number) => NodeMark["look"],
  options: Partial<GraphOptions> = {},
) {
  const reach = await lab.reach(graph, groups);
  const node = (id: number): NodeMark => ({
    look: lookOf(id) ?? (reach[id] > 0 ? "bridge" : "plain"),
    group: groups[id],
    label: reach[id] || "",
    detail: `reach ${reach[id]}`,
    link: `reach-${reach[id]}`,
  });
  const members = names.map((name, id) => ({ id, name, crowd: reach[id], ...node(id) }));
  return {
    reach,
    graph: graphChart({
      graph,
      layout,
      names,
      node,
      hulls: { groups },
      lookNames: { bridge: "Bridge, with its reach" },
      ...options,
    }),
    crowds: crowdsChart({ members, label: "Reach", onNode: options.onNode }),
  };
}

async function reach(context: Context): Promise<Scene> {
  const { subject, groups } = await withKCa(context);
  const before = await reachBefore(context, subject, groups);
  const target = targetOf(context, subject);
  const lookOf = (node: number) => {
    const look = target === undefined ? "faded" : candidateLook(before.candidates, target, node);
    return look === "faded" ? undefined : look;
  };
  const view = await byReach(subject, subject.graph, groups, lookOf, {
    onNode: (node) => context.change({ target: [node] }),
  });
  const candidates = before.candidates.sizeByTarget[target ?? 0];
  return {
    facts: {
      communities: new Set(groups).size,
      target: subject.names[target ?? 0],
      reach: view.reach[target ?? 0],
      candidates,
    },
    says: target === undefined ? [] : [candidates === 1 ? ["alone", "red"] : ["crowd", "blue"]],
    controls: [subject.picker],
    figures: [
      { key: "graph", title: "Communities and bridges", viewer: "attacker", chart: view.graph },
      { key: "crowds", title: "Crowds", viewer: "attacker", chart: view.crowds },
    ],
    grid: [["a b"], [2, 1]],
    credit: subject.credit,
  };
}

async function defence(context: Context): Promise<Scene> {
  const { subject, slider, result, groups } = await withKCa(context);
  const before = await reachBefore(context, subject, groups);
  const [shown, choice] = alternatives(context, "Show", { before: "Before", after: "After" });
  const after = await result.crowds("reach");
  const { candidates } = shown === "after" ? after : before;
  const lookOf = (node: number) => exposedLook(candidates, node);
  const view = await (shown === "after"
    ? byReach(subject, result.owner.graph, groups, lookOf, changedEdges(result.owner))
    : byReach(subject, subject.graph, groups, lookOf));
  return {
    facts: {
      edits: counted(result.edits, "edit"),
      before: counted(before.correct, "node"),
      after: after.correct || "none",
    },
    controls: [subject.picker, choice, slider],
    figures: [
      {
        key: "graph",
        title: shown === "after" ? "After K-Ca" : "Before K-Ca",
        viewer: "owner",
        chart: view.graph,
      },
      { key: "crowds", title: "Crowds", viewer: "owner", chart: view.crowds },
    ],
    grid: [["a b"], [2, 1]],
    credit: subject.credit,
  };
}

const knowledge = {
  degree: "Degree",
  reach: "Reach",
  "degree-reach": "Degree and reach",
  "fresh-reach": "Reach, in fresh communities",
  "fresh-degree-reach": "Both, in fresh communities",
};

async function both(context: Context): Promise<Scene> {
  const { subject, slider, result, groups } = await withKCa(context);
  const [attack, choice] = alternatives(context, "The attacker knows", knowledge, "select");
  const now = await result.crowds(attack);
  const bars = await Promise.all(
    Object.entries(knowledge).map(async ([name, label]) => ({
      label,
      value: (await result.crowds(name)).correct,
      tone: name === attack ? ("red" as const) : ("grey" as const),
    })),
  );
  const communities = now.candidates.communities.length > 0 ? now.candidates.communities : groups;
  const view = await byReach(
    subject,
    result.owner.graph,
    communities,
    (node) => exposedLook(now.candidates, node),
    { names: undefined, edge: () => ({ look: "faded" }) },
  );
  return {
    facts: { k: slider.value, singled: now.correct, nodes: subject.names.length },
    controls: [subject.picker, choice, slider],
    figures: [
      { key: "graph", title: "After K-Ca", viewer: "attacker", chart: view.graph },
      {
        key: "singled",
        title: "Nodes singled out",
        chart: barsChart({ bars, label: "Nodes singled out" }),
      },
    ],
    grid: [["a b"], [2, 1]],
    credit: subject.credit,
  };
}

async function cost(context: Context): Promise<Scene> {
  const { subject, slider, result, groups } = await withKCa(context);
  const [plain, comparison] = await Promise.all([
    defend(context, subject, { k: slider.value }),
    result.cost(),
  ]);
  const view = await byReach(
    subject,
    result.owner.graph,
    groups,
    () => undefined,
    changedEdges(result.owner, { look: "faded" }),
  );
  return {
    facts: { k: slider.value, edits: counted(result.edits, "edit"), plain: plain.edits },
    controls: [subject.picker, slider],
    figures: [
      { key: "graph", title: "After K-Ca", viewer: "owner", chart: view.graph },
      { key: "cost", title: "What changed", chart: costTable(comparison) },
    ],
    grid: [["a b"], [3, 2]],
    readouts: [
      { label: "edges added", value: number(comparison.added), tone: "amber" },
      { label: "edges removed", value: number(comparison.removed), tone: "amber" },
      {
        label: "edits, against all edges",
        value: percent(comparison.loss, 1),
        share: comparison.loss,
        tone: "amber",
      },
    ],
    credit: subject.credit,
  };
}

export const bridgesLesson = lesson(bridgesText, {
  reach: { scene: reach, defaults: { graph: "three-communities", seed: 1 } },
  defend: {
    scene: defence,
    defaults: { graph: "three-communities", k: 2, show: "after", seed: 1 },
  },
  both: { scene: both, defaults: { graph: "football", k: 5, show: "degree-reach", seed: 1 } },
  cost: { scene: cost, defaults: { graph: "dolphins", k: 5, seed: 1 } },
  puzzle: { scene: hideReach, defaults: { seed: 1 } },
});
