// Works out from its first rows where an edge list starts and which columns hold the ends.
import {
  commonest,
  filled,
  findColumn,
  isNumber,
  isRemark,
  plainHeading,
  type Row,
} from "./rows.ts";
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

const suffix = "(node|vertex|user|person)?(id|name|label)?";
/** Headings of the two ends, most telling first. */
const endHeadings = [
  ["source|src", "target|dst|dest|destination|tgt"],
  ["from", "to"],
  ["sender|caller|follower|citing", "receiver|recipient|callee|followee|followed|cited"],
  ["ego|start|origin|tail|parent", "alter|end|destination|head|child"],
].map((pair) => pair.map((words) => new RegExp(`^(${words})${suffix}$`)));

const commonHeading =
  /^(id|name|node|vertex|user|person|people|actor|member|friend|contact|student|author|character|employee|colleague|partner|neighbou?r|respondent|nominee)s?(id|name)?(\d|a|b)?$/;

const hasNumberEnds = ({ cells }: Pick<Row, "cells">) =>
  isNumber(cells[0] ?? "") && isNumber(cells[1] ?? "");

/** The columns whose headings say that they hold an edge's ends. */
export function namedEnds({ cells }: Pick<Row, "cells">): number[] | undefined {
  if (cells.length > 200) return undefined;
  const headings = cells.map(plainHeading);
  return endHeadings
    .map((pair) => pair.map((pattern) => headings.findIndex((heading) => pattern.test(heading))))
    .find((ends) => !ends.includes(-1));
}

/** networkx ends a spaced row with a dictionary, and people with a remark. */
function widthOf({ cells }: Row, separator: string): number {
  const tail = cells.findIndex((cell, at) => separator === " " && at >= 2 && /^[{#]/.test(cell));
  return tail < 0 ? cells.length : tail;
}

function looksLikeHeader(row: Row, below: Row[]): boolean {
  const overNumbers = row.cells.map(
    (cell, at) =>
      /\p{L}/u.test(cell) &&
      below.length > 0 &&
      below.every(({ cells }) => isNumber(cells[at] ?? "")),
  );
  const [source, target] = row.cells;
  const recurs = below.some(({ cells }) => cells.includes(source) || cells.includes(target));
  if (recurs && source !== "") return false;
  if (source === "" || overNumbers.slice(2).includes(true)) return true;
  if (overNumbers.includes(true)) return !isNumber(source) && !isNumber(target);
  const common = ({ cells }: Row) =>
    cells.slice(0, 2).filter((cell) => commonHeading.test(plainHeading(cell))).length;
  return common(row) === 2 && below.length > 0 && !below.some((other) => common(other) > 0);
}

/** The rows that are not comments. Among numbers, no name can start with # or %. */
function contentOf(sample: Row[]): Row[] {
  const unmarked = sample.filter(({ cells }) => !/^[#%]/.test(cells[0]));
  const numbered = unmarked.length > 0 && unmarked.every(hasNumberEnds);
  return numbered ? unmarked : sample.filter((row) => !isRemark(row));
}

/** How many rows come before the table: lone cells, or a sentence above rows of numbers. */
function countTitles(rows: Row[], width: number, separator: string): number {
  const aboveNumbers = separator === " " && rows.slice(-1).every(hasNumberEnds);
  const isTitle = (row: Row) =>
    !isNumber(row.cells[0]) &&
    (filled(row) < 2 || (aboveNumbers && widthOf(row, separator) > width));
  return Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  );
}

/** Where a row such as "source,target" is. Among edges between words, "from to" is one of them. */
function findNamedHeader(rows: Row[]): number {
  const at = rows.slice(0, 10).findIndex(namedEnds);
  const words = new Set(rows.slice(at + 1).flatMap(({ cells }) => cells));
  const amongEdges = rows
    .slice(0, Math.max(0, at))
    .some((row) => filled(row) === filled(rows[at]) && words.has(row.cells[0]));
  return amongEdges ? -1 : at;
}

function guessEnds(headings: string[]): number[] {
  const [first, , third] = headings.map(plainHeading);
  const numbersRows =
    third !== undefined &&
    (first === "" || (/^(edge)?id$/.test(first) && commonHeading.test(third)));
  return namedEnds({ cells: headings }) ?? (numbersRows ? [1, 2] : [0, 1]);
}

export function edgeLayout(sample: Row[], separator: string, options: ReadOptions): EdgeLayout {
  const rows = contentOf(sample);
  const width = commonest(rows.map((row) => widthOf(row, separator)).reverse());
  const named = options.header === false ? -1 : findNamedHeader(rows);
  const start = named >= 0 ? named : countTitles(rows, width, separator);
  const [top, ...below] = rows.slice(start);
  const chosenByName = [options.source, options.target].some(
    (choice) => typeof choice === "string" && !isNumber(choice),
  );
  const hasHeader =
    options.header ?? (named >= 0 || chosenByName || (top && looksLikeHeader(top, below)));
  const header = hasHeader ? top : undefined;
  const edges = rows.slice(header ? start + 1 : start);

  // R's write.table numbers its rows, and gives the numbers no heading.
  const counted = edges.length > 2 && edges.every(({ cells }, at) => cells[0] === String(at + 1));
  const headings = header
    ? [...(counted && width === header.cells.length + 1 ? [""] : []), ...header.cells]
    : [];
  const columns = Array.from(
    { length: Math.max(2, headings.length || width) },
    (_, at) => headings[at] || `column ${at + 1}`,
  );
  const [source, target] = guessEnds(headings).map((guess, end) => {
    const choice = end === 0 ? options.source : options.target;
    return choice === undefined ? guess : findColumn(columns, choice);
  });
  const numbered = edges.every(({ cells }) =>
    hasNumberEnds({ cells: [cells[source], cells[target]] }),
  );
  return {
    first: edges[0],
    header,
    titles: rows.slice(0, start),
    columns,
    source,
    target,
    numbered,
  };
}

/** Whether the rows describe nodes, under a header such as "Id,Label". */
export function isNodeTable(sample: Row[]): boolean {
  const start = sample
    .slice(0, 10)
    .findIndex(({ cells }) => /^(node)?id$/.test(plainHeading(cells[0] || (cells[1] ?? ""))));
  if (start < 0 || namedEnds(sample[start])) return false;
  const [header, ...rows] = sample.slice(start);
  const namesNodes = (heading: string) => heading !== "name" && commonHeading.test(heading);
  const others = header.cells.slice(header.cells[0] === "" ? 2 : 1).map(plainHeading);
  return (
    !others.some(namesNodes) && new Set(rows.map(({ cells }) => cells[0])).size === rows.length
  );
}
