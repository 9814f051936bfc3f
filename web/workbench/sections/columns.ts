// Step 1's last part: what each column is. None is published unless it is given a role that says so.
import { fill, h } from "../../ui/dom.ts";
import { counted } from "../../ui/format.ts";
import { changed, showMessages } from "../parts.ts";
import { columnsWith, type Loaded, type Role } from "../state.ts";

const roles: Record<Role, [name: string, effect: string]> = {
  omit: ["Leave out", "Not published."],
  identifier: ["Identifier", "Never published. It names people on this page."],
  labels: ["Label", "Outsiders may know it. Published only in generalised form."],
  sensitive: ["Sensitive", "The secret to protect. Published with its crowds mixed."],
  keep: ["Publish as it is", "Published unchanged. No guarantee covers it."],
};

export function columnsCard() {
  const [body, messages] = [h("div"), h("div", { class: "stack" })];
  const element = h(
    "div",
    { class: "card stack bench-columns" },
    h("h3", {}, "What is each column?"),
    body,
    messages,
  );

  const build = ({ state, summary, change }: Loaded) =>
    summary.columns.map(({ name, distinct, examples }) => {
      const select = h(
        "select",
        { "aria-label": `Role of ${name}` },
        ...Object.entries(roles).map(([value, [text]]) => h("option", { value }, text)),
      );
      select.onchange = () => {
        const role = select.value as Role;
        // A defence protects one sensitive column.
        const others = [...state.roles].filter(
          ([, other]) => role !== "sensitive" || other !== role,
        );
        change({ roles: new Map([...others, [name, role]]) });
      };
      const sample = `${counted(distinct, "value")}: ${examples.join(", ")}${distinct > 5 ? ", …" : ""}`;
      return h(
        "div",
        {},
        h("div", {}, h("b", {}, name), h("p", { class: "aside" }, sample)),
        select,
        h("p", { class: "aside" }),
      );
    });

  const show = (bench: Loaded) => {
    const { state, summary } = bench;
    element.hidden = summary.columns.length === 0;
    if (changed(body, [summary])) fill(body, ...build(bench));
    if (!changed(element, [summary, state.roles])) return;
    for (const [at, select] of body.querySelectorAll("select").entries()) {
      const role = state.roles.get(summary.columns[at].name) ?? "omit";
      select.value = role;
      select.nextElementSibling?.replaceChildren(roles[role][1]);
    }
    const raw = columnsWith(bench, "sensitive", "keep");
    const telling = summary.columns.filter(
      ({ name, distinct }) => raw.includes(name) && distinct > summary.nodes / 2,
    );
    showMessages(
      messages,
      telling.map(({ name }) => [
        "red",
        `Most people have a value of their own in “${name}”, so publishing it can name them.`,
      ]),
    );
  };
  return { element, show };
}
