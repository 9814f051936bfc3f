// Edge lists and CSV edge tables. The core reads the rows; quoted ones pass through Papa Parse first.
import type { Built, Core } from "#core-types";
import { TextBuffer } from "../bytes.ts";
import { InputError } from "../error.ts";
import type { Content } from "./content.ts";
import { type EdgeLayout, edgeLayout } from "./edge-layout.ts";
import { eachRow, quote, type Row } from "./rows.ts";
import type { Found, ReadOptions } from "./types.ts";

export interface Table extends Content {
  separator: string;
  sample: string;
  rows: Row[];
}

/** ASCII's unit and record separators, which stand in for the separator and for a cell's line breaks. */
const cellEnd = "\x1f";
const innerBreak = "\x1e";

/** Whether any quotes do more than wrap a plain cell, as R and many exports wrap them all. */
function quotesMatter({ text, separator }: Table): boolean {
  const ends = `${separator === " " ? " \t" : `\\x${separator.charCodeAt(0).toString(16).padStart(2, "0")}`}\r\n`;
  return new RegExp(`(?<![^${ends}])"(?![^"${ends}]*"(?![^${ends}]))|[^${ends}]"[^${ends}]`).test(
    text,
  );
}

/** The same rows on the same lines, without quotes. */
function unquoted({ text, separator }: Table): Uint8Array {
  const rows = new TextBuffer();
  let lastLine = 1;
  eachRow(text, separator, ({ cells, line }) => {
    rows.add("\n".repeat(line - lastLine) + cells.join(cellEnd).replaceAll("\n", innerBreak));
    lastLine = line;
  });
  if (/[\r\n]/.test(text.slice(-1))) rows.add("\n");
  return rows.bytes();
}

/** SNAP and KONECT state the number of rows, which shows a file that is cut off at a line end. */
function requireStatedRows(sample: string, { network, cleaning }: Built): void {
  const stated =
    /^# Nodes: \d+,? Edges: (\d+)/im.exec(sample) ??
    /^% (?:sym|asym|bip)\b.*\s+% (\d+) \d+ \d+/im.exec(sample);
  const { selfLoops, duplicates, reciprocal } = cleaning;
  const rows = network.graph.edges.length / 2 + selfLoops + duplicates + reciprocal;
  if (stated === null || rows >= Number(stated[1])) return;
  throw new InputError(
    `Its header promises ${stated[1]} edges, but it ends after ${rows}. It seems to be cut off; if you shortened it, delete that header line.`,
  );
}

function notesOn({ titles, header, first, numbered }: EdgeLayout, { network }: Built): string[] {
  const notes = titles.map(
    ({ line, cells }) => `Line ${line} was skipped as a title: ${quote(cells.join(" ").trim())}.`,
  );
  const standsApart = () => network.graph.edges.findLastIndex((node) => node < 2) === 1;
  if (!header && !numbered && first && network.names.length > 4 && standsApart()) {
    notes.push(
      `Line ${first.line} was read as an edge, but its names occur nowhere else. If it holds headings, set the header option.`,
    );
  }
  return notes;
}

export function readEdgeList(core: Core, table: Table, options: ReadOptions): Found {
  const { separator, sample, text } = table;
  const layout = edgeLayout(table.rows, separator, options);
  const { header, first, columns, source, target } = layout;
  if (
    options.target === undefined &&
    /^(type|weight|value|count|date|time(stamp)?)$/i.test(columns[target])
  ) {
    throw new InputError(
      `No column is headed "target". Choose the source and the target from: ${columns.join(", ")}.`,
    );
  }
  const quoted = text.includes('"');
  const intricate = quoted && quotesMatter(table);
  const bipartite = /^% bip\b/im.test(sample);
  const built = core.readEdgeList(intricate ? unquoted(table) : table.bytes, {
    separator: intricate ? cellEnd : separator,
    skipLines: first ? first.line - 1 : (header?.line ?? 0),
    source,
    target,
    columns: columns.length,
    comments: layout.numbered && source === 0 && !header ? "all" : "unlike-rows",
    quoted: quoted && !intricate,
    bipartite,
  });
  if (intricate)
    built.network.names = built.network.names.map((name) => name.replaceAll(innerBreak, "\n"));
  requireStatedRows(sample, built);
  const notes = notesOn(layout, built);
  if (bipartite) notes.push("The graph is bipartite: its sides are named a1, a2, … and b1, b2, ….");
  const says = (at: number) => first?.cells[at]?.toLowerCase() === "directed";
  return {
    ...built,
    notes,
    directed: /^(% asym|# Directed)/im.test(sample) || columns.some((_, at) => at > 1 && says(at)),
    ignored: columns.filter((_, at) => at !== source && at !== target),
    table: {
      separator,
      header: header !== undefined,
      columns,
      source: source + 1,
      target: target + 1,
    },
  };
}
