// Generated graphs. Each shape calls `join(u, v)` about `edges` times, and may repeat a pair.
import { randomLcg } from "d3";

/** Chung and Lu's model, with a degree exponent of 2.3 and a mean degree near 16. */
function heavyTailed(edges, join, below) {
  const nodes = Math.ceil(edges / 8);
  const end = () => Math.floor(nodes * (below(2 ** 30) / 2 ** 30) ** (1.3 / 0.3) + below(8));
  for (let made = 0; made < edges; made++) join(end(), end());
}

/** Co-authorship: teams of 3 to 60, drawn mostly from one stretch of the nodes. */
function cliqueRich(edges, join, below) {
  const nodes = Math.ceil(edges / 12);
  for (let made = 0; made < edges; ) {
    const centre = below(nodes);
    const size = 3 + Math.floor(57 * (below(1000) / 999) ** 8);
    const team = Array.from({ length: size }, () =>
      below(10) === 0 ? below(nodes) : (centre + below(200)) % nodes,
    );
    for (const [at, u] of team.entries()) for (const v of team.slice(0, at)) join(u, v);
    made += (size * (size - 1)) / 2;
  }
}

/** A square grid with a tenth of its streets missing and a few diagonals. */
function roadLike(edges, join, below) {
  const side = Math.round(Math.sqrt(edges / 1.85));
  for (let node = 0; node < side * side; node++) {
    const east = node % side < side - 1;
    const south = node < side * (side - 1);
    if (east && below(10) > 0) join(node, node + 1);
    if (south && below(10) > 0) join(node, node + side);
    if (east && south && below(20) === 0) join(node, node + side + 1);
  }
}

/** A sparse random graph, and one node joined to four fifths of it. */
function giantHub(edges, join, below) {
  const nodes = Math.ceil(edges / 4.8);
  for (let node = 1; node < nodes; node++) {
    if (below(5) > 0) join(0, node);
    for (let link = 0; link < 4; link++) join(node, 1 + below(nodes - 1));
  }
}

export const shapes = {
  "heavy-tailed": heavyTailed,
  "clique-rich": cliqueRich,
  "road-like": roadLike,
  "giant-hub": giantHub,
};

/** A graph of this shape with exactly `count` edges. */
export function generate(lab, shape, count) {
  const random = randomLcg(0.5);
  const below = (bound) => Math.floor(random() * bound);
  // Repeats are dropped, so a shape is asked for more until enough are left.
  for (let asked = count * 1.02; ; ) {
    const ends = [];
    shapes[shape](asked, (u, v) => ends.push(u, v), below);
    const nodeCount = 1 + ends.reduce((a, b) => Math.max(a, b));
    const { edges } = lab.cleaned({ nodeCount, edges: Uint32Array.from(ends) });
    if (edges.length >= 2 * count) return { nodeCount, edges: edges.subarray(0, 2 * count) };
    asked *= (1.03 * 2 * count) / edges.length;
  }
}
