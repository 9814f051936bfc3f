import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { InputError, load } from "../../wasm/api/index.ts";

const lab = await load();
const path = (name) => `examples/graphs/${name}.edges.csv`;
const { graph } = lab.read({ name: "f.csv", data: readFileSync(path("football")) }).network;
const run = (command, input) =>
  spawnSync("node", ["dist/cli/main.js", ...command.split(" ")], { input, encoding: "utf8" });
const json = (command, input) => JSON.parse(run(`${command} --json`, input).stdout);

test("a seed replays a release, and takes away its claim to privacy", () => {
  expect(lab.release(graph).private).toBe(true);
  expect(lab.release(graph, {}, 7)).toEqual(lab.release(graph, {}, 7));
  expect(lab.release(graph, {}, 7).private).toBe(false);
});

test("the attacker's score rises with epsilon, within what it allows, as the error falls", () => {
  const pair = lab.largestCommonNeighbours(graph).pair;
  const [tight, loose] = [0.5, 8].map((epsilon) =>
    lab.inferEdge(graph, { pair, epsilon, shown: 3 }, 1),
  );
  expect(tight.success).toBeLessThan(tight.allowedSuccess);
  expect(loose.success).toBeGreaterThan(0.8);
  expect(loose.meanL1).toBeLessThan(tight.meanL1 / 4);
  expect(loose.rounds).toHaveLength(3);
});

test.each([
  [{ epsilon: 0 }, /epsilon.*0/],
  [{ epsilon: Number.NaN }, /epsilon.*NaN/],
  [{ theta: -1 }, /theta.*-1/],
  [{ method: "tser-histogram" }, /need theta/],
  [{ method: "exact" }, /exact/],
])("a bad release option is named: %j", (options, message) => {
  expect(() => lab.release(graph, options)).toThrow(InputError);
  expect(() => lab.release(graph, options)).toThrow(message);
});

test("graphveil project reports what TSER keeps", () => {
  const report = json(`project ${path("ten-node")} --theta 2`);
  expect(report).toMatchObject({ method: "tser", triangles: 8, retention: 0.8 });
  expect(report.triangleHistogram).toHaveLength(3);
});

test("graphveil release prints a fresh release and nothing exact", () => {
  const [first, second] = [1, 2].map(() => json(`release ${path("football")} --epsilon 1`));
  expect(first).toEqual({
    formatVersion: 1,
    method: "ladder",
    epsilon: 1,
    private: true,
    histogram: expect.any(Array),
    lower: expect.any(Array),
    upper: expect.any(Array),
  });
  expect(first.histogram).not.toEqual(second.histogram);
  expect(run(`release ${path("football")} --epsilon 1 --seed 1`).status).toBe(2);
});

test.each(["", "# no edges\n", "source,target\n", "a a\n"])(
  "graphveil release does not refuse a graph for having no edges: %j",
  (input) => expect(json("release - --epsilon 1", input).private).toBe(true),
);

test("graphveil release warns against the paper's releases", () => {
  const result = run(
    `release ${path("book")} --epsilon 1 --method tser-cumulative --theta 2 --json`,
  );
  expect(JSON.parse(result.stdout).private).toBe(false);
  expect(result.stderr).toContain("not differentially private");
});

test("graphveil audit names the pair that breaks the paper's release, and passes the ladder", () => {
  const audit = (method) => json(`audit ${path("book")} --epsilon 1 --theta 2 --method ${method}`);
  const paper = audit("tser-cumulative");
  expect(paper).toMatchObject({ worstPair: ["U", "V"], movement: 57, violated: true });
  expect(paper.attackerSuccess).toBeGreaterThan(0.95);
  const ladder = audit("ladder");
  expect(ladder.violated).toBe(false);
  expect(ladder.attackerSuccess).toBeLessThan(ladder.allowedSuccess);
});
