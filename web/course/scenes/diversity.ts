import { range } from "d3";
import type { Attribute, CandidateSets } from "../../../wasm/api/index.ts";
import { lab } from "../../engine/lab.ts";
import { flatten, pairs } from "../../graphs/pairs.ts";
import type { Slider } from "../../ui/controls.ts";
import { counted, number, percent } from "../../ui/format.ts";
import type { Readout } from "../../ui/readouts.ts";
import { type Context, lesson, type Scene } from "../lesson.ts";
import { diversityText } from "../text/diversity.ts";
import { alternatives, kSlider, replay } from "./common-controls.ts";
import { changedEdges, type Defended, defend, exposedLook } from "./defended.ts";
import { findLeak } from "./puzzles-crowds.ts";
import { type Subject, subjectOf, targetOf } from "./subject.ts";
import { valueFigures, withDecoys } from "./value-figures.ts";

async function withSecret(context: Context) {
  const subject = await subjectOf(context, ["clinic", "polbooks", "football"]);
  const values = subject.network.attributes.find(({ name }) => name === subject.sensitive);
  if (!values) throw new Error(`${subject.title} has no sensitive value.`);
  const largest = await lab.largestDiversity(values);
  const slider: Slider = {
    kind: "slider",
    label: "Diversity L",
    value: Math.min(context.settings.l, Math.max(largest, 2)),
    stops: range(2, Math.max(largest, 2) + 1),
    ends: ["fewer changes", "more private"],
    onChange: (l) => context.change({ l, at: undefined }),
  };
  const options = { sensitive: values.name, l: slider.value };
  return { subject, values, largest, slider, options };
}

const publishedValues = ({ owner }: Defended, { name }: Attribute): Attribute =>
  owner.attributes.find((column) => column.name === name) as Attribute;

/** What a degree gives away of each node's value before any defence. */
async function undefendedCrowds(
  context: Context,
  subject: Subject,
  { name }: Attribute,
): Promise<CandidateSets> {
  const plain = await defend(context, subject, { method: "shuffle", keep: [name] });
  return (await plain.crowds("homogeneity")).candidates;
}

const worstGuess = (worst = 0): Readout => ({
  label: "the surest guess of anyone’s value",
  value: percent(worst),
  share: worst,
  tone: "red",
});
const grid: Scene["grid"] = [["a b"], [1, 1]];

async function leak(context: Context): Promise<Scene> {
  const { subject, values } = await withSecret(context);
  const slider = kSlider(context, subject.names.length);
  const result = await defend(context, subject, { k: slider.value, keep: [values.name] });
  const { candidates, worst } = await result.crowds("homogeneity");
  const target = targetOf(context, subject);
  const [shown, degrees] = [target ?? 0, await lab.degrees(result.owner.graph)];
  const risk = candidates.riskByTarget[shown];
  const lookOf = (node: number) => {
    if (target === undefined) return "plain";
    if (degrees[node] !== degrees[target]) return "faded";
    return exposedLook(candidates, target) ?? "plain";
  };
  const onNode = (node: number) => context.change({ target: node === target ? [] : [node] });
  return {
    facts: {
      column: values.name,
      k: slider.value,
      target: subject.names[shown],
      degree: degrees[shown],
      candidates: candidates.sizeByTarget[shown],
      value: values.values[values.codes[shown]],
      risk: percent(risk),
    },
    says:
      target === undefined
        ? [worst !== 1 && ["none", "green"]]
        : [risk === 1 ? ["certain", "red"] : ["unsure", "blue"]],
    controls: [subject.picker, slider],
    figures: await valueFigures(subject, {
      graph: result.owner.graph,
      values,
      title: "The published graph",
      viewer: "attacker",
      lookOf,
      options: { onNode },
    }),
    grid,
    readouts: [
      {
        label: "the highest chance of finding a node",
        value: percent((await result.crowds("degree")).worst ?? 0),
        tone: "green",
      },
      worstGuess(worst),
    ],
    credit: subject.credit,
  };
}

