// Joins a CSV node table to a graph of any format.
import type { Core, Network } from "#core-types";
import { InputError } from "../error.ts";
import { headsNodes } from "./headings.ts";
import {
  eachRow,
  endsLine,
  filled,
  findColumn,
  guessSeparator,
  isRemark,
  plainHeading,
  quote,
  type Row,
  refuseLine,
  sampleOf,
} from "./rows.ts";
import { type Column, type Found, requireRoom } from "./types.ts";

/** The header and the rows below it. */
function tableOf(text: string): Row[] {
  const rows: Row[] = [];
  eachRow(text, guessSeparator(sampleOf(text)) ?? ",", (row) => {
    requireRoom(rows.push(row), row.cells.length);
  });
  const top = rows.slice(0, 10);
  const least = Math.min(2, Math.max(...top.filter((row) => !isRemark(row)).map(filled)));
  const start = top.findIndex((row) => filled(row) >= least && !/^[#%] /.test(row.cells[0]));
  if (start < 0 || start === rows.length - 1)
    throw new InputError("It needs a header and a row for each node.");
  const headed = top.findIndex(({ cells }) => cells.some((cell) => plainHeading(cell) === "id"));
  return rows.slice(
    headed >= 0 && filled(top[headed]) >= Math.max(...top.map(filled)) ? headed : start,
  );
}

/** The column that names the most nodes; of equals, one whose heading says so. Never a toss-up. */
function guessId(columns: string[], rows: Row[], names: Map<string, number>): number {
  const count = (at: number) =>
    new Set(rows.map(({ cells }) => names.get(cells[at])).filter((node) => node !== undefined))
      .size;
  const headed = columns.findIndex((column) => plainHeading(column) === "id");
  if (headed >= 0 && count(headed) >= names.size / 2) return headed;
  const scores = columns.map(
    (column, at) =>
      count(at) +
      (/^(id$|name|node|label)/.test(plainHeading(column)) ? 0.5 : headsNodes(column) ? 0.25 : 0),
  );
  const best = scores.indexOf(Math.max(...scores));
  const rival = scores.findIndex(
    (score, at) =>
      score >= 1 && score === scores[best] && rows.some(({ cells }) => cells[at] !== cells[best]),
  );
  if (rival < 0) return best;
  throw new InputError(
    `Both ${quote(columns[best])} and ${quote(columns[rival])} could name the nodes. Choose one with the id option.`,
  );
}

function requireShape(rows: Row[], columns: string[], id: number, ended: boolean): void {
  const lineOf = new Map<string, number>();
  for (const row of rows) {
    const { cells, line } = row;
    if (cells.slice(columns.length).some((cell) => cell !== "")) {
      refuseLine(
        line,
        `it has ${cells.length} fields, but the header has ${columns.length}. Put quotes around a value that holds the separator.`,
      );
    }
    if (!ended && row === rows.at(-1) && cells.length < columns.length) {
      refuseLine(line, "it is incomplete. The file seems to be cut off.");
    }
    if (!cells[id]) refuseLine(line, `it has no name in column ${quote(columns[id])}.`);
    const earlier = lineOf.get(cells[id]);
    if (earlier) refuseLine(line, `node ${quote(cells[id])} is already on line ${earlier}.`);
    lineOf.set(cells[id], line);
  }
}

/** Nodes take the table's order. Those that it lacks come last, with empty attributes. */
export function joinNodeTable(
  core: Core,
  network: Network,
  text: string,
  choice?: Column,
): Omit<Found, "cleaning"> {
  const [header, ...rows] = tableOf(text);
  const columns = header.cells.map((cell, at) => cell || `column ${at + 1}`);
  const repeated = columns.find((column, at) => columns.indexOf(column) < at);
  if (repeated) refuseLine(header.line, `two columns are headed ${quote(repeated)}.`);
  const unlisted = new Map(network.names.map((name, node) => [name, node]));
  const id = choice === undefined ? guessId(columns, rows, unlisted) : findColumn(columns, choice);
  if (unlisted.has(columns[id]) && !rows.some(({ cells }) => cells[id] === columns[id])) {
    refuseLine(
      header.line,
      `${quote(columns[id])} is a node. Add a first row that names the columns.`,
    );
  }
  if (unlisted.size > 0 && !rows.some(({ cells }) => unlisted.has(cells[id]))) {
    throw new InputError(
      `Column ${quote(columns[id])} names none of the graph's nodes, such as ${quote(network.names[0])}.`,
    );
  }
  requireShape(rows, columns, id, endsLine(text));

  const listed = rows.map(({ cells }) => cells[id]);
  const former = listed.map((name) => unlisted.get(name) ?? -1);
  for (const name of listed) unlisted.delete(name);
  const names = [...listed, ...unlisted.keys()];
  const formerNodes = [...former, ...unlisted.values()];
  const renumbered = new Uint32Array(network.names.length);
  formerNodes.forEach((was, node) => {
    if (was >= 0) renumbered[was] = node;
  });
  const edges = network.graph.edges.map((node) => renumbered[node]);

  const kept = network.attributes
    .filter(({ name }) => !columns.includes(name))
    .map(({ name, values, codes }) =>
      core.makeAttribute(
        name,
        formerNodes.map((was) => values[codes[was]] ?? ""),
      ),
    );
  const added = columns.flatMap((column, at) =>
    at === id || (header.cells[at] === "" && !rows.some(({ cells }) => cells[at]))
      ? []
      : core.makeAttribute(
          column,
          names.map((_, node) => rows[node]?.cells[at] ?? ""),
        ),
  );
  const missing = `The node table lacks ${unlisted.size} of the graph's nodes, such as ${quote(names[listed.length] ?? "")}. Their attributes are empty.`;
  return {
    network: {
      graph: core.cleaned({ nodeCount: names.length, edges }),
      names,
      attributes: [...added, ...kept],
    },
    notes: unlisted.size > 0 ? [missing] : [],
    nodeTable: { columns, id: id + 1 },
  };
}
