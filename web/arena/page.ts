// The arena: settings, the matrix beside the open cell's replay, and risk against cost.
import "./arena.css";
import { cancelWork } from "../engine/lab.ts";
import { type Example, exampleOptions, loadExample } from "../graphs/examples.ts";
import { type Address, replaceAddress } from "../shell/address.ts";
import { button, type Choice, showControls } from "../ui/controls.ts";
import { fill, h } from "../ui/dom.ts";
import { showFigures } from "../ui/figures.ts";
import { counted } from "../ui/format.ts";
import { runJob } from "../ui/job.ts";
import { type Cell, type Contest, isSettled, newContest, runContest } from "./contest.ts";
import { type Matrix, matrixView } from "./matrix.ts";
import { costs } from "./measures.ts";
import { replayView } from "./replay.ts";
import { none, numberSliders, readSettings, type Settings, writeSettings } from "./settings.ts";
import { tradeoffChart } from "./tradeoff.ts";

interface Floor {
  example: Example;
  contest: Contest;
  matrix: Matrix;
}

const introduction =
  "Each defence was built against one attacker. Here every attacker gets a turn at every defence, " +
  "seeing only what is published and what it is said to know. The redder a cell, the further the " +
  "attacker gets beyond blind guessing.";
const moral =
  "A defence is worth having if it lowers the risk for less than it costs. Degree anonymity is " +
  "cheap because it changes few edges, and for the same reason it hardly slows an attacker who " +
  "knows more than a degree. A low score shows only that these attackers failed: a better one " +
  "may exist.";

