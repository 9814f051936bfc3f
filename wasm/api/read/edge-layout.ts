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

/** The columns whose headings say that they hold an edge's ends. */
export function namedEnds({ cells }: Row): number[] | undefined {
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

export function edgeLayout(sample: Row[], separator: string, options: ReadOptions): EdgeLayout {
  const hasNumberEnds = ({ cells }: Row) => isNumber(cells[0]) && isNumber(cells[1] ?? "");
  let rows = sample.filter((row) => !isRemark(row));
  const unmarked = rows.filter(({ cells }) => !/^[#%]/.test(cells[0]));
  if (unmarked.length > 0 && unmarked.every(hasNumberEnds)) rows = unmarked;

  const width = commonest(rows.map((row) => widthOf(row, separator)).reverse());
  const isTitle = (row: Row) =>
    !isNumber(row.cells[0]) &&
    (filled(row) < 2 ||
      (separator === " " && widthOf(row, separator) > width && hasNumberEnds(rows.at(-1) ?? row)));
  const named = options.header === false ? -1 : rows.slice(0, 10).findIndex(namedEnds);
  // Below a row that could be an edge, "from to" is an edge too.
  const isHeader =
    named >= 0 &&
    !rows
      .slice(0, named)
      .some(
        (row) =>
          filled(row) === width && width === 2 && !/[:=]/.test(row.cells[0]) && separator !== " ",
      );
  const start = isHeader
    ? named
    : Math.max(
        0,
        rows.findIndex((row) => !isTitle(row)),
      );
  const [top, ...below] = rows.slice(start);
  const chosenByName = [options.source, options.target].some(
    (choice) => typeof choice === "string" && !isNumber(choice),
  );
  const hasHeader =
    options.header ?? (isHeader || chosenByName || (top && looksLikeHeader(top, below)));
  const header = hasHeader ? top : undefined;
  const edges = header || !top ? below : [top, ...below];

  // R's write.table gives its row names no heading.
  const unheaded =
    header &&
    separator === " " &&
    width === header.cells.length + 1 &&
    namedEnds(header) &&
    edges.every(({ cells }, at) => cells[0] === String(at + 1));
  const headings = header && (unheaded ? ["", ...header.cells] : header.cells);
  const columns = Array.from(
    { length: Math.max(2, headings?.length ?? width) },
    (_, at) => headings?.[at] || `column ${at + 1}`,
  );
  const guess =
    (header && headings && namedEnds({ ...header, cells: headings })) ??
    (/^(edge)?(id)?$/.test(plainHeading(headings?.[0] ?? "-1")) &&
    (headings?.[0] === "" || commonHeading.test(plainHeading(columns[2] ?? ""))) &&
    columns.length > 2
      ? [1, 2]
      : [0, 1]);
  const source = options.source === undefined ? guess[0] : findColumn(columns, options.source);
  const target = options.target === undefined ? guess[1] : findColumn(columns, options.target);
  const numbered = edges.every(
    ({ cells }) => isNumber(cells[source] ?? "") && isNumber(cells[target] ?? ""),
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
