// Step 2: who is exposed, and to which attacker, if only the names are removed.
import { showControls } from "../../ui/controls.ts";
import { fill, h } from "../../ui/dom.ts";
import { counted, listed, number } from "../../ui/format.ts";
import { pictureChart } from "../charts/pictures.ts";
import { panel, step } from "../parts.ts";
import { type Loaded, undefended } from "../state.ts";
import { wantNames, wantRisk, wantRisks, wantSketch } from "../wants.ts";
import { measureNames, scoreText } from "../words.ts";
import type { Risk } from "../worker/bench.ts";
import { attackerList } from "./attackers.ts";
import { reopen } from "./open.ts";

function exposedText({ exposedCount, column }: Risk, names: string[]): string {
  if (exposedCount === 0) return "It is certain of nobody.";
  const more = exposedCount - names.length;
  const people = listed([...names, ...(more > 0 ? [`${number(more)} more`] : [])]);
  return `${column ? `It learns the ${column} of` : "It singles out"} ${counted(exposedCount, "person", "people")}: ${people}.`;
}

export function exposureStep() {
  const [attackers, picture] = [attackerList("Attacker, and how often it is right"), panel()];
  const [finding, more] = [h("div", { class: "stack bench-finding" }), h("div")];
  const element = step(
    2,
    "See who is exposed",
    h(
      "p",
      { class: "prose" },
      "Suppose that you only removed the names. Each attacker below knows something about its targets, and looks for them in what is left.",
    ),
    h(
      "div",
      { class: "bench-split" },
      h("div", { class: "stack" }, attackers.element, more),
      h("div", { class: "stack" }, picture.element, finding),
    ),
  );

  const show = (bench: Loaded) => {
    const { state, summary } = bench;
    const attack = bench.attacks.find(({ name }) => name === state.attack) ?? bench.attacks[0];
    const [sketch, names] = [wantSketch(bench), wantNames(bench)];
    const { value: risk, error } = wantRisk(bench, undefended(bench));
    picture.show([sketch, names, risk], (sketch, names, risk) => {
      const drawn = sketch.kind === "drawing" ? sketch.graph.edges.length / 2 : undefined;
      const title =
        drawn === undefined
          ? `Your graph, by ${sketch.kind}`
          : drawn < summary.edges
            ? `Your graph, with ${number(drawn)} of its edges drawn`
            : "Your graph";
      return {
        key: "exposure",
        title,
        viewer: "owner",
        chart: pictureChart({ sketch, names, risk }),
      };
    });
    const examples = risk && wantNames(bench, risk.examples);
    const outcome =
      risk &&
      examples &&
      (risk.inapplicable ??
        `${measureNames[attack.measure]}: ${scoreText(attack, risk.score)}, against ${scoreText(attack, risk.blind)} by blind guessing. ${exposedText(risk, examples)}`);
    fill(
      finding,
      h("p", {}, h("b", {}, "This attacker knows: "), attack.knows),
      h("p", {}, error?.message ?? outcome ?? "…"),
    );
    showControls(more, [
      !summary.thorough && {
        kind: "button",
        label: "Run every attack and measure (slow)",
        icon: "play",
        onClick: () => reopen(bench, { ...bench.source, thorough: true }),
      },
    ]);
    // The other attackers wait until each later step has asked for its first picture.
    return () => attackers.show(bench, wantRisks(bench, undefended(bench)));
  };
  return { element, show };
}
