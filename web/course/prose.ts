import { type Child, h } from "../ui/dom.ts";
import { number } from "../ui/format.ts";
import type { Facts } from "./lesson.ts";

/** A lesson's sentence, with its live facts put in and its new terms marked. */
export function prose(text: string, facts: Facts = {}): Child[] {
  return text
    .replaceAll(" = ", "\u00a0=\u00a0")
    .split(/(\{\w+\}|\*[^*]+\*)/)
    .map((part) => {
      const inner = part.slice(1, -1);
      if (part.startsWith("*")) return h("dfn", {}, inner);
      if (!part.startsWith("{")) return part;
      const fact = facts[inner];
      if (fact === undefined)
        throw new Error(`The lesson's text asks for “${inner}”, which its scene lacks.`);
      return h(
        "span",
        { class: "fact", "data-fact": inner },
        typeof fact === "number" ? number(fact) : fact,
      );
    });
}
