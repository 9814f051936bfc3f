// The pieces that the workbench's sections are made of.
import type { Tone } from "../charts/looks.ts";
import { whileBusy } from "../ui/busy.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { type Figure, showFigures } from "../ui/figures.ts";
import { message } from "../ui/message.ts";

export function step(count: number, title: string, ...children: Child[]): HTMLElement {
  const heading = h(
    "h2",
    { id: `bench-step-${count}`, tabindex: -1 },
    h("span", { "aria-hidden": true }, String(count)),
    title,
  );
  return h("section", { class: "bench-step", "aria-labelledby": heading.id }, heading, ...children);
}

const shownFor = new WeakMap<Element, unknown[]>();

/** Whether `inputs` differ from those of the last call for `host`. */
export function changed(host: Element, inputs: unknown[]): boolean {
  const old = shownFor.get(host);
  shownFor.set(host, inputs);
  return old?.length !== inputs.length || inputs.some((input, at) => input !== old[at]);
}

/** Leaves unchanged messages alone, so that screen readers say each once. */
export function showMessages(
  host: HTMLElement,
  messages: ([Tone, string] | false | undefined)[],
): void {
  const shown = messages.filter((item) => item !== false && item !== undefined);
  if (changed(host, shown.flat())) fill(host, ...shown.map(([tone, text]) => message(tone, text)));
}

let drawing = Promise.resolve();

/**
 * Holds one figure, which is drawn again only when its inputs change, and in a task of its own so
 * that several never add up to a pause. Until all inputs are there, the last one stays, dimmed.
 */
export function panel() {
  const element = h("div", { class: "bench-panel" });
  let latest: (() => Figure) | undefined;
  const draw = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    if (latest) showFigures(element, [latest()]);
    latest = undefined;
  };
  return {
    element,
    show<const Inputs extends unknown[]>(
      inputs: Inputs,
      figure: (...ready: { [At in keyof Inputs]: NonNullable<Inputs[At]> }) => Figure,
    ) {
      const waiting = inputs.includes(undefined);
      element.ariaBusy = String(waiting);
      if (waiting || !changed(element, inputs)) return;
      latest = () => figure(...(inputs as never));
      drawing = whileBusy(drawing.then(draw, draw));
    },
  };
}

/** What a method does, what it promises and what it does not. */
export function terms({ guarantee, limits }: { guarantee: string; limits: string }): HTMLElement {
  const term = (tone: Tone, name: string, text: string) =>
    h("div", { "data-tone": tone }, h("dt", {}, name), h("dd", {}, text));
  return h(
    "dl",
    { class: "bench-terms" },
    term("green", "Guarantee", guarantee),
    term("red", "Not covered", limits),
  );
}
