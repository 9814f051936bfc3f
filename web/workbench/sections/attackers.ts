// The attackers as a list to choose from, each with its score, or its scores before and after.
import type { AttackDescription } from "../../../wasm/api/index.ts";
import { fill, h, showKeyed, type View } from "../../ui/dom.ts";
import type { Outcome } from "../queue.ts";
import { attacksToRun, type Loaded } from "../state.ts";
import { scoreText } from "../words.ts";
import type { Risk } from "../worker/bench.ts";

interface Row {
  attack: AttackDescription;
  now: Outcome<Risk>;
  earlier?: Risk;
  checked: boolean;
  onChoose(): void;
}

function rowView(group: string, { attack, onChoose }: Row): View<Row> {
  const input = h("input", { type: "radio", name: group, onchange: onChoose });
  const score = h("span", { class: "bench-score" });
  const element = h("label", { title: attack.knows }, input, h("span", {}, attack.title), score);
  return {
    element,
    update({ now: { value, error }, earlier, checked }) {
      input.checked = checked;
      const before = earlier && !earlier.inapplicable ? earlier : undefined;
      const text = error
        ? "failed"
        : !value
          ? "…"
          : value.inapplicable
            ? "does not apply"
            : scoreText(attack, value.score);
      fill(score, before && h("span", {}, `${scoreText(attack, before.score)} → `), text);
      element.style.setProperty("--share", `${100 * (value?.score ?? 0)}%`);
      element.style.setProperty("--earlier", `${100 * (before?.score ?? 0)}%`);
    },
  };
}

export function attackerList(title: string) {
  const rows = h("div");
  const element = h(
    "fieldset",
    { class: "bench-attackers" },
    h("legend", { class: "control-label" }, title),
    rows,
  );
  const show = (bench: Loaded, risks: Outcome<Risk>[], earlier?: Outcome<Risk>[]) => {
    const specs = attacksToRun(bench).map((attack, at) => ({
      attack,
      now: risks[at],
      earlier: earlier?.[at].value,
      checked: attack.name === bench.state.attack,
      onChoose: () => bench.change({ attack: attack.name }),
    }));
    showKeyed(
      rows,
      specs.filter(({ now, checked }) => checked || !now.value?.inapplicable),
      ({ attack }) => attack.name,
      (row) => rowView(title, row),
    );
  };
  return { element, show };
}
