// Prints the accuracy tables of docs/releases.md, for the graph files and folders that it is given.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { type Graph, load } from "../../wasm/api/index.ts";

const lab = await load();
const thetas = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 80, 96, 128, 160, 192, 256, 384, 512];
const runs = 100;
const seed = 1;

/** An unweighted METIS file: its sizes, then one line of neighbours for each node, from 1. */
function fromMetis(text: string): Graph {
  const [sizes = "", ...rows] = text.split("\n").filter((line) => !line.startsWith("%"));
  if (Number(sizes.split(" ")[2])) throw new Error("This METIS file has weights.");
  const ends = rows.flatMap((row, u) => (row.match(/\d+/g) ?? []).flatMap((v) => [u, +v - 1]));
  return lab.cleaned({ nodeCount: Number.parseInt(sizes, 10), edges: Uint32Array.from(ends) });
}

function readGraph(path: string): Graph {
  const data = readFileSync(path);
  return path.endsWith(".graph")
    ? fromMetis(`${data}`)
    : lab.read({ name: path, data }).network.graph;
}

const paths = process.argv
  .slice(2)
  .flatMap((path) =>
    statSync(path).isDirectory() ? readdirSync(path).map((name) => join(path, name)) : path,
  )
  .filter((path) => !/\.(md|nodes\.csv)$/.test(path));
if (paths.length === 0) throw new Error("Name some graph files, or folders of them.");
const graphs = paths.map((path) => ({
  name: basename(path).split(".")[0],
  graph: readGraph(path),
}));

const whole = (value: number) => Math.round(value).toLocaleString("en-US");
const printRow = (...cells: unknown[]) => console.log(`| ${cells.join(" | ")} |`);

printRow(
  "ε",
  "Graph",
  "Edges",
  "Ladder L1",
  "TSER L1 (θ)",
  "Ratio",
  "Ladder KS",
  "TSER KS, θ=128",
  "Coverage",
);
printRow(...Array(9).fill("---"));
for (const epsilon of [0.5, 1, 1.5]) {
  let product = 1;
  for (const { name, graph } of graphs) {
    const ladder = lab.releaseError(graph, { epsilon, runs }, seed);
    const tser = (theta: number) => ({
      theta,
      ...lab.releaseError(graph, { method: "tser-cumulative", epsilon, theta, runs }, seed),
    });
    const best = thetas
      .filter((theta) => theta <= 2 * ladder.exact.length)
      .map(tser)
      .reduce((a, b) => (b.l1.mean < a.l1.mean ? b : a));
    const ratio = best.l1.mean / ladder.l1.mean;
    product *= ratio;
    printRow(
      epsilon,
      name,
      whole(graph.edges.length / 2),
      `${whole(ladder.l1.mean)} ± ${whole(ladder.l1.deviation)}`,
      `${whole(best.l1.mean)} (${best.theta})`,
      ratio.toFixed(2),
      ladder.ks.mean.toFixed(4),
      tser(128).ks.mean.toFixed(4),
      `${whole(100 * (ladder.coverage ?? Number.NaN))}%`,
    );
  }
  printRow(
    epsilon,
    "Geometric mean",
    "",
    "",
    "",
    (product ** (1 / graphs.length)).toFixed(2),
    "",
    "",
    "",
  );
}
