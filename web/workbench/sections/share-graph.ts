// Step 3 for a graph: a defence, its cost, before and after, and what attackers can still do.
import type { Tone } from "../../charts/looks.ts";
import { tableChart } from "../../charts/table.ts";
import { lab } from "../../engine/lab.ts";
import { type Slider, showControls } from "../../ui/controls.ts";
import { fill, h } from "../../ui/dom.ts";
import { listed, number, percent } from "../../ui/format.ts";
import { linkViews } from "../../ui/linking.ts";
import { type Readout, showReadouts } from "../../ui/readouts.ts";
import { degreesChart, pictureChart } from "../charts/pictures.ts";
import { tradeoffChart } from "../charts/tradeoff.ts";
import { changed, panel, showMessages, terms } from "../parts.ts";
import {
  columnsWith,
  type Dial,
  dialsOf,
  type Loaded,
  type Plan,
  planOf,
  sweepOf,
  takes,
  undefended,
} from "../state.ts";
import { wantNames, wantRisk, wantRisks, wantSketch } from "../wants.ts";
import { costTable, measureNames, strongestText, symbolOf } from "../words.ts";
import type { Cost } from "../worker/bench.ts";
import { attackerList } from "./attackers.ts";

function costReadouts({ added, removed, cut, decoys, lowerBound, comparison }: Cost): Readout[] {
  const least = lowerBound === undefined ? "" : ` (at least ${number(lowerBound)} must change)`;
  const readouts: (Readout | false | undefined)[] = [
    comparison && {
      label: "of the edges changed",
      value: percent(comparison.loss, 1),
      tone: "amber",
      share: Math.min(comparison.loss, 1),
    },
    { label: `edges added and removed${least}`, value: `+${number(added)} −${number(removed)}` },
    cut > 0 && { label: "cut, and published as counts", value: number(cut) },
    decoys > 0 && { label: "decoy nodes", value: number(decoys) },
    comparison && {
      label: "agreement of communities (1 is full)",
      value: comparison.communityAgreement.toFixed(2),
    },
  ];
  return readouts.filter((readout) => readout !== false && readout !== undefined);
}

const choose = ({ state, change }: Loaded, { parameter }: Dial, value: number, more = {}) =>
  change({ settings: { ...state.settings, [parameter.name]: value }, ...more });

function slider(bench: Loaded, dial: Dial): Slider {
  const { parameter, stops, value } = dial;
  const ends: [string, string] =
    parameter.name === "epsilon"
      ? ["more private", "more accurate"]
      : ["more accurate", "more private"];
  return {
    kind: "slider",
    label: parameter.title,
    value,
    stops,
    ends,
    onChange: (next) => choose(bench, dial, next, { swept: parameter.name }),
  };
}

function showSweep(
  curve: ReturnType<typeof panel>,
  bench: Loaded,
  { options }: Plan,
  dial: Dial,
): void {
  const { queue, source, state } = bench;
  const attack = bench.attacks.find(({ name }) => name === state.attack) ?? bench.attacks[0];
  const [secret] = columnsWith(bench, "sensitive");
  const name = symbolOf(dial.parameter.name);
  const values = sweepOf(dial.stops, dial.value);
  const trials = values.map((value) => {
    const defence = { ...options, [dial.parameter.name]: value };
    const run = () => lab.benchTrial(source, defence, attack.name, secret);
    const outcome = queue.want(
      ["trial", source.id, defence, attack.name, secret],
      `Sweeping ${name}`,
      run,
    );
    return outcome.value || outcome.error ? outcome : undefined;
  });
  curve.show([dial.value, ...trials], () => ({
    key: "tradeoff",
    title: `Risk against cost: ${attack.title.toLowerCase()}`,
    chart: tradeoffChart({
      name,
      settings: trials.flatMap((trial, at) =>
        trial?.value && !trial.value.inapplicable
          ? { value: values[at], cost: trial.value.changed, risk: trial.value.score }
          : [],
      ),
      current: dial.value,
      cost: "Edges changed",
      risk: measureNames[attack.measure],
      onChoose: (value) => choose(bench, dial, value),
    }),
  }));
}

