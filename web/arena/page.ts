// The arena: settings, the matrix beside the open cell's replay, and risk against cost.
import "./arena.css";
import { cancelWork } from "../engine/lab.ts";
import { loadExample } from "../graphs/examples.ts";
import { loadOwn, type Opened } from "../graphs/own.ts";
import { type Address, replaceAddress } from "../shell/address.ts";
import { button, showControls } from "../ui/controls.ts";
import { fill, h } from "../ui/dom.ts";
import { counted } from "../ui/format.ts";
import { runJob } from "../ui/job.ts";
import { columnsOf, graphControls } from "./choices.ts";
import { type Cell, type Contest, isSettled, newContest, runContest } from "./contest.ts";
import { type Matrix, matrixView } from "./matrix.ts";
import { replayView } from "./replay.ts";
import { numberSliders, own, readSettings, type Settings, writeSettings } from "./settings.ts";
import { tradeoffView } from "./tradeoff.ts";

const introduction =
  "Each defence was built against one attacker. Here every attacker gets a turn at every defence, " +
  "seeing only what is published and what it is said to know. The redder a cell, the further the " +
  "attacker gets beyond blind guessing. Open one to watch.";
const footnote =
  "A hatched cell does not apply; open it to see why. A defence that is not made for the secret " +
  "or the labels publishes them as they are, if it can. Knowing a degree, reach or label “as " +
  "published” is the attacker’s best case, and the one that the guarantees cover.";
const moral =
  "Degree anonymity is cheap because it changes few edges, and for the same reason it hardly " +
  "slows an attacker who knows more than a degree. A low score shows only that these attackers " +
  "failed: a better one may exist.";

function frame(host: HTMLElement, onRoll: () => void) {
  const div = (name?: string) => h("div", { class: name });
  const [choices, sliders, matrix, replay, chartControls] = [div(), div(), div(), div(), div()];
  const [status, chart] = [div("arena-status"), div("arena-tradeoff")];
  const credit = h("p", { class: "aside" });
  const roll = button({ label: "Roll again", icon: "again", style: "quiet", onClick: onRoll });
  const back = button({
    label: "Back to the matrix",
    icon: "left",
    style: "quiet",
    onClick: () => matrix.querySelector<HTMLElement>("[aria-current]")?.focus(),
  });
  const panel = h(
    "section",
    { class: "arena-replay card", tabindex: -1, "aria-label": "The open cell" },
    replay,
    back,
  );
  const words = (heading: HTMLElement, text: string, ...rest: HTMLElement[]) =>
    h("div", { class: "stack" }, heading, h("p", { class: "prose" }, text), ...rest);
  const results = [
    h(
      "div",
      { class: "arena-floor", hidden: true },
      h("div", { class: "stack" }, matrix, h("p", { class: "aside" }, footnote)),
      panel,
    ),
    h(
      "section",
      { class: "arena-pair", hidden: true },
      words(h("h2", {}, "What does safety cost?"), moral, chartControls),
      chart,
    ),
  ];
  const top = h(
    "div",
    { class: "arena-pair" },
    words(h("h1", {}, "Every attack against every defence"), introduction),
    h(
      "section",
      { class: "arena-settings stack card", "aria-label": "Settings" },
      choices,
      sliders,
      h("div", { class: "arena-foot" }, status, credit, roll),
    ),
  );
  fill(host, h("div", { class: "page" }, top, ...results));
  const showTradeoff = tradeoffView(chartControls, chart);
  return { choices, sliders, status, credit, matrix, replay, panel, back, results, showTradeoff };
}

export function openArena(host: HTMLElement): (address: Address) => void {
  const parts = frame(host, () => change({ seed: settings.seed + 1 }));
  let settings = readSettings({});
  let floor: { opened: Opened; contest: Contest; matrix: Matrix } | undefined;
  let runs = 0;
  let delay: ReturnType<typeof setTimeout> | undefined;

  function change(changes: Partial<Settings>): void {
    settings = { ...settings, ...changes };
    replaceAddress({ path: ["arena"], settings: writeSettings(settings) });
    if (changes.cell) return;
    showSettings();
    // Starting afresh ends the worker, which is too dear to do at every stop of a dragged slider.
    clearTimeout(delay);
    delay = setTimeout(start, changes.numbers ? 150 : 0);
  }

  function showSettings(): void {
    const setNumber = (name: string, value: number) =>
      change({ numbers: { ...settings.numbers, [name]: value } });
    showControls(parts.choices, graphControls(settings, floor?.opened, change));
    showControls(parts.sliders, numberSliders(settings.numbers, setNumber));
  }

  function showScores(): void {
    if (!floor) return;
    floor.matrix.update(settings.cell);
    parts.showTradeoff(floor.contest, settings.cell.defence);
  }

  function showReplay(): void {
    if (floor) fill(parts.replay, replayView(floor.contest, settings.cell, floor.opened));
  }

  function open(cell: Cell): void {
    change({ cell });
    showScores();
    showReplay();
    // On a narrow screen the replay lies below the matrix, out of sight.
    if (parts.back.offsetParent === null) return;
    parts.panel.scrollIntoView();
    parts.panel.focus({ preventScroll: true });
  }

  function showFloor(): void {
    for (const part of parts.results) part.hidden = !floor;
    showSettings();
    showScores();
    fill(parts.matrix, floor?.matrix.element);
    fill(parts.credit);
    if (!floor) return;
    const { network, credit } = floor.opened;
    const { nodeCount, edges } = network.graph;
    fill(
      parts.credit,
      `${counted(nodeCount, "node")}, ${counted(edges.length / 2, "edge")}. ${credit}`,
    );
  }

  /** On a small graph drawing costs more than attacking, so it keeps to a beat of its own. */
  async function fillIn(contest: Contest, onProgress: (done: number) => void): Promise<void> {
    fill(parts.replay);
    const draw = () => {
      if (floor?.contest !== contest) return;
      showScores();
      if (parts.replay.childElementCount === 0) showReplay();
    };
    const beat = setInterval(draw, 400);
    await runContest(contest, onProgress).finally(() => {
      clearInterval(beat);
      draw();
    });
  }

  /** Builds an empty floor if there is none, and fills in what it lacks. */
  async function proceed(): Promise<void> {
    const run = ++runs;
    await runJob(parts.status, "Running the attacks", async (onProgress) => {
      if (!floor) {
        const { graph, numbers, seed } = settings;
        const opened = await (graph === own ? loadOwn() : loadExample(graph));
        const rules = { numbers, seed, ...columnsOf(settings, opened) };
        const contest = await newContest(opened.network, rules);
        if (run !== runs) return;
        floor = { opened, contest, matrix: matrixView(contest, open) };
        showFloor();
      }
      await fillIn(floor.contest, onProgress);
    });
    if (run !== runs || floor?.contest.entrants.every(isSettled)) return;
    // Another graph's figures must not stand under a graph that failed to open.
    if (!floor) showFloor();
    if (parts.status.childElementCount > 0) return;
    parts.status.append(button({ label: "Go on", icon: "play", onClick: proceed }));
  }

  function start(): void {
    cancelWork();
    floor = undefined;
    proceed();
  }

  return (address) => {
    // A bare link from the masthead comes back to the arena as it was left.
    const asLeft = floor && Object.keys(address.settings).length === 0;
    if (!asLeft) settings = readSettings(address.settings);
    showSettings();
    if (asLeft && settings.graph !== own) proceed();
    else start();
  };
}
