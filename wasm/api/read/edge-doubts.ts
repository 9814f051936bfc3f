// What only the whole of an edge list can show: that it is cut off, or that a guess was wrong.
import type { Built } from "#core-types";
import { InputError } from "../error.ts";
import type { EdgeLayout } from "./edge-layout.ts";
import { endsLine, quote } from "./rows.ts";

const rowsOf = ({ network, cleaning }: Built) =>
  network.graph.edges.length / 2 + cleaning.selfLoops + cleaning.duplicates + cleaning.reciprocal;

/** SNAP and KONECT state the number of rows, which shows a file that is cut off at a line end. */
export function requireStatedRows(sample: string, built: Built): void {
  const stated =
    /^# Nodes: \d+,? Edges: (\d+)/im.exec(sample) ??
    /^% (?:sym|asym|bip)\b.*\s+% (\d+) \d+ \d+/im.exec(sample);
  if (stated === null || rowsOf(built) >= Number(stated[1])) return;
  throw new InputError(
    `Its header promises ${stated[1]} edges, but it ends after ${rowsOf(built)}. It seems to be cut off; if you shortened it, delete that header line.`,
  );
}

export function doubtsAbout(layout: EdgeLayout, built: Built, end: string): string[] {
  const { titles, header, first, numbered, columns, source, target } = layout;
  const { names, graph } = built.network;
  const standsApart = () => graph.edges.findLastIndex((node) => node < 2) === 1;
  const counts = () =>
    Math.abs(Number(first?.cells[0]) - names.length) <= 1 &&
    Number(first?.cells.at(-1)) === rowsOf(built) - 1;
  const newest = names.at(-1) ?? "";
  const isStump = () =>
    end.endsWith(newest) &&
    graph.edges.indexOf(names.length - 1) === graph.edges.length - 1 &&
    names.some((name) => name !== newest && name.startsWith(newest));
  const asEdge = `Line ${first?.line} was read as an edge`;
  return [
    ...titles.map(
      ({ line, cells }) => `Line ${line} was skipped as a title: ${quote(cells.join(" ").trim())}.`,
    ),
    !header &&
      !numbered &&
      names.length > 4 &&
      standsApart() &&
      `${asEdge}, but its names occur nowhere else. If it holds headings, set the header option.`,
    !header &&
      numbered &&
      counts() &&
      `${asEdge}. If it counts the nodes and edges, set the header option.`,
    header !== undefined &&
      !/^\d/.test(columns[source]) &&
      names.includes(columns[source]) &&
      names.includes(columns[target]) &&
      `${quote(columns[source])} and ${quote(columns[target])} were also read as nodes. If the header is repeated, delete the repeat.`,
    !endsLine(end) &&
      isStump() &&
      `The last name, ${quote(newest)}, is the start of another, so the file may be cut off.`,
  ].filter((note) => note !== false);
}
