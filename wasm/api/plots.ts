// The papers' charts as data, so that the page and `graphveil reproduce` show the same ones.
import type { DegreeExperiments, Duel, Finding, TriangleExperiments } from "#core-types";

export interface PlotSeries {
  label: string;
  tone: "blue" | "red" | "green" | "amber" | "purple" | "grey";
  dashed?: boolean;
  /** The mean, and the 5th and 95th percentiles where runs differ. */
  points: { x: number; y: number; low?: number; high?: number }[];
}

export interface PlotAxis {
  label: string;
  log?: boolean;
  ticks?: number[];
  format(value: number): string;
}

export interface Plot {
  key: string;
  title: string;
  x: PlotAxis;
  y: PlotAxis;
  series: PlotSeries[];
}

const methods: Record<string, Omit<PlotSeries, "points">> = {
  ladder: { label: "Ladder (private)", tone: "blue" },
  tser: { label: "TSER", tone: "red" },
  "tser-cumulative": { label: "TSER cumulative", tone: "red" },
  "tser-histogram": { label: "TSER histogram", tone: "amber" },
  dl: { label: "DL", tone: "green" },
  ba: { label: "BA", tone: "purple" },
  "k-degree": { label: "k-degree", tone: "blue" },
  "k-ca": { label: "K-Ca", tone: "red" },
  "k-da": { label: "K-Da", tone: "green" },
  original: { label: "Original", tone: "grey", dashed: true },
  bound: { label: "Lower bound", tone: "grey", dashed: true },
};

const plain = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 4 }).format;
const percent = new Intl.NumberFormat("en-US", { style: "percent", maximumSignificantDigits: 3 })
  .format;

const settings: Record<string, PlotAxis> = {
  theta: { label: "Bound θ", log: true, format: plain },
  epsilon: { label: "Privacy budget ε", format: plain },
  k: { label: "Crowd size k", log: true, format: plain },
};

function plot(
  findings: Finding[],
  [measure, varied]: [string, string],
  title: string,
  y: Partial<PlotAxis> & { label: string },
): Plot {
  const shown = findings.filter((one) => one.measure === measure && one.varied === varied);
  const series = Object.entries(methods).map(([method, look]) => ({
    ...look,
    points: shown
      .filter((one) => one.method === method)
      .map(({ at, spread: { mean, low, high } }) => ({
        x: at,
        y: mean,
        ...(low < high && { low, high }),
      })),
  }));
  return {
    key: `${measure}-by-${varied}`,
    title,
    x: { ...settings[varied], ticks: [...new Set(shown.map(({ at }) => at))] },
    // A log scale has no place for zero.
    y: { format: plain, ...y, log: y.log && shown.every(({ spread }) => spread.low > 0) },
    series: series.filter(({ points }) => points.length > 0),
  };
}

export function trianglePlots({ findings, theta }: TriangleExperiments): Plot[] {
  const l1 = { label: "L1 error", log: true };
  const ks = { label: "KS distance", log: true };
  return [
    plot(findings, ["retention", "theta"], "Triangles kept", {
      label: "Retention",
      format: percent,
    }),
    plot(findings, ["l1", "epsilon"], `L1 error at θ = ${theta}`, l1),
    plot(findings, ["ks", "epsilon"], `KS distance at θ = ${theta}`, ks),
    plot(findings, ["l1", "theta"], "L1 error at ε = 1", l1),
    plot(findings, ["ks", "theta"], "KS distance at ε = 1", ks),
  ];
}

export function degreePlots({ findings, estimated }: DegreeExperiments): Plot[] {
  const sampled = estimated ? " (estimated)" : "";
  const byK = (measure: string, title: string, label: string, y: Partial<PlotAxis> = {}) =>
    plot(findings, [measure, "k"], title, { label, ...y });
  return [
    byK("loss", "Loss", "Edges added or removed", { format: percent }),
    byK("degrees", "Degree distribution", "KS distance from the original"),
    byK("clustering", "Clustering", "Mean clustering", { log: true }),
    byK("path", `Paths${sampled}`, "Mean shortest path", { log: true }),
    byK("betweenness", `Betweenness${sampled}`, "Mean betweenness", { log: true }),
    byK("communities", "Communities", "Agreement with the original"),
    byK("milliseconds", "Run time", "Milliseconds", { log: true }),
  ];
}

/** Who is more accurate at each ε, as text. */
export function duelTable(duels: Duel[]): { columns: string[]; rows: string[][] } {
  return {
    columns: ["Error", "Ladder", "Best of TSER", "Which", "More accurate"],
    rows: duels.map((duel) => [
      `${duel.measure.toUpperCase()} at ε = ${duel.epsilon}`,
      plain(duel.ladder),
      plain(duel.rivalError),
      `${duel.rival.replace("tser-", "")}, θ = ${duel.theta}`,
      duel.ladderWins ? "Ladder" : "TSER",
    ]),
  };
}
