import { max, sum } from "d3";
import { fill, h } from "../ui/dom.ts";
import { number } from "../ui/format.ts";
import { type Cell, type Chart, chartSvg, type Frame, type Table } from "./chart.ts";

const mostRows = 2000;

const textOf = (cell: Cell): string =>
  typeof cell === "object" ? cell.text : typeof cell === "number" ? number(cell) : cell;

function cellElement(cell: Cell): HTMLElement {
  const shade = typeof cell === "object" && {
    class: "shaded",
    "data-tone": cell.tone,
    style: `--share: ${Math.min(cell.share, 1)}`,
  };
  return h("td", { ...shade }, textOf(cell));
}

/** Whatever follows a colon explains the heading, and is set lighter. */
function rowHeading(text: string): HTMLElement {
  const [name, gloss] = text.split(/(?=: )(.*)/s);
  return h("th", { scope: "row" }, name, gloss && h("span", { class: "gloss" }, gloss));
}

export function tableElement({ columns, rows, links }: Table): HTMLTableElement {
  const body = rows
    .slice(0, mostRows)
    .map(([first, ...rest], at) =>
      h("tr", { "data-link": links?.[at] }, rowHeading(textOf(first)), ...rest.map(cellElement)),
    );
  return h(
    "table",
    {},
    rows.length > mostRows &&
      h("caption", {}, `The first ${number(mostRows)} of ${number(rows.length)} rows`),
    h("thead", {}, h("tr", {}, ...columns.map((column) => h("th", { scope: "col" }, column)))),
    h("tbody", {}, ...body),
  );
}

function drawForFile(host: HTMLElement, frame: Frame, { columns, rows }: Table): void {
  const lines = [columns, ...rows].map((cells) => cells.map(textOf));
  const widths = columns.map((_, at) => 20 + 7 * (max(lines, (cells) => cells[at].length) ?? 0));
  chartSvg(host, {
    ...frame,
    width: Math.max(frame.width, 12 + sum(widths)),
    height: 22 * lines.length + 4,
  })
    .selectAll("g")
    .data(lines)
    .join("g")
    .attr("transform", (_, at) => `translate(12,${22 * at + 16})`)
    .style("font-weight", (_, at) => (at === 0 ? 650 : 400))
    .selectAll("text")
    .data((cells) => cells)
    .join("text")
    .attr("x", (_, at) => sum(widths.slice(0, at)))
    .text(String);
}

export function tableChart(table: Table): Chart {
  return {
    kind: "table",
    table: () => table,
    draw(host, frame) {
      if (frame.forFile) drawForFile(host, frame, table);
      else
        fill(
          host,
          h("div", { tabindex: 0, role: "group", "aria-label": frame.title }, tableElement(table)),
        );
    },
  };
}
