import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { InputError, load } from "../../wasm/api/index.ts";

const lab = await load();
const karate = "examples/graphs/karate.edges.csv";
const { graph } = lab.read({ name: karate, data: readFileSync(karate) }).network;

const stats = (parameters, input) =>
  spawnSync("node", ["dist/cli/main.js", "stats", ...parameters], { input, encoding: "utf8" });

test("stats prints the karate club's known figures", () => {
  const figures = JSON.parse(stats([karate, "--paths", "--betweenness", "--json"]).stdout);
  expect(figures).toMatchObject({ nodes: 34, edges: 78, triangles: 45 });
  expect(figures.triangleHistogram).toEqual([11, 35, 14, 11, 3, 2, 0, 1, 0, 0, 1]);
  expect(figures.clustering).toBeCloseTo(0.570638, 6);
  expect(figures.meanPath).toBeCloseTo(2.4082, 6);
  expect(figures.maxBetweenness).toBeCloseTo(231.071429, 6);
});

test("stats names the most central node, and leaves out what was not asked for", () => {
  const { stdout } = stats(["-", "--betweenness"], "ann bo\nbo cy\ncy cy\n");
  expect(stdout).toMatch(/Self-loops dropped +1\n/);
  expect(stdout).toMatch(/Largest betweenness +1\nNode that has it +"bo"/);
  expect(stdout).not.toContain("Mean path");
});

test("a comparison reports its progress, and refuses graphs that do not match", () => {
  const heard = [];
  const after = lab.toggled(graph, { u: 0, v: 1 });
  const cost = lab.compare(graph, after, {}, 1, (done) => heard.push(done));
  expect(cost).toMatchObject({ added: 0, removed: 1, loss: 1 / 78, after: { estimates: [] } });
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect(heard.at(-1)).toBe(1);
  expect(() => lab.compare(graph, { nodeCount: 2, edges: [] })).toThrow(InputError);
});
