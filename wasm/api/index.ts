import type { Core } from "#core-types";
import { loadCore } from "./core.ts";

export type * from "#core-types";
export { InputError } from "./error.ts";

export type Graphveil = Core;

/** Loads the lab. Its functions take and return plain data, and none changes its arguments. */
export async function load(): Promise<Graphveil> {
  return loadCore();
}
