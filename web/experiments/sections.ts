// The two papers' sections: what each claims, and what this graph shows.
import type { DegreeExperiments, TriangleExperiments } from "../../wasm/api/index.ts";
import { degreePlots, duelTable, type Plot, trianglePlots } from "../../wasm/api/plots.ts";
import { linesChart } from "../charts/lines.ts";
import { tableChart } from "../charts/table.ts";
import { type Child, fill, h, type View } from "../ui/dom.ts";
import { type Figure, showFigures } from "../ui/figures.ts";
import { counted, listed, number, percent } from "../ui/format.ts";
import { message } from "../ui/message.ts";
import { showReadouts } from "../ui/readouts.ts";

interface Shown {
  verdict: Child[];
  figures: Figure[];
  note: string;
}

const figureOf = (plot: Plot): Figure => ({ ...plot, chart: linesChart(plot) });

const spreadNote = (runs: number) =>
  `Lines are means of ${counted(runs, "run")}; bands run from the 5th to the 95th percentile.`;

function section<Study>(
  [paper, title, claim]: [string, string, string],
  describe: (study: Study) => Shown,
): View<Study | undefined> {
  const [verdictHost, figuresHost] = [h("div", { class: "stack" }), h("div")];
  const noteHost = h("p", { class: "aside" });
  const words = h(
    "div",
    { class: "stack" },
    h("p", { class: "eyebrow" }, paper),
    h("h2", {}, title),
    h("p", { class: "prose" }, claim),
  );
  return {
    element: h(
      "section",
      { class: "papers-section stack", "aria-label": title },
      h("div", { class: "papers-pair" }, words, verdictHost),
      figuresHost,
      noteHost,
    ),
    update(study) {
      const { verdict = [], figures = [], note = "" } = study ? describe(study) : {};
      fill(verdictHost, ...verdict);
      showFigures(figuresHost, figures);
      noteHost.textContent = note;
    },
  };
}

function duelVerdict({ duels }: TriangleExperiments): HTMLElement {
  const losses = ["l1", "ks"].flatMap((measure) => {
    const lost = duels.filter((duel) => duel.measure === measure && !duel.ladderWins);
    const some = `ε = ${listed(lost.map(({ epsilon }) => epsilon))}`;
    const epsilons = 2 * lost.length === duels.length ? "every ε" : some;
    return lost.length > 0 ? [`in ${measure.toUpperCase()} at ${epsilons}`] : [];
  });
  return losses.length === 0
    ? message(
        "green",
        "On this graph the ladder is more accurate than either TSER release at every ε, even with TSER’s θ chosen in hindsight.",
      )
    : message(
        "amber",
        `On this graph the paper’s unproven release, with its θ chosen in hindsight, is more accurate than the ladder ${listed(losses)}. But only the ladder is private.`,
      );
}

export function triangleSection(): View<TriangleExperiments | undefined> {
  const claim =
    "The paper claims that bounding each edge’s triangles keeps more of them than bounding each " +
    "node’s, as the earlier methods DL and BA do, and that its cumulative release has the least error. Beside them " +
    "runs the ladder, which needs no θ and is the only one here that is proven private. " +
    "L1 adds up the errors of all bars, and KS is the largest error in a running share.";
  return section(["Lv et al. 2021", "Triangle histograms", claim], (study) => {
    const { triangles, largestCount, meanCount } = study.facts;
    const facts = h("dl");
    showReadouts(facts, [
      { label: "Triangles", value: number(triangles) },
      { label: "Most on one edge", value: number(largestCount) },
      { label: "Mean on an edge", value: number(meanCount) },
    ]);
    const [kept, ...errors] = trianglePlots(study).map(figureOf);
    const title = "The ladder against TSER at its best";
    const duels = { key: "duels", title, chart: tableChart(duelTable(study.duels)) };
    return {
      verdict: [facts, duelVerdict(study)],
      figures: [kept, errors[0], errors[1], duels, errors[2], errors[3]],
      note: `${spreadNote(study.runs)} DL and BA release a histogram of nodes, not of edges, so their L1 counts other things; their noise scale is our reading of the paper.`,
    };
  });
}

function lossVerdict({ findings }: DegreeExperiments): HTMLElement[] {
  const losses = (method: string) =>
    findings.filter((one) => one.measure === "loss" && one.method === method);
  const [ours, kCa, kDa] = ["k-degree", "k-ca", "k-da"].map(losses);
  const where = (test: (loss: number, at: number) => boolean) => {
    const ks = kCa.filter(({ spread }, at) => test(spread.mean, at)).map(({ at }) => at);
    return ks.length === kCa.length ? "every k" : ks.length > 0 ? `k = ${listed(ks)}` : "no k";
  };
  const last = kCa.length - 1;
  const atLast = h("dl");
  showReadouts(
    atLast,
    Object.entries({ "k-degree": ours, "K-Ca": kCa, "K-Da": kDa }).map(([name, curve]) => ({
      label: `${name}’s loss, k = ${curve[last].at}`,
      value: percent(curve[last].spread.mean, 1),
      tone: "amber",
    })),
  );
  const cheaper = where((loss, at) => loss < kDa[at].spread.mean);
  const verdict = `On this graph K-Ca loses less than K-Da at ${cheaper}, and less than 2% at ${where((loss) => loss < 0.02)}.`;
  return [atLast, message("blue", verdict)];
}

export function degreeSection(): View<DegreeExperiments | undefined> {
  const claim =
    "The paper claims that K-Ca changes under 2% of the edges, fewer than K-Da, and disturbs the " +
    "graph less, while moving its communities more, which it counts as privacy. Beside them runs " +
    "our k-degree, and a proven lower bound on any method’s loss.";
  return section(["Jin, Ding, Gong and Lü", "Degree anonymity", claim], (study) => ({
    verdict: lossVerdict(study),
    figures: degreePlots(study).map(figureOf),
    note: `${spreadNote(study.runs)} K-Ca also hides each bridge’s reach, which the other two do not.`,
  }));
}
