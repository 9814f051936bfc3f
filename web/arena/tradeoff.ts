// Each defence's risk against its cost.
import { greatest } from "d3";
import type { Chart } from "../charts/chart.ts";
import { scatterChart } from "../charts/scatter.ts";
import { type Choice, showControls } from "../ui/controls.ts";
import { showFigures } from "../ui/figures.ts";
import type { Contest } from "./contest.ts";
import { type Cost, costs, measures } from "./measures.ts";

const strongest = "strongest";

/** With no `attack`, the risk is from whichever attack names the most against that defence. */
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
    const best = greatest(applicable, (result) => result?.score);
    if (!best || !comparison) return [];
    const [x, y] = [cost.of(comparison), best.score];
    return [{ label: defence.title, x, y, chosen: defence.name === chosen }];
  });
  return scatterChart({
    kind: "Defence",
    points,
    x: { label: cost.title, format: cost.format },
    y: { label: axis, format, domain: [floor, 1] },
  });
}

/** Returns what shows the chart in `figures`, and in `controls` the choice of its two axes. */
export function tradeoffView(controls: HTMLElement, figures: HTMLElement) {
  const axes = { risk: "seeded", cost: costs[0].title };
  return function show(contest: Contest, chosen: string): void {
    const select = (label: string, key: keyof typeof axes, options: Choice["options"]): Choice => ({
      kind: "select",
      label,
      value: axes[key],
      options,
      onChange(value) {
        axes[key] = value;
        show(contest, chosen);
      },
    });
    showControls(controls, [
      select("Risk from", "risk", [
        [strongest, "Whichever names the most"],
        ...contest.attacks.map(({ name, title }): [string, string] => [name, title]),
      ]),
      select(
        "Cost in",
        "cost",
        costs.map(({ title }) => [title, title]),
      ),
    ]);
    const chart = tradeoffChart(contest, {
      cost: costs.find(({ title }) => title === axes.cost) ?? costs[0],
      attack: axes.risk === strongest ? undefined : axes.risk,
      chosen,
    });
    showFigures(figures, [{ key: "tradeoff", title: "Risk against cost", chart }]);
  };
}
