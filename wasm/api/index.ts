import type { Core } from "#core-types";
import { loadCore } from "./core.ts";
import { read } from "./read/index.ts";
import type { InputFile, Reading, ReadOptions } from "./read/types.ts";

export type * from "#core-types";
export { InputError } from "./error.ts";
export type { Column, InputFile, InputFormat, Reading, ReadOptions } from "./read/types.ts";
export { inputFormats, limits } from "./read/types.ts";

/** The core's functions that only `read` calls. */
const readers = ["simplify", "readEdgeList"] as const;

export interface Graphveil extends Omit<Core, (typeof readers)[number]> {
  /** Reads a graph file, and says what was guessed and what was cleaned. */
  read(file: InputFile, options?: ReadOptions): Reading;
}

/** Loads the lab. Its functions take and return plain data, and none changes its arguments. */
export async function load(): Promise<Graphveil> {
  const core = await loadCore();
  const lab: Graphveil = { ...core, read: (file, options) => read(core, file, options) };
  for (const name of readers) Reflect.deleteProperty(lab, name);
  return lab;
}
