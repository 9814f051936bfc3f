import { greatest } from "d3";
import type { Chart } from "../charts/chart.ts";
import { scatterChart } from "../charts/scatter.ts";
import type { Contest } from "./contest.ts";
import { type Cost, measures } from "./measures.ts";

/**
 * Each defence's risk against its cost. With no `attack`, the risk is from whichever attack names
 * the most against that defence.
 */
export function tradeoffChart(
  { attacks, entrants }: Contest,
  { cost, attack, chosen }: { cost: Cost; attack?: string; chosen?: string },
): Chart {
  const counted = attacks.filter(({ name, measure }) =>
    attack === undefined ? measure === "named" : name === attack,
  );
  const { axis, floor, format } = measures[counted[0]?.measure ?? "named"];
  const points = entrants.flatMap(({ defence, results, cost: comparison }) => {
    const applicable = counted
      .map(({ name }) => results?.get(name))
      .filter((result) => result !== undefined && result.inapplicable === undefined);
    const strongest = greatest(applicable, (result) => result?.score);
    if (!strongest || !comparison) return [];
    const [x, y] = [cost.of(comparison), strongest.score];
    return [{ label: defence.title, x, y, chosen: defence.name === chosen }];
  });
  return scatterChart({
    kind: "Defence",
    points,
    x: { label: cost.title, format: cost.format },
    y: { label: axis, format, domain: [floor, 1] },
  });
}
