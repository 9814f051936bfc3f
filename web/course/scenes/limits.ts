import { max } from "d3";
import type { DefenceOptions } from "../../../wasm/api/index.ts";
import { barsChart } from "../../charts/bars.ts";
import type { NodeMark } from "../../charts/glyphs.ts";
import { graphChart } from "../../charts/graph.ts";
import { tableChart } from "../../charts/table.ts";
import { lab } from "../../engine/lab.ts";
import { number, percent } from "../../ui/format.ts";
import { type Context, lesson, type Scene } from "../lesson.ts";
import { limitsText } from "../text/limits.ts";
import { alternatives, kSlider, replay } from "./common-controls.ts";
import { defend, exposedLook } from "./defended.ts";
import { findPerson } from "./puzzles-crowds.ts";
import { subjectOf } from "./subject.ts";

const knowledge = {
  degree: "Degree",
  ego: "Degree and triangles",
  "neighbour-degrees": "Friends’ degrees",
};

async function stronger(context: Context): Promise<Scene> {
  const subject = await subjectOf(context);
  const slider = kSlider(context, subject.names.length);
  const [shown, choice] = alternatives(context, "The attacker knows", knowledge, "select");
  const result = await defend(context, subject, { k: slider.value });
  const attacks = await Promise.all(Object.keys(knowledge).map(result.crowds));
  const [degree, ego, neighbours] = attacks.map(({ score }) => percent(score));
  const bars = Object.entries(knowledge).map(([name, label], at) => ({
    label,
    value: attacks[at].score,
    tone: name === shown ? ("red" as const) : ("grey" as const),
  }));
  const { candidates } = await result.crowds(shown);
  const chart = graphChart({
    graph: result.owner.graph,
    layout: subject.layout,
    node: (id) => ({ look: exposedLook(candidates, id) }),
    edge: () => ({ look: "faded" }),
  });
  return {
    facts: { k: slider.value, degree, ego, neighbours },
    controls: [subject.picker, slider, choice],
    figures: [
      { key: "graph", title: "After k-degree", viewer: "attacker", chart },
      {
        key: "named",
        title: "Nodes named correctly",
        chart: barsChart({
          bars,
          label: "Named correctly",
          format: percent,
          top: 1,
          rule: { label: "1 in k", value: 1 / slider.value },
        }),
      },
    ],
    grid: [["a b"], [3, 2]],
    credit: subject.credit,
  };
}

function defences(nodeCount: number): Record<string, DefenceOptions & { title: string }> {
  const k = Math.min(5, nodeCount);
  return {
    shuffle: { title: "Names removed" },
    "k-degree": { title: `k-degree, k = ${k}`, k },
    "k-ca": { title: `K-Ca, k = ${k}`, k },
    "k-subgraph": { title: `k-subgraph, k = ${k}`, k },
    synthetic: { title: "Synthetic, ε = 1", epsilon: 1 },
  };
}

async function spread(context: Context): Promise<Scene> {
  const subject = await subjectOf(context);
  const choices = defences(subject.names.length);
  const [method, choice] = alternatives(
    context,
    "Defence",
    Object.fromEntries(Object.entries(choices).map(([name, { title }]) => [name, title])),
    "select",
  );
  const { title, ...options } = choices[method];
  const result = await defend(context, subject, { method, ...options });
  const { matching, correct, targets } = await result.attack({ attack: "seeded" });
  if (!matching) throw new Error("The seeded attack left no replay.");
  const [at, player] = replay(context, "Wave", max(matching.waves) ?? 0);
  const looks = new Map<number, NodeMark["look"]>(
    Array.from(matching.seeds, (seed) => [seed, "known"]),
  );
  for (const [index, node] of matching.named.entries()) {
    if (matching.waves[index] <= at)
      looks.set(node, node === matching.targets[index] ? "exposed" : "wrong");
  }
  const tally = (look: NodeMark["look"]) =>
    [...looks.values()].filter((one) => one === look).length;
  const chart = graphChart({
    graph: result.owner.graph,
    layout: subject.layout,
    node: (id) => ({ look: looks.get(id) }),
    edge: ({ u, v }) => ({ look: looks.has(u) && looks.has(v) ? "plain" : "faded" }),
    lookNames: { known: "Seed", exposed: "Named correctly" },
  });
  return {
    facts: { seeds: matching.seeds.length, correct, targets },
    controls: [subject.picker, choice, ...player],
    figures: [{ key: "graph", title, viewer: "attacker", chart }],
    readouts: [
      {
        label: "named correctly",
        value: number(tally("exposed")),
        share: tally("exposed") / targets,
        tone: "red",
      },
      {
        label: "named wrongly",
        value: number(tally("wrong")),
        share: tally("wrong") / targets,
        tone: "grey",
      },
    ],
    credit: subject.credit,
  };
}

async function matrix(context: Context): Promise<Scene> {
  const subject = await subjectOf(context);
  const attackers = { ...knowledge, seeded: "Seeds" };
  const rows = await Promise.all(
    Object.entries(defences(subject.names.length)).map(async ([method, { title, ...options }]) => {
      const result = await defend(context, subject, { method, ...options });
      const scores = await Promise.all(
        Object.keys(attackers).map(async (attack) => (await result.attack({ attack })).score),
      );
      const { loss } = await result.cost();
      return [
        title,
        ...scores.map((share) => ({ text: percent(share), share, tone: "red" as const })),
        { text: percent(loss), share: loss, tone: "amber" as const },
      ];
    }),
  );
  const chart = tableChart({
    columns: ["Defence", ...Object.values(attackers), "Cost: edges changed"],
    rows,
  });
  return {
    controls: [subject.picker],
    figures: [{ key: "matrix", title: "Nodes named correctly, by what the attacker knows", chart }],
    credit: subject.credit,
  };
}

async function end({ progress }: Context): Promise<Scene> {
  const rows = (await lab.defences()).map(({ title, guarantee, limits }) => [
    title,
    guarantee,
    limits,
  ]);
  return {
    facts: progress,
    says: [progress.solved === progress.puzzles ? ["all", "green"] : ["some", "blue"]],
    controls: [],
    figures: [
      {
        key: "promises",
        title: "The small print, for reference",
        chart: tableChart({ columns: ["Defence", "What it promises", "What it does not"], rows }),
      },
    ],
  };
}

export const limitsLesson = lesson(limitsText, {
  stronger: {
    scene: stronger,
    defaults: { graph: "football", k: 5, show: "neighbour-degrees", seed: 1 },
  },
  spread: { scene: spread, defaults: { graph: "football", show: "k-degree", seed: 1 } },
  matrix: { scene: matrix, defaults: { graph: "football", seed: 1 } },
  puzzle: { scene: findPerson, defaults: { seed: 1 } },
  end: { scene: end, defaults: {} },
});