export function openArena(host: HTMLElement): (address: Address) => void {
  let settings = readSettings({});
  let floor: Floor | undefined;
  let chartOf = { risk: "seeded", cost: costs[0].title };
  let runs = 0;
  let delay: ReturnType<typeof setTimeout> | undefined;

  const [graphControls, sliders, matrixHost, replayHost] = [h("div"), h("div"), h("div"), h("div")];
  const [chartControls, chartHost] = [h("div"), h("div", { class: "arena-tradeoff" })];
  const status = h("div", { class: "arena-status" });
  const credit = h("p", { class: "aside" });
  const back = button({
    label: "Back to the matrix",
    icon: "left",
    style: "quiet",
    onClick: () => matrixHost.querySelector<HTMLElement>("[aria-current]")?.focus(),
  });
  const panel = h(
    "section",
    { class: "arena-replay card", tabindex: -1, "aria-label": "The open cell" },
    replayHost,
    back,
  );

  const change = (changes: Partial<Settings>) => {
    settings = { ...settings, ...changes };
    replaceAddress({ path: ["arena"], settings: writeSettings(settings) });
    if (changes.cell) return;
    // Starting afresh ends the worker, which is too dear to do at every stop of a dragged slider.
    clearTimeout(delay);
    delay = setTimeout(start, changes.numbers ? 150 : 0);
  };

  /** The chosen columns. A choice that this graph lacks gives way to the graph's own suggestion. */
  const columnsOf = ({ network, sensitive, labels = [] }: Example) => {
    const pick = (chosen: string | undefined, suggested: string[]) =>
      chosen === none
        ? []
        : network.attributes.some(({ name }) => name === chosen)
          ? [chosen as string]
          : suggested;
    return {
      secret: pick(settings.secret, sensitive ? [sensitive] : []).at(0),
      labels: pick(settings.labels, labels),
    };
  };

  const showSettings = (example?: Example) => {
    const select = (
      label: string,
      value: string,
      options: Choice["options"],
      key: keyof Settings,
    ): Choice => ({
      kind: "select",
      label,
      value,
      options,
      onChange: (chosen) =>
        change(
          key === "graph"
            ? { graph: chosen, secret: undefined, labels: undefined }
            : { [key]: chosen },
        ),
    });
    const { secret = none, labels = [] } = example ? columnsOf(example) : {};
    const columns = (example?.network.attributes ?? [])
      .map(({ name }) => name)
      .filter((name) => name !== example?.nameColumn);
    const offer = (names: string[]): Choice["options"] => [
      [none, "none"],
      ...[...new Set(names)].map((name): [string, string] => [name, name]),
    ];
    const suggested = example?.labels?.join(" and ");
    showControls(graphControls, [
      select("Graph", settings.graph, exampleOptions(), "graph"),
      columns.length > 0 && select("Secret column", secret, offer(columns), "secret"),
      columns.length > 0 &&
        select(
          "Labels",
          labels.join(" and ") || none,
          offer(suggested ? [suggested, ...columns] : columns),
          "labels",
        ),
      {
        kind: "button",
        label: "Roll again",
        icon: "again",
        onClick: () => change({ seed: settings.seed + 1 }),
      },
    ]);
    showControls(
      sliders,
      numberSliders(settings.numbers, (numbers) => change({ numbers })),
    );
  };

  const showScores = () => {
    if (!floor) return;
    const { contest, matrix } = floor;
    matrix.update(settings.cell);
    const pick = (
      label: string,
      key: keyof typeof chartOf,
      options: Choice["options"],
    ): Choice => ({
      kind: "select",
      label,
      value: chartOf[key],
      options,
      onChange(value) {
        chartOf = { ...chartOf, [key]: value };
        showScores();
      },
    });
    showControls(chartControls, [
      pick("Risk from", "risk", [
        ["strongest", "Whichever names the most"],
        ...contest.attacks.map(({ name, title }): [string, string] => [name, title]),
      ]),
      pick(
        "Cost in",
        "cost",
        costs.map(({ title }) => [title, title]),
      ),
    ]);
    const chart = tradeoffChart(contest, {
      cost: costs.find(({ title }) => title === chartOf.cost) ?? costs[0],
      attack: chartOf.risk === "strongest" ? undefined : chartOf.risk,
      chosen: settings.cell.defence,
    });
    showFigures(chartHost, [{ key: "tradeoff", title: "Risk against cost", chart }]);
  };

  const showReplay = () => {
    if (floor) fill(replayHost, replayView(floor.contest, settings.cell, floor.example));
  };

  const open = (cell: Cell) => {
    change({ cell });
    showScores();
    showReplay();
    // On a narrow screen the replay lies below the matrix, out of sight.
    if (back.offsetParent === null) return;
    panel.scrollIntoView();
    panel.focus({ preventScroll: true });
  };

  /** Builds an empty floor if there is none, and fills in what it lacks. */
  const proceed = async () => {
    const run = ++runs;
    await runJob(status, "Running the attacks", async (onProgress) => {
      if (!floor) {
        const example = await loadExample(settings.graph);
        const { numbers, seed } = settings;
        const contest = await newContest(example.network, { numbers, seed, ...columnsOf(example) });
        if (run !== runs) return;
        floor = { example, contest, matrix: matrixView(contest, open) };
        const { nodeCount, edges } = example.network.graph;
        credit.textContent = `${counted(nodeCount, "node")} and ${counted(edges.length / 2, "edge")}. ${example.credit}`;
        fill(matrixHost, floor.matrix.element);
        showSettings(example);
        showScores();
      }
      showReplay();
      await runContest(floor.contest, showScores, onProgress);
    });
    if (run !== runs || floor?.contest.entrants.every(isSettled)) return;
    status.append(button({ label: "Go on", icon: "play", onClick: proceed }));
  };

  const start = () => {
    showSettings(floor?.example);
    cancelWork();
    floor = undefined;
    proceed();
  };

  fill(
    host,
    h(
      "div",
      { class: "page" },
      h(
        "div",
        { class: "arena-pair" },
        h(
          "header",
          { class: "stack" },
          h("h1", {}, "Every attack against every defence"),
          h("p", { class: "prose" }, introduction),
        ),
        h(
          "section",
          { class: "arena-settings stack card", "aria-label": "Settings" },
          graphControls,
          sliders,
          status,
          credit,
        ),
      ),
      h("div", { class: "arena-floor" }, matrixHost, panel),
      h(
        "section",
        { class: "arena-pair" },
        h(
          "div",
          { class: "stack" },
          h("h2", {}, "What does safety cost?"),
          h("p", { class: "prose" }, moral),
          chartControls,
        ),
        chartHost,
      ),
    ),
  );

  return (address) => {
    // A bare link from the masthead comes back to the arena as it was left.
    if (floor && Object.keys(address.settings).length === 0) {
      proceed();
    } else {
      settings = readSettings(address.settings);
      start();
    }
  };
}
