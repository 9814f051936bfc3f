// Works out from its first rows where an edge list starts and which columns hold the ends.
import { requireClearEnds, requireEndsOfPeople } from "./edge-ends.ts";
import { guessEnds, looksLikeHeader, namedEnds } from "./headings.ts";
import { commonest, filled, findColumn, isNumber, isRemark, type Row } from "./rows.ts";
import type { ReadOptions } from "./types.ts";

export interface EdgeLayout {
  /** The first row of edges, if there is one. */
  first?: Row;
  header?: Row;
  /** Rows above the table that are neither comments nor the header. */
  titles: Row[];
  columns: string[];
  source: number;
  target: number;
  /** Whether the ends are numbers. */
  numbered: boolean;
}

const hasNumbersAt = (ends: number[]) => (row: Row) =>
  ends.every((at) => isNumber(row.cells[at] ?? ""));
const hasNumberEnds = hasNumbersAt([0, 1]);
const isMarked = (cell: string) => /^[#%]/.test(cell);

/** networkx ends a spaced row with a dictionary, and people with a remark. */
function widthOf({ cells }: Row, separator: string): number {
  const tail = cells.findIndex((cell, at) => separator === " " && at >= 2 && /^[{#]/.test(cell));
  return tail < 0 ? cells.length : tail;
}

/** The rows that are not comments. Among numbers, no name can start with # or %. */
function contentOf(sample: Row[]): Row[] {
  const unmarked = sample.filter(({ cells }) => !isMarked(cells[0]));
  const numbered = unmarked.length > 0 && unmarked.every(hasNumberEnds);
  return numbered ? unmarked : sample.filter((row) => !isRemark(row));
}

/** The rows before the table: lone cells, a sentence above numbers, or the only hashtag there is. */
function countTitles(rows: Row[], width: number, separator: string): number {
  const aboveNumbers = separator === " " && rows.slice(-1).every(hasNumberEnds);
  const standsApart = (row: Row, at: number) =>
    at + 1 < rows.length &&
    !rows
      .slice(at + 1)
      .some(({ cells }) => cells.some((cell) => isMarked(cell) || row.cells.includes(cell)));
  const isTitle = (row: Row, at: number) =>
    !isNumber(row.cells[0]) &&
    (filled(row) < 2 ||
      (aboveNumbers && widthOf(row, separator) > width) ||
      (isMarked(row.cells[0]) && standsApart(row, at)));
  return Math.max(
    0,
    rows.findIndex((row, at) => !isTitle(row, at)),
  );
}

/** Where a row such as "source,target" is. Among edges between words, "from to" is one of them. */
function findNamedHeader(rows: Row[]): number {
  const at = rows.slice(0, 10).findIndex(namedEnds);
  const words = new Set(rows.slice(at + 1).flatMap(({ cells }) => cells));
  const isEdge = (row: Row) => filled(row) === filled(rows[at]) && words.has(row.cells[0]);
  return rows.slice(0, Math.max(0, at)).some(isEdge) ? -1 : at;
}

/** With no headings: the first two columns that are filled, and are no arrow or SIF's "pp". */
function endsOf(edges: Row[], width: number): number[] {
  const isFiller = (at: number) =>
    edges.every(({ cells }) => /^(|<?[-–]+>?|[→↔]|p[pd])$/.test(cells[at] ?? ""));
  const ends = [0, 1, 2, 3].filter((at) => at < width && !isFiller(at));
  return ends.length >= 2 ? ends : [0, 1];
}

export function edgeLayout(sample: Row[], separator: string, options: ReadOptions): EdgeLayout {
  const rows = contentOf(sample);
  const width = commonest(rows.map((row) => widthOf(row, separator)).reverse());
  const named = options.header === false ? -1 : findNamedHeader(rows);
  const start = named >= 0 ? named : countTitles(rows, width, separator);
  const [top, ...below] = rows.slice(start);
  const choices = [options.source, options.target];
  const chosenByName = choices.some((choice) => typeof choice === "string" && !isNumber(choice));
  const hasHeader =
    options.header ?? (named >= 0 || chosenByName || (top && looksLikeHeader(top, below)));
  const header = hasHeader ? top : undefined;
  const edges = rows.slice(header ? start + 1 : start);

  // R's write.table numbers its rows, and gives the numbers no heading.
  const counted = edges.length > 2 && edges.every(({ cells }, at) => cells[0] === String(at + 1));
  const headings = header && [
    ...(counted && width === header.cells.length + 1 ? [""] : []),
    ...header.cells,
  ];
  const columns = Array.from(
    { length: Math.max(2, headings?.length ?? width) },
    (_, at) => headings?.[at] || `column ${at + 1}`,
  );
  const guess = headings ? guessEnds(headings) : endsOf(edges, width);
  const [source, target] = choices.map((choice, end) =>
    choice === undefined ? guess[end] : findColumn(columns, choice),
  );
  const numbered = edges.every(hasNumbersAt([source, target]));
  const layout = {
    first: edges[0],
    header,
    titles: rows.slice(0, start),
    columns,
    source,
    target,
    numbered,
  };
  if (named < 0 && options.target === undefined) requireClearEnds(layout, edges);
  if (options.source === undefined) requireEndsOfPeople(layout, edges, named >= 0);
  return layout;
}