function withheldText({ state, defences }: Loaded, column: string): string {
  const able = defences.filter((defence) => takes(defence, state.roles.get(column) ?? ""));
  return `This method leaves “${column}” out, since it cannot publish it in that role. Methods that can: ${listed(able.map(({ title }) => title))}.`;
}

export function shareGraph() {
  const [controls, about, readouts] = [h("div"), h("div", { class: "stack" }), h("dl")];
  const [messages, verdict] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const [before, after, degrees, measures, curve] = [panel(), panel(), panel(), panel(), panel()];
  const attackers = attackerList("Attacker, before → after");
  const views = h(
    "div",
    { class: "bench-views" },
    before.element,
    after.element,
    degrees.element,
    measures.element,
  );
  linkViews(views);
  const results = h(
    "div",
    { class: "bench-results" },
    readouts,
    h(
      "div",
      { class: "bench-split" },
      attackers.element,
      h("div", { class: "stack" }, curve.element, verdict),
    ),
    views,
  );
  const element = h(
    "div",
    { class: "bench-results" },
    h("div", { class: "card stack" }, controls, about),
    messages,
    results,
  );

  const show = (bench: Loaded) => {
    const { queue, source, state } = bench;
    const plan = planOf(bench);
    const { defence, options, withheld, lacking } = plan;
    const dials = dialsOf(bench, defence);
    showControls(controls, [
      {
        kind: "select",
        label: "Method",
        value: defence.name,
        options: bench.defences.map(({ name, title }) => [name, title]),
        onChange: (method) => bench.change({ method }),
      },
      ...dials.map((dial) => slider(bench, dial)),
    ]);
    if (changed(about, [defence.name])) fill(about, h("p", {}, defence.summary), terms(defence));

    const { value: preview, error } = lacking
      ? {}
      : queue.want(["preview", source.id, options], "Previewing the defence", (onProgress) =>
          lab.benchPreview(source, options, onProgress),
        );
    showMessages(messages, [
      lacking && [
        "blue",
        `This method needs a column with the role “${lacking.name === "labels" ? "Label" : "Sensitive"}”. Choose one in step 1.`,
      ],
      error && ["red", error.message],
      ...withheld.map((column): [Tone, string] => ["amber", withheldText(bench, column)]),
    ]);
    results.hidden = Boolean(lacking || error);
    if (results.hidden) return undefined;

    readouts.ariaBusy = String(!preview);
    if (preview) showReadouts(readouts, costReadouts(preview.cost));
    const [sketch, names] = [wantSketch(bench), wantNames(bench)];
    before.show(
      [sketch, names, wantRisk(bench, undefended(bench)).value, preview],
      (sketch, names, risk, { drawing }) => ({
        key: "before",
        title: "Before",
        viewer: "owner",
        chart: pictureChart({ sketch, names, risk, crowds: drawing?.degrees }),
      }),
    );
    after.show(
      [sketch, names, wantRisk(bench, options).value, preview],
      (sketch, names, risk, { drawing }) => ({
        key: "after",
        title: `After (a preview${drawing?.sampled ? " of some changes" : ""})`,
        viewer: "owner",
        chart: pictureChart({ sketch, names, risk, edited: drawing }),
      }),
    );
    degrees.show([preview], ({ cost }) => ({
      key: "degrees",
      title: "Degrees",
      chart: degreesChart(cost),
    }));
    measures.element.hidden = !bench.summary.thorough;
    measures.show([preview?.cost.comparison], (comparison) => ({
      key: "measures",
      title: "What an analyst would measure",
      chart: tableChart(costTable(comparison)),
    }));

    return () => {
      const risks = wantRisks(bench, options);
      attackers.show(bench, risks, wantRisks(bench, undefended(bench)));
      const settled = risks.every(({ value, error }) => value || error);
      const strongest = strongestText(
        bench.attacks,
        risks.map(({ value }) => value),
      );
      verdict.ariaBusy = String(!settled);
      if (settled)
        showMessages(verdict, [strongest && [strongest.serious ? "red" : "blue", strongest.text]]);
      const dial = dials.find(({ parameter }) => parameter.name === state.swept) ?? dials[0];
      curve.element.hidden = !dial || !bench.summary.thorough;
      if (!curve.element.hidden) showSweep(curve, bench, plan, dial);
    };
  };
  return { element, show };
}
