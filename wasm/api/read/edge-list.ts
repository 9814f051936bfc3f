// Edge lists and CSV edge tables. The core reads the rows; quoted ones pass through Papa Parse first.
import type { Core } from "#core-types";
import type { Content } from "./content.ts";
import { doubtsAbout, requireStatedRows } from "./edge-doubts.ts";
import { edgeLayout } from "./edge-layout.ts";
import { eachRow, endsLine, type Row } from "./rows.ts";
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
    text(),
  );
}

/** The same rows on the same lines, without quotes. */
function unquoted({ text, bytes, separator }: Table): Uint8Array {
  // Only a cell's line break grows, to two bytes. Memory that is never written costs nothing.
  const rows = new Uint8Array(2 * bytes.length + 1);
  const encoder = new TextEncoder();
  let [length, lastLine, pending] = [0, 1, ""];
  const flush = () => {
    length += encoder.encodeInto(pending, rows.subarray(length)).written;
    pending = "";
  };
  eachRow(text(), separator, ({ cells, line }) => {
    pending += "\n".repeat(line - lastLine) + cells.join(cellEnd).replaceAll("\n", innerBreak);
    lastLine = line;
    if (pending.length > 16_384) flush();
  });
  if (endsLine(text())) pending += "\n";
  flush();
  return rows.subarray(0, length);
}

export function readEdgeList(core: Core, table: Table, options: ReadOptions): Found {
  const { separator, sample, hasQuotes: quoted } = table;
  const layout = edgeLayout(table.rows, separator, options);
  const { header, first, columns, source, target } = layout;
  const intricate = quoted && quotesMatter(table);
  const bipartite = /^% bip\b/im.test(sample);
  const built = core.readEdgeList(intricate ? unquoted(table) : table.bytes, {
    separator: intricate ? cellEnd : separator,
    skipLines: header?.line ?? (first?.line ?? 1) - 1,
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
  const notes = doubtsAbout(layout, built, table.end);
  if (bipartite) notes.push("The graph is bipartite: its sides are named a1, a2, … and b1, b2, ….");
  const weight = columns.findIndex((column) => /^(weight|value|strength|count)$/i.test(column));
  const weightless = table.rows.find(({ cells }) => /^0([.,]0*)?$/.test(cells[weight] ?? ""));
  if (weightless)
    notes.push(
      `Line ${weightless.line} has a ${columns[weight]} of 0, and was read as an edge. Delete the rows that are not edges.`,
    );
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
