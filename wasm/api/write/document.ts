// A published graph as the writers see it.
import type { Published } from "#core-types";

/** Stated in every format that has room for it. */
export const formatVersion = 1;

export interface NodeColumn {
  name: string;
  /** Whether every value is a whole number that reads back as the same text. */
  whole: boolean;
  values: string[];
  codes: Uint32Array;
}

/** The attributes, under names that `spell` allows and that are not among the format's `own`. */
export function columnsOf(
  { attributes }: Published,
  own: string[],
  spell = (name: string) => name,
): NodeColumn[] {
  const taken = new Set(own);
  return attributes.map((attribute) => {
    let name = spell(attribute.name);
    while (taken.has(name.toLowerCase())) name += "_";
    taken.add(name.toLowerCase());
    const whole = attribute.values.every((value) => /^(0|-?[1-9]\d{0,8})$/.test(value));
    return { ...attribute, name, whole };
  });
}

/** One line for each node, from the cells that `cell` makes once for each value. */
export function* nodeLines(
  { graph }: Published,
  columns: NodeColumn[],
  cell: (value: string, column: NodeColumn, index: number) => string,
  line: (node: number, cells: string) => string,
): Iterable<string> {
  const cells = columns.map((column, index) =>
    column.values.map((value) => cell(value, column, index)),
  );
  for (let node = 0; node < graph.nodeCount; node++) {
    yield line(node, columns.map(({ codes }, index) => cells[index][codes[node]]).join(""));
  }
}

export function* edgeLines(
  { graph: { edges } }: Published,
  line: (source: number, target: number, index: number) => string,
): Iterable<string> {
  for (let at = 0; at < edges.length; at += 2) yield line(edges[at], edges[at + 1], at / 2);
}

/** The table of links between groups as one text: "1 2 5; 1 3 2". */
export const linksText = ({ links }: Published) =>
  links.map(({ from, to, count }) => `${from} ${to} ${count}`).join("; ");
