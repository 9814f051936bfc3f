// What the page draws of a graph, cut down in the worker to what it can draw without pausing.
import { range } from "d3";
import type { AttackResult, Draft, Graph, Graphveil } from "../../../wasm/api/index.ts";
import { forceLayout, type Point } from "../../engine/layout.ts";

/** Past this many nodes a drawing is a hairball, so communities are shown instead. */
const mostNodes = 5000;
const mostEdges = 4000;
const mostEdits = 250;

export interface Drawing {
  kind: "drawing";
  /** An even sample of the edges, if there are many. */
  graph: Graph;
  layout: Point[];
  degrees: Uint32Array;
}

export type Sketch = Drawing | { kind: "community" | "degree"; sizes: number[] };

export interface EditedDrawing extends Drawing {
  added: Uint32Array;
  removed: Uint32Array;
  cut: Uint32Array;
  /** Whether those three are samples. */
  sampled: boolean;
}

function someEdges(edges: Uint32Array, keep: (u: number, v: number, index: number) => boolean) {
  return edges.filter((_, at) => keep(edges[at & ~1], edges[at | 1], at >> 1));
}

function thinned(edges: Uint32Array, most: number): Uint32Array {
  const stride = Math.ceil(edges.length / 2 / most);
  return someEdges(edges, (_u, _v, index) => index % stride === 0);
}

/** Finding a huge graph's communities is slow, so unless `thorough` its degrees group it: 0, 1, 2–3, 4–7, …. */
export function sketchOf(
  lab: Graphveil,
  graph: Graph,
  thorough: boolean,
): { sketch: Sketch; groups: Uint32Array } {
  const degrees = lab.degrees(graph);
  const groups = thorough
    ? lab.louvain(graph, 1)
    : degrees.map((degree) => 32 - Math.clz32(degree));
  if (graph.nodeCount > mostNodes || !thorough) {
    return {
      groups,
      sketch: { kind: thorough ? "community" : "degree", sizes: lab.histogramOf(groups) },
    };
  }
  const drawn = { ...graph, edges: thinned(graph.edges, mostEdges) };
  return {
    groups,
    sketch: { kind: "drawing", graph: drawn, layout: forceLayout(graph, groups), degrees },
  };
}

/** The same picture after a defence. Each decoy sits beside a node that it is joined to. */
export function editedDrawing(
  lab: Graphveil,
  { graph, layout }: Drawing,
  owner: Draft,
): EditedDrawing | undefined {
  const count = owner.graph.nodeCount;
  if (count > 2 * mostNodes) return undefined;
  const gone = new Set<number>();
  for (const edges of [owner.removed, owner.cut]) {
    for (let at = 0; at < edges.length; at += 2) gone.add(edges[at] * count + edges[at + 1]);
  }
  const anchors = new Map<number, number>();
  for (let at = owner.added.length - 2; at >= 0; at -= 2)
    anchors.set(owner.added[at + 1], owner.added[at]);
  const places = [...layout];
  for (const decoy of range(layout.length, count)) {
    const [x, y] = places[anchors.get(decoy) ?? 0];
    places.push([x + 24 * Math.cos(2.4 * decoy), y + 24 * Math.sin(2.4 * decoy)]);
  }
  return {
    kind: "drawing",
    graph: { nodeCount: count, edges: someEdges(graph.edges, (u, v) => !gone.has(u * count + v)) },
    layout: places,
    degrees: lab.degrees(owner.graph),
    added: thinned(owner.added, mostEdits),
    removed: thinned(owner.removed, mostEdits),
    cut: thinned(owner.cut, mostEdits),
    sampled: [owner.added, owner.removed, owner.cut].some(({ length }) => length / 2 > mostEdits),
  };
}

/** The people about whom an attacker is certain, and right. */
export function exposedBy({ candidates, matching, planting }: AttackResult): Uint32Array {
  if (candidates) {
    const { riskByTarget } = candidates;
    return Uint32Array.from(riskByTarget.keys()).filter((node) => riskByTarget[node] === 1);
  }
  if (matching) return matching.targets.filter((node, at) => matching.named[at] === node);
  return planting?.victims.filter((node, at) => planting.named[at] === node) ?? new Uint32Array();
}
