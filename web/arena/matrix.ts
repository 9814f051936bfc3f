// The matrix: an attack in each row, a defence in each column, and each defence's cost at the foot.
import "./matrix.css";
import { group } from "d3";
import type { AttackDescription } from "../../wasm/api/index.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { type Cell, type Contest, type Entrant, isSettled } from "./contest.ts";
import { type Cost, costs, measures } from "./measures.ts";

export interface Matrix {
  element: HTMLElement;
  /** Call it whenever the contest has filled in further, or another cell is open. */
  update(open?: Cell): void;
}

const moves: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

// The rows are CSS grids, which would cost the table its roles if they were not spelt out.
const row = (...cells: Child[]) => h("tr", { role: "row" }, ...cells);
const rowHeader = (...children: Child[]) => h("th", { role: "rowheader" }, ...children);

function section(heading: string, note: string, rows: HTMLElement[]): HTMLElement {
  const title = row(rowHeader(h("span", { class: "eyebrow" }, heading), h("small", {}, note)));
  title.className = "matrix-heading";
  return h("tbody", { role: "rowgroup" }, title, ...rows);
}

function paintScore(button: HTMLElement, attack: AttackDescription, entrant: Entrant): void {
  const result = entrant.results?.get(attack.name);
  const reason = entrant.refusal ?? result?.inapplicable;
  const state = reason !== undefined ? "inapplicable" : result ? "scored" : "waiting";
  if (button.dataset.state === state) return;
  button.dataset.state = state;
  const { format, unit } = measures[attack.measure];
  const unseen = (text: string) => h("span", { class: "matrix-unseen" }, text);
  const name = `${attack.title} against ${entrant.defence.title}: `;
  if (state === "scored" && result) {
    button.style.setProperty("--heat", String(result.advantage));
    fill(
      button,
      unseen(name),
      h("b", {}, format(result.score)),
      unseen(` ${unit}; blind guessing gets `),
      h("small", {}, format(result.blind)),
    );
  } else {
    fill(
      button,
      unseen(name + (reason === undefined ? "not run yet" : `does not apply. ${reason}`)),
    );
  }
  button.title = button.textContent;
}

function costRow(cost: Cost, entrants: Entrant[]): [HTMLElement, () => void] {
  const original = h("small");
  const cells = entrants.map(() => h("td", { role: "gridcell", class: "matrix-cost" }));
  const paint = () => {
    for (const [at, { cost: comparison }] of entrants.entries()) {
      if (!comparison) continue;
      cells[at].textContent =
        (cost.estimated?.(comparison) ? "≈" : "") + cost.format(cost.of(comparison));
      if (cost.original) original.textContent = `was ${cost.format(cost.original(comparison))}`;
    }
  };
  return [row(rowHeader(cost.title, original), ...cells), paint];
}

/** It is one tab stop: arrow keys move between the cells, and Enter opens one. */
export function matrixView(contest: Contest, onOpen: (cell: Cell) => void): Matrix {
  const { entrants } = contest;
  const byMeasure = group(contest.attacks, ({ measure }) => measure);
  const attacks = [...byMeasure.values()].flat();
  const buttons = attacks.map((attack, y) =>
    entrants.map(({ defence }, x) =>
      h("button", {
        type: "button",
        class: "matrix-cell",
        tabindex: x + y === 0 ? 0 : -1,
        onclick: () => onOpen({ defence: defence.name, attack: attack.name }),
        onfocus: () => rove(buttons[y][x]),
        onkeydown: (event: KeyboardEvent) => {
          if (!Object.hasOwn(moves, event.key)) return;
          event.preventDefault();
          const [down, across] = moves[event.key];
          buttons[y + down]?.[Math.max(0, Math.min(entrants.length - 1, x + across))].focus();
        },
      }),
    ),
  );
  const rove = (to: HTMLElement) => {
    for (const button of buttons.flat()) button.tabIndex = button === to ? 0 : -1;
  };

  const columnHeaders = entrants.map(({ defence }) =>
    h("th", { role: "columnheader", title: defence.summary }, h("span", {}, defence.title)),
  );
  const rowHeaders = attacks.map(({ title, knows }) => {
    const header = rowHeader(title);
    header.title = `Knows: ${knows}`;
    return header;
  });
  const scoreSections = [...byMeasure].map(([measure, members]) => {
    const { heading, axis } = measures[measure];
    const rows = members.map((attack) => {
      const y = attacks.indexOf(attack);
      return row(rowHeaders[y], ...buttons[y].map((one) => h("td", { role: "gridcell" }, one)));
    });
    return section(heading, `${axis}; the small figure is blind guessing`, rows);
  });
  const costRows = costs.map((cost) => costRow(cost, entrants));
  const table = h(
    "table",
    {
      role: "grid",
      "aria-label": "Attacks against defences",
      style: `--columns: ${entrants.length}`,
    },
    h(
      "thead",
      { role: "rowgroup" },
      row(h("td", { role: "columnheader" }, "Attack"), ...columnHeaders),
    ),
    ...scoreSections,
    section(
      "What did it cost?",
      "",
      costRows.map(([element]) => element),
    ),
  );

  return {
    element: h("div", { class: "matrix" }, table),
    update(open) {
      for (const [y, attack] of attacks.entries()) {
        rowHeaders[y].classList.toggle("open", attack.name === open?.attack);
        for (const [x, entrant] of entrants.entries()) {
          paintScore(buttons[y][x], attack, entrant);
          const isOpen = attack.name === open?.attack && entrant.defence.name === open.defence;
          buttons[y][x].ariaCurrent = isOpen ? "true" : null;
          if (isOpen && !table.contains(document.activeElement)) rove(buttons[y][x]);
        }
      }
      for (const [x, { defence }] of entrants.entries()) {
        columnHeaders[x].classList.toggle("open", defence.name === open?.defence);
      }
      for (const [, paint] of costRows) paint();
      table.ariaBusy = String(!entrants.every(isSettled));
    },
  };
}
