// What a table's headings say about its columns.
import { isNumber, plainHeading, type Row } from "./rows.ts";

const suffix = "(node|vertex|user|person)?(id|name|label)?";
/** Headings of the two ends, most telling first. */
const endHeadings = [
  ["source|src", "target|dst|dest|destination|tgt"],
  ["from", "to"],
  ["sender|caller|follower|citing", "receiver|recipient|callee|followee|followed|cited"],
  ["ego|start|origin|tail|parent", "alter|end|destination|head|child"],
].map((pair) => pair.map((words) => new RegExp(`^(${words})${suffix}$`)));

const people =
  /^(id|name|node|vertex|user|person|people|actor|member|friend|contact|student|author|character|employee|colleague|partner|neighbou?r|respondent|nominee|alter)s?(id|name)?(\d|a|b)?$/;
const qualities = /^(type|weight|value|count|strength|date|year|time(stamp)?)$/;

export const headsNodes = (heading: string) => people.test(plainHeading(heading));
export const headsQuality = (heading: string) => qualities.test(plainHeading(heading));

/** The columns whose headings say that they hold an edge's ends. */
export function namedEnds({ cells }: Pick<Row, "cells">): number[] | undefined {
  if (cells.length > 200 || cells.every(isNumber)) return undefined;
  const headings = cells.map(plainHeading);
  return endHeadings
    .map((pair) => pair.map((pattern) => headings.findIndex((heading) => pattern.test(heading))))
    .find((ends) => !ends.includes(-1));
}

/** Failing such headings, two that are headed as people, or that are no row numbers, weights or dates. */
export function guessEnds(headings: string[]): number[] {
  const numbersRows =
    /^(edge)?id$/.test(plainHeading(headings[0])) && headsNodes(headings[2] ?? "");
  const likely = [...headings.keys()].filter(
    (at) => headings[at] !== "" && !headsQuality(headings[at]) && !(at === 0 && numbersRows),
  );
  const ofPeople = likely.filter((at) => headsNodes(headings[at]) || /^[ij]$/i.test(headings[at]));
  const guess = [ofPeople, likely].find(({ length }) => length >= 2)?.slice(0, 2);
  return namedEnds({ cells: headings }) ?? guess ?? [0, 1];
}

/** Whether a first row with no telling headings is a header all the same. */
export function looksLikeHeader({ cells: top }: Row, below: Row[]): boolean {
  const [first, second] = top;
  if (below.length === 0) return false;
  if (first === "") return below[0].cells[0] !== "";
  const occurs = (cell: string) => below.some(({ cells }) => cells.includes(cell));
  if (occurs(first) || occurs(second)) return false;
  const overNumbers = top.map(
    (cell, at) =>
      /^(?!(na|nan|null|inf)$).*\p{L}/iu.test(cell) &&
      !isNumber(cell) &&
      below.every(({ cells }) => isNumber(cells[at] ?? "")),
  );
  if (overNumbers.slice(2).includes(true)) return true;
  if (overNumbers.includes(true)) return !isNumber(first) && !isNumber(second);
  const known = (cells: string[]) =>
    cells.filter((cell) => headsNodes(cell) || headsQuality(cell)).length;
  return known(top) >= 2 && !below.some(({ cells }) => known(cells.slice(0, 2)) > 0);
}

/** Whether the rows describe nodes, under a header such as "Id,Label" or "name,age". */
export function isNodeTable(sample: Row[]): boolean {
  const top = sample.slice(0, 10).filter(({ cells }) => !isNumber(cells[0]));
  const start = top.findIndex(({ cells }) =>
    /^((node)?id|name)$/.test(plainHeading(cells[0] || (cells[1] ?? ""))),
  );
  if (start < 0 || top.some(namedEnds)) return false;
  const [header, ...rows] = sample.slice(sample.indexOf(top[start]));
  const others = header.cells.slice(header.cells[0] === "" ? 2 : 1);
  const names = new Set(rows.map(({ cells }) => cells[0]));
  const namesAnother = ({ cells: [name, next] }: Row) =>
    next !== name && names.has(next) && !isNumber(next);
  return (
    !others.some((heading) => plainHeading(heading) !== "name" && headsNodes(heading)) &&
    names.size === rows.length &&
    !rows.some(namesAnother)
  );
}
