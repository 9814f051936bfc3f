// One step on the screen: its words on one side and its live picture on the other.
import { showControls } from "../ui/controls.ts";
import { fill, h } from "../ui/dom.ts";
import { showFigures } from "../ui/figures.ts";
import { message } from "../ui/message.ts";
import { showReadouts } from "../ui/readouts.ts";
import type { Scene } from "./lesson.ts";
import { lessons } from "./lessons.ts";
import type { Place } from "./places.ts";
import { prose } from "./prose.ts";
import { showRail, stepNav } from "./rail.ts";
import type { Settings } from "./settings.ts";

export function courseView(
  host: HTMLElement,
): (place: Place, settings: Settings, scene: Scene) => void {
  const rail = h("nav", { class: "rail", "aria-label": "Lessons" });
  const eyebrow = h("p", { class: "eyebrow" });
  const title = h("h1", { tabindex: -1 });
  const words = h("div", { class: "prose stack" });
  const formulas = h("div", { class: "stack" });
  const maths = h("details", { class: "maths" }, h("summary", {}, "Show the maths"), formulas);
  const remarks = h("div", { class: "remarks", "aria-live": "polite" });
  const nav = stepNav();
  const [controls, figures, readouts] = [h("div"), h("div"), h("dl")];
  const credit = h("p", { class: "credit" });
  const text = h(
    "div",
    { class: "lesson-text", tabindex: 0, role: "region", "aria-label": "This step" },
    eyebrow,
    title,
    words,
    maths,
  );
  const stage = h("div", { class: "stage" }, controls, figures, readouts, credit);
  const foot = h("div", { class: "lesson-foot" }, remarks, nav.element);
  const whole = h("div", { class: "lesson", hidden: true }, text, stage, foot);
  host.append(rail, whole);

  let shown: Place | undefined;
  return (place, settings, scene) => {
    const say = (sentence: string) => prose(sentence, scene.facts);
    const { lesson, text: step } = place;
    document.title = `${step.title} · Graphveil`;
    whole.hidden = false;
    whole.dataset.step = place.id;
    showRail(rail, place, settings);
    nav.update(place, settings);
    fill(eyebrow, `Lesson ${Object.values(lessons).indexOf(lesson) + 1} · ${lesson.text.title}`);
    fill(title, step.title);
    fill(
      words,
      ...step.text.map((sentence) => h("p", {}, ...say(sentence))),
      step.task && h("p", { class: "task" }, ...say(step.task)),
      ...(step.links ?? []).map(([label, href]) => h("a", { href }, label)),
    );
    maths.hidden = !step.maths;
    fill(formulas, ...(step.maths ?? []).map((line) => h("p", {}, ...say(line))));

    const hint = scene.solved ? undefined : step.hints?.[settings.hints - 1];
    fill(
      remarks,
      hint &&
        message(
          "amber",
          h("b", {}, `Hint ${settings.hints} of ${step.hints?.length}. `),
          ...say(hint),
        ),
      ...(scene.says ?? [])
        .filter((remark) => Array.isArray(remark))
        .map(([remark, tone]) => message(tone, ...say(step.says?.[remark] ?? `{${remark}}`))),
    );
    // The region as a whole announces them.
    for (const remark of remarks.children) remark.removeAttribute("role");

    const [rows, columns] = scene.grid ?? [
      ["abcd".slice(0, scene.figures.length).split("").join(" ")],
      scene.figures.map(() => 1),
    ];
    figures.style.setProperty("--areas", rows.map((row) => `"${row}"`).join(" "));
    figures.style.setProperty(
      "--columns",
      columns.map((share) => `minmax(0, ${share}fr)`).join(" "),
    );
    showControls(controls, scene.controls);
    showFigures(figures, scene.figures);
    showReadouts(readouts, scene.readouts ?? []);
    credit.textContent = scene.credit ?? "";
    stage.dataset.solved = String(scene.solved ?? false);

    if (shown === place) return;
    if (shown) {
      scrollTo(0, 0);
      text.scrollTo(0, 0);
      if (document.activeElement !== nav.element.lastChild) title.focus({ preventScroll: true });
    }
    shown = place;
  };
}
