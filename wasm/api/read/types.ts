import type { Cleaning, Network } from "#core-types";
import { InputError } from "../error.ts";

export const inputFormats = [
  "edge-list",
  "matrix",
  "node-table",
  "gml",
  "graphml",
  "gexf",
  "pajek",
  "matrix-market",
  "json",
] as const;
export type InputFormat = (typeof inputFormats)[number];

/** A file's name and content, which may be gzipped. */
export interface InputFile {
  name: string;
  data: Uint8Array | string;
}

/** A column's heading, or its position from 1. */
export type Column = string | number;

/** Whatever is left out is worked out from the content. */
export interface ReadOptions {
  /** A CSV table with one row for each node. Nodes take its order and its columns. */
  nodes?: InputFile;
  format?: InputFormat;
  /** One character. A space stands for any run of spaces and tabs. */
  separator?: string;
  /** Whether the first row of an edge list or a matrix holds headings. */
  header?: boolean;
  source?: Column;
  target?: Column;
  /** The node table's column that holds the names which the edges use. */
  id?: Column;
}

export interface Reading {
  network: Network;
  format: InputFormat;
  cleaning: Cleaning;
  /** Whether the file says that its edges have a direction, which is dropped. */
  directed: boolean;
  /** What the edges carried besides their ends, such as weights. */
  ignored: string[];
  /** Guesses and oddities that the owner should check. */
  notes: string[];
  /** How an edge list or a matrix was read. Positions count from 1. */
  table?: {
    separator: string;
    header: boolean;
    columns: string[];
    source?: number;
    target?: number;
  };
  nodeTable?: { columns: string[]; id: number };
}

/** What the reader of one format finds. */
export type Found = Pick<Reading, "network" | "cleaning"> & Partial<Reading>;

export const limits = {
  /** Just under the longest string that JavaScript engines hold. */
  bytes: 500_000_000,
  nodes: 10_000_000,
  edges: 20_000_000,
  nesting: 64,
  attributes: 1000,
  /** Nodes times attributes. */
  cells: 50_000_000,
};

export function requireRoom(nodes: number, attributes: number): void {
  if (attributes <= limits.attributes && nodes * attributes <= limits.cells) return;
  throw new InputError(
    `It has too many attributes: the limits are ${limits.attributes} columns and ${limits.cells} values in all.`,
  );
}
