import { expect, test, vi } from "vitest";
import { load } from "../../wasm/api/index.ts";

test("20,000 failing calls leave the module working and its memory flat", async () => {
  const instantiate = vi.spyOn(WebAssembly, "instantiate");
  const lab = await load();
  const { instance } = await instantiate.mock.results[0].value;
  const memory = Object.values(instance.exports).find((item) => item instanceof WebAssembly.Memory);

  // Each call holds kilobytes when it fails, so a leak would soon make the memory grow.
  const names = Array.from({ length: 200 }, (_, at) => `a-name-too-long-to-be-stored-inline-${at}`);
  const rows = names.map((name) => `${name} hub\n`).join("");
  const read = (data) => lab.read({ name: "file", data });
  const { network } = read(rows);
  const calls = [
    () => read(`${rows}alone\n`),
    () => read(`graph [ ${names.map((name) => `node [ id "${name}" ]`).join(" ")}`),
    () => read("*Vertices 1000\n*Edges\n1 1001"),
    () => lab.anonymize(network, { k: 999 }),
    () => lab.anonymize(network, { k: -1 }),
  ];
  const fail = (count) => {
    let failures = 0;
    for (let at = 0; at < count; at++) {
      try {
        calls[at % calls.length]();
      } catch (error) {
        if (error.name === "InputError") failures++;
      }
    }
    return failures;
  };

  fail(100);
  const size = memory.buffer.byteLength;
  expect(fail(20_000)).toBe(20_000);
  expect(memory.buffer.byteLength).toBe(size);
  expect(read(rows).network).toEqual(network);
});
