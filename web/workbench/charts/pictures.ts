// The graph before and after a defence, and its degrees. A degree's bar lights its crowd in both.
import type { Chart } from "../../charts/chart.ts";
import { graphChart } from "../../charts/graph.ts";
import { histogramChart } from "../../charts/histogram.ts";
import { linesChart } from "../../charts/lines.ts";
import type { EdgeLook } from "../../charts/looks.ts";
import { pairs } from "../../graphs/pairs.ts";
import { counted } from "../../ui/format.ts";
import type { Cost, Risk } from "../worker/bench.ts";
import type { EditedDrawing, Sketch } from "../worker/sketch.ts";
import { groupsChart } from "./groups.ts";

const mostBars = 80;

interface PictureOptions {
  sketch: Sketch;
  names: string[];
  risk: Risk;
  edited?: EditedDrawing;
  /** The degrees that link marks, if not the picture's own. */
  crowds?: Uint32Array;
}

export function pictureChart({ sketch, names, risk, edited, crowds }: PictureOptions): Chart {
  if (sketch.kind !== "drawing") return groupsChart(sketch, risk.exposed);
  const { graph, layout, degrees } = edited ?? sketch;
  const people = sketch.graph.nodeCount;
  const exposed = new Set(risk.exposed);
  const edits = (edges: Uint32Array, look: EdgeLook) =>
    pairs(edges).map((edge) => ({ ...edge, look: edge.v < people ? look : ("decoy" as const) }));
  return graphChart({
    graph,
    layout,
    names: layout.map((_, node) => names[node] ?? "Decoy"),
    node: (node) => ({
      look: node >= people ? "decoy" : exposed.has(node) ? "exposed" : "plain",
      detail: counted(degrees[node], "edge"),
      link: `degree-${(crowds ?? degrees)[node]}`,
    }),
    extraEdges: edited && [
      ...edits(edited.cut, "cut"),
      ...edits(edited.removed, "removed"),
      ...edits(edited.added, "added"),
    ],
  });
}

export function degreesChart({ degrees: { before: old, after: fresh } }: Cost): Chart {
  if (Math.max(old.length, fresh.length) <= mostBars) {
    return histogramChart({
      bars: { label: "After", values: fresh },
      outline: { label: "Before", values: old },
      xLabel: "Degree",
      yLabel: "Nodes",
      link: "degree",
    });
  }
  const points = (counts: number[]) => counts.flatMap((y, x) => (x > 0 && y > 0 ? { x, y } : []));
  return linesChart({
    series: [
      { label: "Before", tone: "grey", dashed: true, points: points(old) },
      { label: "After", tone: "blue", points: points(fresh) },
    ],
    x: { label: "Degree", log: true },
    y: { label: "Nodes", log: true },
  });
}
