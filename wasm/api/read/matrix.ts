// Adjacency matrices, with names along the top, down the side, on both or on neither.
import type { Core } from "#core-types";
import { Collector } from "./collector.ts";
import type { Table } from "./edge-list.ts";
import { namedEnds } from "./headings.ts";
import { eachRow, filled, isNumber, isRemark, quote, type Row } from "./rows.ts";
import type { Found, ReadOptions } from "./types.ts";

const isEntry = (cell: string) => isNumber(cell) || /^(|-|na|nan|true|false|x)$/i.test(cell);
const isEdge = (cell: string) => /^(true|x|[^e]*[1-9].*)$/i.test(cell);

interface MatrixLayout {
  /** Names along the top. */
  heading?: string[];
  /** Whether each row starts with its name. */
  sided: boolean;
  size: number;
  /** The first rows of entries. */
  rows: Row[];
}

function matrixLayout(sample: Row[], header?: boolean): MatrixLayout {
  const content = sample.filter((row) => !isRemark(row));
  const isTitle = (row: Row) =>
    !isNumber(row.cells.find((cell) => cell !== "") ?? "") && filled(row) < 2;
  const [top = { cells: [], line: 1 }, ...below] = content.slice(
    Math.max(
      0,
      content.findIndex((row) => !isTitle(row)),
    ),
  );
  const width = (below[0] ?? top).cells.length;
  const cornered = top.cells.slice(top.cells.length < width ? 0 : 1);
  const mirrored =
    below.length > 0 &&
    (top.cells.length < width || !isNumber(top.cells[0])) &&
    below.every(({ cells }, at) => cells[0] === cornered[at]) &&
    new Set(cornered).size === cornered.length;
  const counting =
    top.cells.length > 3 &&
    top.cells.every((cell, at) => Number(cell) === Number(top.cells[0]) + at) &&
    !below.some(({ cells }) => Number(cells[0]) > 1);
  const headed = header ?? (mirrored || counting || !top.cells.slice(1).every(isEntry));
  const rows = headed ? below : [top, ...below];
  const sided =
    (headed && (mirrored || top.cells[0] === "")) ||
    !rows.every(({ cells }) => isEntry(cells[0] ?? ""));
  const heading = headed ? (sided ? cornered : top.cells) : undefined;
  // Spreadsheets may add empty columns on the right.
  while (heading?.at(-1) === "") heading.pop();
  const trailing = rows.every(({ cells }) => cells.at(-1) === "" && cells.includes("0"));
  return {
    heading,
    sided,
    size: heading?.length ?? width - Number(sided) - Number(trailing),
    rows,
  };
}

/** A table of numbers could be either: it is a matrix if it is square, or too wide to be edges. */
export function isMatrix(
  { rows: sample, sample: start, text }: Table,
  options: ReadOptions,
): boolean {
  if (sample.every(({ cells }) => cells.length <= 2)) return false;
  if (sample.slice(0, 10).some(namedEnds) || /^% (a?sym|bip)/im.test(start)) return false;
  const { heading, sided, size, rows } = matrixLayout(sample, options.header);
  const entries = rows.map(({ cells }) => cells.slice(Number(sided)));
  if (
    rows.length === 0 ||
    size < 2 ||
    entries.flat().filter(isEntry).length < 0.9 * entries.flat().length
  )
    return false;
  if (heading && sided && rows.every(({ cells }) => heading.includes(cells[0]))) return true;
  const square = rows.length === size && start.length === text().length;
  const hollow = rows.length <= size && entries.every((cells, at) => !isEdge(cells[at] ?? ""));
  const symmetric =
    square &&
    entries.every((cells, row) => cells.every((cell, at) => !cell || cell === entries[at]?.[row]));
  const binary = entries.flat().every((cell) => !isEdge(cell) || Number(cell) === 1);
  return (
    size > 8 ||
    (size > 3 && (square || hollow || binary)) ||
    (size === 3 && square && (binary || (hollow && symmetric)))
  );
}

export function readMatrix(core: Core, table: Table, options: ReadOptions): Found {
  const { heading, sided, size, rows } = matrixLayout(table.rows, options.header);
  let line = Math.max(1, (rows[0]?.line ?? 1) - 1);
  const graph = new Collector(() => `Line ${line}`);
  // R's read.csv turns the heading "Ann Lee" into "Ann.Lee" and "7" into "X7", but not the side.
  const mangled = (name: string) => name.replace(/^(?=\d)/, "X").replace(/[^\p{L}\p{N}_]/gu, ".");
  const columnOf = new Map(heading?.map((name, at) => [name, at]));
  const names: string[] = [];
  let rowCount = 0;

  eachRow(table.text(), table.separator, (row) => {
    if (row.line < (rows[0]?.line ?? Infinity) || isRemark(row)) return;
    line = row.line;
    const entries = row.cells.slice(Number(sided));
    if (rowCount === size)
      graph.refuse(
        `the matrix has more rows than its ${size} columns. If it lists edges, set the format to edge-list.`,
      );
    if (entries.length < size || entries.slice(size).some((cell) => cell !== "")) {
      graph.refuse(`the row has ${entries.length} entries, not ${size}. Is the file cut off?`);
    }
    const name = sided ? row.cells[0] : (heading?.[rowCount] ?? String(rowCount + 1));
    const named = heading && sided ? (columnOf.get(name) ?? columnOf.get(mangled(name))) : rowCount;
    // R and pandas number the rows when only the columns have names.
    const counted = named === undefined && [rowCount, rowCount + 1].includes(Number(name));
    const node =
      named ??
      (counted
        ? rowCount
        : graph.refuse(
            `no column is headed ${quote(name)}. Rows and columns must be the same nodes.`,
          ));
    if (node in names) graph.refuse(`an earlier row is named ${quote(name)}.`);
    names[node] = counted && heading ? heading[node] : name;
    entries.forEach((cell, column) => {
      if (cell === "0") return;
      if (!isEntry(cell)) graph.refuse(`${quote(cell)} is not a number.`);
      if (!isEdge(cell)) return;
      graph.join(node, column);
      if (Number(cell) !== 1 && isNumber(cell)) graph.ignored.add("weight");
    });
    rowCount++;
  });
  if (rowCount < size)
    graph.refuse(
      `the matrix ends after ${rowCount} of ${size} rows. It is cut off, or else set the format to edge-list.`,
    );
  for (const name of names) graph.declare(name);
  const { separator } = table;
  return {
    ...graph.finish(core),
    notes:
      heading || sided || size > 4 || options.format
        ? []
        : ["The numbers were read as a matrix. If they list edges, set the format to edge-list."],
    table: { separator, header: heading !== undefined, columns: [] },
  };
}
