// One cell, opened: what the attacker knew, what it scored, and its replay on the graph.
import "./replay.css";
import type { AttackDescription, AttackResult } from "../../wasm/api/index.ts";
import type { Point } from "../engine/layout.ts";
import { fill, h } from "../ui/dom.ts";
import { runJob } from "../ui/job.ts";
import { message } from "../ui/message.ts";
import { type Readout, showReadouts } from "../ui/readouts.ts";
import { type Cell, type Contest, type Entrant, replayCell } from "./contest.ts";
import { measures } from "./measures.ts";
import { playerView } from "./player.ts";
import { storyOf } from "./stories.ts";

/** How to draw the real nodes. Without a layout there are figures, but no replay. */
export interface People {
  names: string[];
  layout?: Point[];
}

function readoutsOf({ measure }: AttackDescription, result: AttackResult): HTMLElement {
  const { format, unit } = measures[measure];
  const { score, blind, worst } = result;
  const readouts: Readout[] = [
    { label: unit, value: format(score), tone: "red", share: score },
    { label: "by blind guessing", value: format(blind), tone: "grey", share: blind },
  ];
  if (worst !== undefined) {
    readouts.push({ label: "worst for one target", value: format(worst), share: worst });
  }
  const list = h("dl");
  showReadouts(list, readouts);
  return list;
}

async function playCell(
  body: HTMLElement,
  contest: Contest,
  entrant: Entrant,
  attack: AttackDescription,
  { names, layout }: People,
): Promise<void> {
  const known = entrant.results?.get(attack.name);
  const needsPlaying = !known || (layout && known.inapplicable === undefined);
  const played =
    entrant.refusal === undefined && needsPlaying
      ? await runJob(body, "Attacking", () => replayCell(contest, entrant, attack.name))
      : undefined;
  const result = played?.result ?? known;
  const reason = entrant.refusal ?? result?.inapplicable;
  if (reason !== undefined) {
    const subject = entrant.refusal === undefined ? "attack" : "defence";
    fill(body, message("grey", h("b", {}, `This ${subject} does not apply. `), reason));
  } else if (result) {
    const story = played && storyOf(result, played.anonymized, names);
    fill(
      body,
      readoutsOf(attack, result),
      layout
        ? story && playerView(story, { names, layout })
        : h("p", { class: "aside" }, "This graph is too large to draw, so there is no replay."),
    );
  }
}

/** The cell need not have been filled in yet. */
export function replayView(contest: Contest, cell: Cell, people: People): HTMLElement {
  const attack = contest.attacks.find(({ name }) => name === cell.attack);
  const entrant = contest.entrants.find(({ defence }) => defence.name === cell.defence);
  if (!attack || !entrant) return message("grey", "Open a cell to replay its attack.");
  const body = h("div", { class: "stack" });
  playCell(body, contest, entrant, attack, people);
  const fact = (term: string, text: string) => h("p", {}, h("b", {}, `${term} `), text);
  const { title, guarantee, limits } = entrant.defence;
  return h(
    "div",
    { class: "replay stack" },
    h("h2", {}, attack.title, h("i", {}, " against "), h("span", {}, title)),
    fact("The attacker knows:", attack.knows),
    body,
    h(
      "details",
      {},
      h("summary", {}, "The method, and what the defence promised"),
      fact("Method:", attack.summary),
      fact("Guarantee:", guarantee),
      fact("Limits:", limits),
    ),
  );
}
