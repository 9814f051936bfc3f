import { expect, test } from "vitest";
import { InputError, load } from "../../wasm/api/index.ts";

const lab = await load();
const triangle = { nodeCount: 4, edges: Uint32Array.of(0, 1, 1, 2, 2, 0, 2, 3) };

test("results are plain copies", () => {
  expect(lab.edgeTriangles(triangle)).toEqual(Uint32Array.of(1, 1, 1, 0));
  expect(lab.histogramOf(lab.edgeTriangles(triangle))).toEqual([1, 3]);
  expect(lab.makeAttribute("a", ["é\0", "", "é\0"])).toEqual({
    name: "a",
    values: ["", "é\0"],
    codes: Uint32Array.of(1, 0, 1),
  });
});

test("a graph changed in place is read afresh", () => {
  const graph = lab.cleaned(triangle);
  graph.edges[1] = 3;
  expect(lab.degrees(graph)).toEqual(Uint32Array.of(2, 1, 3, 2));
});

test.each([
  [{ u: -1, v: 0 }, "u must be at least 0, not -1."],
  [{ u: Number.NaN, v: 0 }, "u must be a whole number, not NaN."],
  [{ u: "1", v: 0 }, 'u must be a whole number, not "1".'],
  [{ u: 1 }, "v is missing: it must be a whole number."],
  [{ u: 1, v: 9 }, "There is no node 9: the graph has 4 nodes."],
  [null, "pair must be an object, not null."],
])("a bad argument is named: %j", (pair, message) => {
  expect(() => lab.toggled(triangle, pair)).toThrow(new InputError(message));
});
