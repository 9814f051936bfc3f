// Our kernels beside NetworKit, igraph and graphology, with a check that the answers agree.
import { job } from "../../driver/jobs.ts";
import { inNode, inPython, natively } from "../runners.ts";
import { count, figure, megabytes, table, time } from "../tables.ts";

const always = () => true;
const upTo = (most) => (input) => input.edges <= most;
/** A search from every node takes a peer about a nanosecond or two for each of these steps. */
const searchesUpTo = (most) => (input) => input.nodes * (input.edges + 10 * input.nodes) <= most;

const equal = (ours, theirs) => Math.abs(ours - theirs) <= 1e-9 * theirs;

/** `peers` says on which inputs each peer is quick enough to wait for. We must agree with the first. */
const kernels = [
  {
    title: "Reading an edge list",
    job: job("read", "read", "$file"),
    peers: { NetworKit: always, igraph: upTo(5e5) },
  },
  {
    title: "Triangles on each edge",
    job: job("triangles", "edgeTriangles", "$graph"),
    peers: { NetworKit: always },
  },
  {
    title: "Louvain communities (modularity in brackets)",
    job: job("louvain", "louvain", "$graph", 1),
    peers: {
      NetworKit: (input, everything) => everything || input.edges <= 5e5,
      igraph: upTo(11e4),
      graphology: upTo(11e4),
    },
    agrees: (ours, theirs) => ours >= theirs - 0.005,
    shown: (result) => (result?.answer ? ` (${result.answer.toFixed(3)})` : ""),
  },
  {
    title: "Exact mean path",
    job: job("mean path", "meanPath", "$graph"),
    peers: { igraph: searchesUpTo(1.3e9) },
  },
  {
    title: "Exact betweenness",
    job: job("betweenness", "betweenness", "$graph"),
    peers: {
      igraph: searchesUpTo(1.3e9),
      NetworKit: searchesUpTo(6e8),
      graphology: searchesUpTo(6e8),
    },
  },
];

/** By tool and then by kernel. Ours run wherever some peer does. */
function measure(lab, input, everything) {
  const runners = {
    Native: (jobs) => natively(lab, input, jobs),
    Wasm: (jobs) => inNode("graphveil", input, jobs),
    NetworKit: (jobs) => inPython("NetworKit", input, jobs),
    igraph: (jobs) => inPython("igraph", input, jobs),
    graphology: (jobs) => inNode("graphology", input, jobs),
  };
  const results = {};
  for (const [tool, run] of Object.entries(runners)) {
    const ours = tool === "Native" || tool === "Wasm";
    const chosen = kernels.filter(({ peers }) =>
      Object.entries(peers).some(
        ([peer, fits]) => (ours || peer === tool) && fits(input, everything),
      ),
    );
    const replies = chosen.length > 0 ? run(chosen.map(({ job }) => job)) : [];
    results[tool] = new Map(chosen.map((kernel, at) => [kernel, replies[at]]));
  }
  return results;
}

function kernelTable(kernel, measured, complain) {
  const { title, peers, agrees = equal, shown = () => "" } = kernel;
  const tools = ["Native", "Wasm", ...Object.keys(peers)];
  const rows = [];
  for (const [input, results] of measured) {
    const of = (tool) => results[tool].get(kernel);
    const ours = of("Wasm");
    if (!ours) continue;
    const rivals = Object.keys(peers).filter(of);
    const [referee] = rivals;
    if (!agrees(ours.answer, of(referee).answer)) {
      complain(
        `${title}, ${input.name}: we give ${ours.answer}, ${referee} ${of(referee).answer}.`,
      );
    }
    const cell = (tool) => {
      const differs = rivals.includes(tool) && !agrees(ours.answer, of(tool).answer);
      return time(of(tool)) + shown(of(tool)) + (differs ? " ≠" : "");
    };
    const ratio = Math.min(...rivals.map((peer) => of(peer).ms)) / ours.ms;
    rows.push([input.name, ...tools.map(cell), `${figure(ratio, 2)}×`]);
  }
  return table(title, ["Graph", ...tools, "Wasm against the fastest peer"], rows);
}

export function kernelsPart({ lab, inputs, complain, everything }) {
  const measured = new Map();
  for (const input of inputs(() => true)) measured.set(input, measure(lab, input, everything));
  const tools = ["Native", "Wasm", "NetworKit"];
  const memory = [...measured].map(([input, results]) => [
    input.name,
    count(input.nodes),
    count(input.edges),
    ...tools.map((tool) => megabytes(results[tool].get(kernels[1]))),
  ]);
  return (
    kernels.map((kernel) => kernelTable(kernel, measured, complain)).join("") +
    table("Peak MB for reading and triangles", ["Graph", "Nodes", "Edges", ...tools], memory)
  );
}