async function decoys(context: Context): Promise<Scene> {
  const { subject, values, largest, slider, options } = await withSecret(context);
  const result = await defend(context, subject, { method: "l-diversity", ...options });
  const steps = result.owner.steps.filter(({ added, decoys }) => added.length + decoys.length > 0);
  const [at, player] = replay(context, "Crowds mixed", steps.length);
  const [done, step, people] = [steps.slice(0, at), steps[at - 1], subject.names.length];
  const arrived = new Set(done.flatMap(({ decoys }) => [...decoys]));
  const graph = {
    ...result.owner.graph,
    edges: flatten([subject.graph.edges, ...done.map(({ added }) => added)].flatMap(pairs)),
  };
  const original = await undefendedCrowds(context, subject, values);
  const lookOf = (node: number) => {
    if (node >= people) return "decoy";
    if (at === 0) return exposedLook(original, node) ?? "plain";
    return step.raised.includes(node) ? "lifted" : "plain";
  };
  const figures = await valueFigures(subject, {
    graph,
    values: publishedValues(result, values),
    title: "Decoys arrive",
    viewer: "owner",
    lookOf,
    absent: (node) => node >= people && !arrived.has(node),
    options: {
      layout: withDecoys(subject, result),
      edge: ({ v }) => ({ look: v >= people ? "decoy" : "faded" }),
    },
  });
  return {
    facts: {
      l: slider.value,
      largest,
      degree: step?.degree ?? 0,
      raised: counted(step?.raised.length ?? 0, "node"),
      fresh: counted(step?.decoys.length ?? 0, "new decoy"),
    },
    says: [
      [!step ? "start" : step.raised.length > 0 ? "step" : "balance", "blue"],
      at === steps.length && ["done", "green"],
    ],
    controls: [subject.picker, slider, ...player],
    figures,
    grid,
    readouts: [
      { label: "decoys", value: number(arrived.size), tone: "purple" },
      {
        label: "edges to decoys",
        value: number((graph.edges.length - subject.graph.edges.length) / 2),
        tone: "amber",
      },
    ],
    credit: subject.credit,
  };
}

async function deleting(context: Context): Promise<Scene> {
  const { subject, values, slider, options } = await withSecret(context);
  const [shown, choice] = alternatives(context, "Delete", {
    none: "Nothing",
    suspects: "The suspects",
    decoys: "All decoys",
  });
  const result = await defend(context, subject, { method: "l-diversity", ...options });
  const people = subject.names.length;
  const hunt = result.owner.decoys > 0 ? await result.attack({ attack: "decoys" }) : undefined;
  const flagged = new Set(hunt?.spotting?.flaggedNodes);
  const absent = (node: number) =>
    shown === "decoys" ? node >= people : shown === "suspects" && flagged.has(node);
  const graph = {
    ...result.owner.graph,
    edges: flatten(pairs(result.owner.graph.edges).filter(({ u, v }) => !absent(u) && !absent(v))),
  };
  const original = await undefendedCrowds(context, subject, values);
  const lookOf = (node: number) => {
    if (shown === "decoys") return exposedLook(original, node) ?? "plain";
    return flagged.has(node) ? "wrong" : "plain";
  };
  const risk = { none: undefined, suspects: hunt?.withoutFlagged, decoys: hunt?.withoutDecoys }[
    shown
  ];
  return {
    facts: {
      decoys: counted(flagged.size, "node"),
      caught: hunt?.correct ?? 0,
      disclosed: counted(risk?.disclosed ?? 0, "real node"),
    },
    says: [risk && (risk.disclosed > 0 ? ["leaked", "red"] : ["held", "green"])],
    controls: [subject.picker, slider, choice],
    figures: await valueFigures(subject, {
      graph,
      values: publishedValues(result, values),
      title: "The published graph",
      viewer: "attacker",
      lookOf,
      absent,
      options: {
        layout: withDecoys(subject, result),
        edge: () => ({ look: "faded" }),
        lookNames: { wrong: "Suspect" },
      },
    }),
    grid,
    readouts: [
      worstGuess(risk?.worst ?? (await result.crowds("homogeneity")).worst),
      {
        label: "values learned for certain",
        value: number(risk?.disclosed ?? 0),
        tone: risk?.disclosed ? "red" : "green",
      },
    ],
    credit: subject.credit,
  };
}

async function real(context: Context): Promise<Scene> {
  const { subject, values, slider, options } = await withSecret(context);
  const [result, patent] = await Promise.all([
    defend(context, subject, { k: slider.value, ...options }),
    defend(context, subject, { method: "l-diversity", ...options }),
  ]);
  return {
    facts: {
      edits: counted(result.edits, "edit"),
      decoys: counted(patent.owner.decoys, "decoy"),
      decoyEdges: counted(patent.edits, "edge"),
    },
    controls: [subject.picker, slider],
    figures: await valueFigures(subject, {
      graph: result.owner.graph,
      values,
      title: "The edits",
      viewer: "owner",
      lookOf: () => "plain",
      options: changedEdges(result.owner, { look: "faded" }),
    }),
    grid,
    readouts: [
      worstGuess((await result.crowds("homogeneity")).worst),
      { label: "edits", value: number(result.edits), tone: "amber" },
    ],
    credit: subject.credit,
  };
}

const shared = { graph: "clinic", l: 2, seed: 1 };

export const diversityLesson = lesson(diversityText, {
  leak: { scene: leak, defaults: { graph: "clinic", k: 3, seed: 1 } },
  decoys: { scene: decoys, defaults: shared },
  delete: { scene: deleting, defaults: { ...shared, show: "none" } },
  real: { scene: real, defaults: shared },
  puzzle: { scene: findLeak, defaults: { seed: 1 } },
});
