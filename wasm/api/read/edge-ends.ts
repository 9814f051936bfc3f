// Refuses a guess at an edge list's ends when the first rows make it doubtful.
import { InputError } from "../error.ts";
import type { EdgeLayout } from "./edge-layout.ts";
import { headsNodes, headsQuality } from "./headings.ts";
import { isNumber, type Row } from "./rows.ts";

/** Refuses a guess that would drop people: a third column of names, or a weight as the target. */
export function requireClearEnds(
  { columns, source, target, header }: EdgeLayout,
  edges: Row[],
): void {
  const names = new Set(edges.flatMap(({ cells }) => [cells[source], cells[target]]));
  const holdsNames = (at: number) =>
    (header && headsNodes(columns[at]) && /\d$/.test(columns[at])) ||
    edges.filter(({ cells }) => cells[at] && !isNumber(cells[at]) && names.has(cells[at])).length >
      edges.length / 3;
  const third = columns.find((_, at) => at > target && holdsNames(at));
  const remedy = `Choose the source and the target from: ${columns.join(", ")}.`;
  if (headsQuality(columns[target]))
    throw new InputError(`No column is headed "target". ${remedy}`);
  if (third === undefined) return;
  throw new InputError(
    `More than two columns hold names, such as "${third}". Give each edge a row, and put quotes around names with spaces. Or else: ${remedy}`,
  );
}

/** Refuses columns that are headed or placed like the ends, but hold years, times or ticks. */
export function requireEndsOfPeople(
  { columns, source, target, header }: EdgeLayout,
  edges: Row[],
  named: boolean,
): void {
  const valuesAt = (at: number) => edges.map(({ cells }) => cells[at]);
  const [sources, targets, thirds] = [source, target, target + 1].map(valuesAt);
  const whole = (cell = "") => /^\d+$/.test(cell);
  const doubts = [
    named &&
      source >= 2 &&
      columns.slice(0, source).filter(headsNodes).length >= 2 &&
      /^(from|start)$/i.test(columns[source]) &&
      `"${columns[source]}" and "${columns[target]}" may be times, as people are named before them`,
    header?.cells[0] === "" &&
      edges.length > 2 &&
      [...sources, ...targets].every((cell) => /^[01]$/.test(cell)) &&
      "It looks like a matrix that is not square, which cannot be read",
    !header &&
      edges.length > 2 &&
      [...sources, ...targets, ...thirds].every(whole) &&
      sources.every((cell, at) => at === 0 || Number(cell) >= Number(sources[at - 1])) &&
      Number(sources[0]) > Math.max(...[...targets, ...thirds].map(Number)) &&
      thirds.some((cell) => targets.includes(cell)) &&
      "Column 1 looks like a time, and columns 2 and 3 like the people",
  ];
  const doubt = doubts.find((text) => typeof text === "string");
  if (doubt)
    throw new InputError(`${doubt}. Choose the source and the target from: ${columns.join(", ")}.`);
}
