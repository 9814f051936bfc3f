import type { Tone } from "../charts/looks.ts";
import { h, showKeyed, type View } from "./dom.ts";

/** One headline number. Risk is red, cost amber and safety green, everywhere. */
export interface Readout {
  label: string;
  value: string;
  tone?: Tone;
  /** Fills a meter, from 0 to 1. */
  share?: number;
}

function readoutView({ label }: Readout): View<Readout> {
  const shown = h("dd");
  const element = h("div", { class: "readout" }, h("dt", {}, label), shown);
  return {
    element,
    update({ value, tone = "ink", share }) {
      shown.textContent = value;
      element.dataset.tone = tone;
      element.style.setProperty("--share", share === undefined ? null : `${share * 100}%`);
    },
  };
}

/** `host` is a <dl>. */
export function showReadouts(host: HTMLElement, readouts: Readout[]): void {
  host.classList.add("readouts");
  showKeyed(host, readouts, ({ label }) => label, readoutView);
}
