// Splits delimited text into rows, and works out the separator.
import Papa from "papaparse";
import { InputError } from "../error.ts";
import type { Column } from "./types.ts";

export interface Row {
  cells: string[];
  /** The line on which the row starts, from 1. */
  line: number;
}

const lineEnd = /\r\n?|\n/g;

export function refuseLine(line: number, cause: string): never {
  throw new InputError(`Line ${line}: ${cause}`);
}

export const quote = (text: string) =>
  JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
export const isNumber = (cell: string) => /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i.test(cell);
export const lineAt = (text: string, offset: number) =>
  (text.slice(0, offset).match(lineEnd)?.length ?? 0) + 1;
export const endsLine = (text: string) => /[\r\n]/.test(text.slice(-1));
export const filled = ({ cells }: Row) => cells.filter((cell) => cell !== "").length;

/** A row that starts with # or % and is no hashtag, or that has nothing else in it. */
export const isRemark = (row: Row) =>
  /^[#%]+(\s|$)/.test(row.cells[0]) || (/^[#%]/.test(row.cells[0]) && filled(row) === 1);

function eachSpacedRow(text: string, visit: (row: Row) => void): void {
  let line = 0;
  for (const [content] of text.matchAll(/^.*$/gm)) {
    line++;
    const cells = content.match(/"[^"]*"(?!\S)|[^ \t]+/g) ?? [];
    if (cells.length > 0)
      visit({ cells: cells.map((cell) => cell.replace(/^"(.*)"$/, "$1")), line });
  }
}

/** Papa Parse leaves the quotes of a cell that starts with a space, as in `1, "Ann"`. */
const tidied = (cell: string) =>
  (cell[0] === " " ? cell.replace(/^ +"(.*)" *$/, "$1") : cell).trim();

/** Visits the rows that hold anything, with their cells trimmed. */
export function eachRow(text: string, separator: string, visit: (row: Row) => void): void {
  const unix = text.replace(/\r\n?/g, "\n");
  if (separator === " ") {
    eachSpacedRow(unix, visit);
    return;
  }
  let line = 1;
  let start = 0;
  Papa.parse<string[]>(unix, {
    delimiter: separator,
    newline: "\n",
    // The fast mode splits the whole text into lines at once.
    fastMode: false,
    step: ({ data, errors, meta }) => {
      if (errors.length > 0) {
        refuseLine(line, "a quote is not closed, or text follows it. Is the file cut off?");
      }
      const cells = data.map(tidied);
      if (cells.some((cell) => cell !== "")) visit({ cells, line });
      for (; start < meta.cursor; start++) if (unix.charCodeAt(start) === 10) line++;
    },
  });
}

/** The first rows, as far as they can be read. */
export function sampleRows(text: string, separator: string): Row[] {
  const rows: Row[] = [];
  try {
    eachRow(text, separator, (row) => rows.push(row));
  } catch {
    // The sample may end inside quotes, and reading the whole file reports a real fault.
  }
  return rows;
}

/** The start of the text: its opening comments and some thirty whole lines. */
export function sampleOf(text: string): string {
  const line = /[\r\n]+([#%]?)/g;
  for (let seen = 0; seen < 30 && line.lastIndex < 4e6; ) {
    const match = line.exec(text);
    if (match === null) return text.slice(0, 4e6);
    if (match[1] === "" || line.lastIndex > 1e5) seen++;
  }
  return text.slice(0, Math.min(line.lastIndex, 4e6));
}

/** The commonest of some numbers; of equally common ones, the first. */
export function commonest(numbers: number[]): number {
  const count = (number: number) => numbers.filter((other) => other === number).length;
  return [...new Set(numbers)].sort((a, b) => count(b) - count(a))[0] ?? 0;
}

/** The first separator that splits most rows, and most evenly. */
export function guessSeparator(sample: string): string | undefined {
  // networkx writes an edge's data as a dictionary, whose commas separate nothing.
  const plain = sample.replace(/ \{.*\}$/gm, "");
  const marks = ["\t", ";", ",", "|"].filter((mark) => plain.includes(mark));
  if (marks.length === 0) return undefined;
  // Pairs of numbers may mix tabs and spaces, and a weight after them may have a decimal comma.
  const spaced = sampleRows(plain, " ").filter((row) => !isRemark(row));
  const numbers = plain.includes("\t") ? /^\d+ \d+$/ : /^\d+ \d+( \S+)?$/;
  if (spaced.length > 0 && spaced.every(({ cells }) => numbers.test(cells.join(" ")))) return " ";
  let best: { separator?: string; share: number } = { share: 0.5 };
  for (const separator of marks) {
    const rows = sampleRows(plain, separator).filter((row) => !isRemark(row));
    const share = rows.filter(({ cells }) => cells.length > 1).length / rows.length;
    if (share > best.share || (share === best.share && !best.separator))
      best = { separator, share };
  }
  return best.separator;
}

/** A heading without its case, spaces and punctuation. */
export const plainHeading = (cell: string) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** The index of a chosen column. */
export function findColumn(columns: string[], choice: Column): number {
  const text = String(choice);
  const found = [
    typeof choice === "string" ? columns.indexOf(text) : -1,
    /^\d+$/.test(text) && Number(text) <= columns.length ? Number(text) - 1 : -1,
    columns.findIndex((column) => column.toLowerCase() === text.toLowerCase()),
  ].find((index) => index >= 0);
  if (found !== undefined) return found;
  throw new InputError(
    `There is no column ${quote(text)}. The columns are: ${columns.join(", ")}.`,
  );
}
