import { extent } from "d3";
import type { Edge, Graph } from "../../wasm/api/index.ts";
import type { Point } from "../engine/layout.ts";
import { pairs } from "../graphs/pairs.ts";
import type { Chart, Frame, Table } from "./chart.ts";
import type { EdgeMark, NodeMark } from "./glyphs.ts";
import { drawOnCanvas } from "./graph-canvas.ts";
import { drawInSvg } from "./graph-svg.ts";
import { type LegendItem, type LookNames, lookLegend } from "./legend.ts";
import { edgeLooks } from "./looks.ts";

export interface GraphOptions {
  graph: Graph;
  layout: Point[];
  /** Shown inside the nodes if they are short. Leave them out of an attacker's view. */
  names?: string[];
  node?(node: number): NodeMark;
  edge?(edge: Edge, index: number): EdgeMark;
  /** Drawn though the graph lacks them, such as removed edges. */
  extraEdges?: (Edge & EdgeMark)[];
  /** Shades the area behind each node's group, with an optional caption for each group. */
  hulls?: { groups: ArrayLike<number>; captions?: string[] };
  lookNames?: LookNames;
  legend?: LegendItem[];
  /** The part of the layout to show, if not all of it. */
  bounds?: [Point, Point];
  onNode?(node: number): void;
  onEdge?(edge: Edge): void;
  /** These two are in the layout's coordinates. */
  onBackground?(at: Point): void;
  onMove?(node: number, to: Point): void;
}

export type PlacedNode = NodeMark & { id: number; name: string; x: number; y: number };

/** What both renderers draw. */
export interface Picture {
  nodes: PlacedNode[];
  edges: (Edge & EdgeMark)[];
  radius: number;
  /** The width of a plain edge. */
  weight: number;
  toLayout(at: Point): Point;
  options: GraphOptions;
}

const mostSvgMarks = 2500;

/** Fits the layout to the frame, stretching it a little if that fills the frame better. */
function place(
  options: GraphOptions,
  nodes: Omit<PlacedNode, "x" | "y">[],
  { width, height }: Frame,
) {
  const corners = options.bounds ?? options.layout;
  const [left = 0, right = 0] = extent(corners, ([x]) => x);
  const [top = 0, bottom = 0] = extent(corners, ([, y]) => y);
  const room = Math.sqrt((width * height) / Math.max(options.layout.length, 1));
  const radius = Math.max(1.6, Math.min(17, room / 5.2, Math.min(width, height) / 15));
  const captioned = nodes.length < 30 && nodes.some(({ caption }) => caption);
  const margin = radius * 1.3 + (options.hulls ? 14 : 8);
  const spare = options.hulls?.captions || captioned ? 16 : 0;
  const fitX = (width - 2 * margin - 2 * spare) / (right - left || 1);
  const fitY =
    (height - 2 * margin - spare * (options.hulls && captioned ? 2 : 1)) / (bottom - top || 1);
  const [scaleX, scaleY] = [Math.min(fitX, fitY * 1.7), Math.min(fitY, fitX * 1.7)];
  const shiftX = width / 2 - (scaleX * (left + right)) / 2;
  const shiftY =
    (height - (options.hulls && captioned ? 0 : spare)) / 2 - (scaleY * (top + bottom)) / 2;
  return {
    radius,
    nodes: nodes.map((node) => {
      const [x, y] = options.layout[node.id];
      return { ...node, x: shiftX + x * scaleX, y: shiftY + y * scaleY };
    }),
    toLayout: ([x, y]: Point): Point => [(x - shiftX) / scaleX, (y - shiftY) / scaleY],
  };
}

function graphTable(nodes: Omit<PlacedNode, "x" | "y">[], edges: Picture["edges"]): Table {
  const joined = nodes.map((): string[] => []);
  for (const { u, v, look = "plain", label } of edges) {
    const notes = [edgeLooks[look].legend?.toLowerCase(), label].filter(
      (note) => note !== undefined,
    );
    const suffix = notes.length > 0 ? ` (${notes.join(", ")})` : "";
    joined[u].push(nodes[v].name + suffix);
    joined[v].push(nodes[u].name + suffix);
  }
  return {
    columns: ["Node", "Notes", "Edges to"],
    rows: nodes
      .filter(({ absent }) => !absent)
      .map(({ id, name, detail, caption, look }) => [
        name,
        [detail ?? caption, look !== "plain" && look !== "faded" && look]
          .filter(Boolean)
          .join("; "),
        joined[id].join(", "),
      ]),
  };
}

/** A node-link drawing: SVG for small graphs, canvas for large ones. */
export function graphChart(options: GraphOptions): Chart {
  const { graph, names } = options;
  const shortNames = names?.every((name) => name.length <= 2);
  const nodes = Array.from({ length: graph.nodeCount }, (_, id) => ({
    id,
    name: names?.[id] ?? `Node ${id + 1}`,
    label: shortNames ? names?.[id] : undefined,
    ...options.node?.(id),
  }));
  const edges = [
    ...pairs(graph.edges).map((edge, at) => Object.assign(edge, options.edge?.(edge, at))),
    ...(options.extraEdges ?? []),
  ];
  const large = nodes.length + edges.length > mostSvgMarks;
  return {
    kind: large ? "graph-canvas" : "graph",
    legend: [
      ...(options.legend ?? []),
      ...lookLegend(
        nodes.filter(({ absent }) => !absent),
        edges,
        options.lookNames,
      ),
    ],
    table: () => graphTable(nodes, edges),
    draw(host, frame) {
      const placed = place(options, nodes, frame);
      // In steps, so that one more edge does not restyle all the others.
      const ideal = Math.min(1.9, placed.radius / 8, 19 / Math.sqrt(edges.length));
      const weight = Math.max(0.35, Math.round(ideal * 4) / 4);
      const render = large && !frame.forFile ? drawOnCanvas : drawInSvg;
      render(host, frame, { ...placed, edges, weight, options });
    },
  };
}
