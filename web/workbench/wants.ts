// The results that more than one section shows.
import { range } from "d3";
import type { DefenceOptions } from "../../wasm/api/index.ts";
import { lab } from "../engine/lab.ts";
import { attacksToRun, columnsWith, type Loaded } from "./state.ts";

export const wantSketch = ({ queue, source }: Loaded) =>
  queue.want(["sketch", source.id], "Drawing the graph", () => lab.benchSketch(source)).value;

/** The names of `nodes`, or of all that are drawn. */
export function wantNames(bench: Loaded, nodes?: number[]): string[] | undefined {
  const { queue, source } = bench;
  const sketch = wantSketch(bench);
  const [column] = columnsWith(bench, "identifier");
  const drawn = sketch?.kind === "drawing" ? sketch.graph.nodeCount : 0;
  const find = () => lab.benchNames(source, nodes ?? range(drawn), column);
  return sketch && queue.want(["names", source.id, column, nodes], "Drawing the graph", find).value;
}

export function wantRisk(bench: Loaded, defence: DefenceOptions, attack = bench.state.attack) {
  const { queue, source } = bench;
  const [secret] = columnsWith(bench, "sensitive");
  const run = () => lab.benchAttack(source, defence, attack, secret);
  return queue.want(["attack", source.id, defence, attack, secret], "Trying the attacks", run);
}

export const wantRisks = (bench: Loaded, defence: DefenceOptions) =>
  attacksToRun(bench).map(({ name }) => wantRisk(bench, defence, name));

export const wantError = ({ queue, source }: Loaded, epsilon: number) =>
  queue.want(["error", source.id, epsilon], "Previewing the noise", (onProgress) =>
    lab.benchError(source, epsilon, onProgress),
  );
