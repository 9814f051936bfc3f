// The graph argument and the reading options that every command shares.
import { readFileSync, statSync } from "node:fs";
import { type Command, Option } from "commander";
import {
  type Graphveil,
  InputError,
  type InputFile,
  inputFormats,
  limits,
  type Network,
  type Reading,
  type ReadOptions,
} from "../api/index.ts";

export interface GraphOptions extends Omit<ReadOptions, "nodes"> {
  nodes?: string;
  json?: boolean;
}

const separators: Record<string, string> = {
  tab: "\t",
  "\\t": "\t",
  space: " ",
  comma: ",",
  semicolon: ";",
};

export function graphCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument("<graph>", "a graph file, which may be gzipped; - reads standard input")
    .option("--json", "print one JSON object")
    .optionsGroup("Reading (worked out from the content unless given):")
    .option("--nodes <file>", "a CSV node table")
    .addOption(new Option("--format <name>", "the graph's format").choices(inputFormats))
    .option(
      "--separator <character>",
      "or tab, space, comma, semicolon",
      (text) => separators[text] ?? text,
    )
    .option("--header", "the first row holds headings")
    .option("--no-header", "the first row holds data")
    .option("--source <column>", "a heading, or a position from 1")
    .option("--target <column>", "a heading, or a position from 1")
    .option("--id <column>", "the node table's column of names")
    .optionsGroup("Options:");
}

/** "ENOENT: no such file or directory, open 'x'" becomes "no such file or directory". */
export function causeOf(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}

export function readFile(path: string): InputFile {
  try {
    if (path === "-") return { name: "standard input", data: readFileSync(0) };
    if (statSync(path).size > limits.bytes)
      throw new Error(`it is over ${limits.bytes / 1e6} MB, the limit`);
    return { name: path, data: readFileSync(path) };
  } catch (error) {
    throw new InputError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** Where there were columns to choose among, which were used. */
function choicesIn({ table, ignored, nodeTable }: Reading): string[] {
  const ends =
    table?.source &&
    table.target &&
    [table.source, table.target].map((at) => table.columns[at - 1]);
  const id = nodeTable?.columns[nodeTable.id - 1];
  return [
    ignored.length > 0 &&
      `${ends ? `Edges join ${ends.join(" and ")}. ` : ""}Ignored on edges: ${ignored.join(", ")}.`,
    id !== undefined && id.toLowerCase() !== "id" && `The node table was joined on ${id}.`,
  ].filter((line) => line !== false);
}

/** Reads the graph, and puts on standard error what its owner should check. */
export function readGraph(lab: Graphveil, path: string, options: GraphOptions): Reading {
  const { format, separator, header, source, target, id } = options;
  const nodes = options.nodes === undefined ? undefined : readFile(options.nodes);
  const reading = lab.read(readFile(path), {
    nodes,
    format,
    separator,
    header,
    source,
    target,
    id,
  });
  for (const note of [...choicesIn(reading), ...reading.notes]) console.error(`graphveil: ${note}`);
  return reading;
}

export function readNetwork(lab: Graphveil, path: string, options: GraphOptions): Network {
  return readGraph(lab, path, options).network;
}
