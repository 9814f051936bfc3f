// Step 3 for triangle statistics: ε, the noise that it costs, and what it allows an attacker.
import { histogramChart } from "../../charts/histogram.ts";
import { epsilonSlider, showControls } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { number, percent } from "../../ui/format.ts";
import { showReadouts } from "../../ui/readouts.ts";
import { tradeoffChart } from "../charts/tradeoff.ts";
import { panel, showMessages, terms } from "../parts.ts";
import { epsilonOf, type Loaded } from "../state.ts";
import { wantError } from "../wants.ts";
import { statisticsMethod } from "../words.ts";

const mostBins = 60;
const swept = [0.2, 0.3, 0.5, 1, 2, 3, 5];

export function shareStatistics() {
  const [controls, readouts, messages] = [h("div"), h("dl"), h("div", { class: "stack" })];
  const [histogram, curve] = [panel(), panel()];
  const element = h(
    "div",
    { class: "bench-results" },
    h(
      "div",
      { class: "card stack" },
      controls,
      h("p", {}, statisticsMethod.summary),
      terms(statisticsMethod),
    ),
    messages,
    readouts,
    h("div", { class: "bench-views" }, histogram.element, curve.element),
  );

  const show = (bench: Loaded) => {
    const { state, change } = bench;
    const epsilon = epsilonOf(state);
    const choose = (value: number) => change({ settings: { ...state.settings, epsilon: value } });
    showControls(controls, [epsilonSlider(epsilon, choose)]);
    const { value: preview, error } = wantError(bench, epsilon);
    showMessages(messages, [error && ["red", error.message]]);
    readouts.ariaBusy = String(!preview);
    if (preview) {
      const { allowedSuccess, l1, ks } = preview;
      showReadouts(readouts, [
        {
          label: "at most, right about an edge (a coin gets 50%)",
          value: percent(allowedSuccess, 1),
          tone: "red",
          share: allowedSuccess,
        },
        {
          label: "typical error, summed over the bars (L1)",
          value: number(l1.mean),
          tone: "amber",
        },
        {
          label: "typical gap between the distributions (KS)",
          value: percent(ks.mean, 1),
          tone: "amber",
          share: ks.mean,
        },
      ]);
    }
    histogram.show([preview], ({ exact, samples: [sample] }) => {
      const bins = Math.max(exact.length, sample.length);
      return {
        key: "triangles",
        title: `A preview, not a release${bins > mostBins ? ` (the first ${mostBins} bars)` : ""}`,
        viewer: "owner",
        chart: histogramChart({
          bars: { label: "With noise", values: sample },
          outline: { label: "The truth", values: exact.slice(0, mostBins) },
          bins: Math.min(bins, mostBins),
          xLabel: "Triangles on the edge",
          yLabel: "Edges",
        }),
      };
    });

    return () => {
      curve.element.hidden = !bench.summary.thorough;
      if (curve.element.hidden) return;
      const values = [...new Set([...swept, epsilon])].sort((a, b) => a - b);
      curve.show(
        [epsilon, ...values.map((value) => wantError(bench, value).value)],
        (_, ...errors) => ({
          key: "noise",
          title: "Risk against cost",
          viewer: "owner",
          chart: tradeoffChart({
            name: "ε",
            settings: errors.map(({ l1, allowedSuccess }, at) => ({
              value: values[at],
              cost: l1.mean,
              risk: allowedSuccess,
            })),
            current: epsilon,
            cost: "Typical error (L1)",
            risk: "The most that any attacker gets right",
            floor: 0.5,
            onChoose: choose,
          }),
        }),
      );
    };
  };
  return { element, show };
}
