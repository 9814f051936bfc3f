// From a file to a network: unpack it, tell its format, read it, and join any node table.
import type { Core, Parsed } from "#core-types";
import { InputError } from "../error.ts";
import { type Content, contentOf } from "./content.ts";
import { readEdgeList, type Table } from "./edge-list.ts";
import { guessFormat } from "./format.ts";
import { isNodeTable } from "./headings.ts";
import { readJson } from "./json.ts";
import { isMatrix, readMatrix } from "./matrix.ts";
import { joinNodeTable } from "./node-table.ts";
import { oddities } from "./oddities.ts";
import { guessSeparator, quote, sampleOf, sampleRows } from "./rows.ts";
import {
  type Found,
  type InputFile,
  type InputFormat,
  inputFormats,
  type Reading,
  type ReadOptions,
} from "./types.ts";
import { readXml } from "./xml.ts";

const optionNames = ["nodes", "format", "separator", "header", "source", "target", "id"];

function requireValid(options: ReadOptions): void {
  const { format, separator, header } = options;
  const unknown = Object.keys(options).find((name) => !optionNames.includes(name));
  if (unknown)
    throw new InputError(
      `There is no option ${quote(unknown)}. The options are: ${optionNames.join(", ")}.`,
    );
  if (format !== undefined && !inputFormats.includes(format)) {
    throw new InputError(
      `format must be one of ${inputFormats.join(", ")}, not ${quote(String(format))}.`,
    );
  }
  if (separator !== undefined && !/^[\t !#-~]$/.test(separator)) {
    throw new InputError(
      `separator must be one character, such as a comma, not ${quote(String(separator))}.`,
    );
  }
  if (header !== undefined && typeof header !== "boolean")
    throw new InputError("header must be true or false.");
}

/** Runs a reader on a file's content, and starts its refusals with the file's name. */
function within<Result>(file: InputFile, reader: (content: Content) => Result): Result {
  if (
    typeof file?.name !== "string" ||
    (typeof file.data !== "string" && !ArrayBuffer.isView(file.data))
  ) {
    throw new InputError("A file must be { name, data }, with a string or a Uint8Array as data.");
  }
  try {
    return reader(contentOf(file.data));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${file.name}: ${error.message}`);
  }
}

function guessTable(table: Table, options: ReadOptions): InputFormat {
  if (options.source !== undefined || options.target !== undefined) return "edge-list";
  if (isMatrix(table, options)) return "matrix";
  return options.header !== false && !options.nodes && isNodeTable(table.rows)
    ? "node-table"
    : "edge-list";
}

function readGraph(core: Core, name: string, content: Content, options: ReadOptions): Reading {
  const { bytes, text } = content;
  const sample = sampleOf(content.start);
  let table: Table | undefined;
  const asTable = (): Table => {
    const separator = table?.separator ?? options.separator ?? guessSeparator(sample) ?? " ";
    table ??= { ...content, separator, sample, rows: sampleRows(sample, separator) };
    return table;
  };
  const flat = ({ built, ...rest }: Parsed) => ({ ...built, ...rest });
  const readers: Record<InputFormat, () => Found> = {
    "edge-list": () => readEdgeList(core, asTable(), options),
    matrix: () => readMatrix(core, asTable(), options),
    "node-table": () => {
      const empty = core.simplify(0, new Uint32Array());
      const notes = [
        `${name} was read as a node table. If it lists edges, set the format to edge-list.`,
      ];
      return { ...empty, ...joinNodeTable(core, empty.network, text(), options.id), notes };
    },
    gml: () => flat(core.readGml(bytes)),
    pajek: () => flat(core.readPajek(bytes)),
    "matrix-market": () => flat(core.readMatrixMarket(bytes)),
    graphml: () => readXml(core, text(), "graphml"),
    gexf: () => readXml(core, text(), "gexf"),
    json: () => readJson(core, text()),
  };
  const format = options.format ?? guessFormat(name, sample) ?? guessTable(asTable(), options);
  const reading: Reading = {
    format,
    directed: false,
    ignored: [],
    notes: [],
    ...readers[format](),
  };
  if (reading.network.graph.edges.length === 0) reading.notes.push(`${name} holds no edges.`);
  return reading;
}

export function read(core: Core, file: InputFile, options: ReadOptions = {}): Reading {
  requireValid(options);
  const reading = within(file, (content) => readGraph(core, file.name, content, options));
  const joined =
    options.nodes &&
    within(options.nodes, ({ text }) => joinNodeTable(core, reading.network, text(), options.id));
  const notes = [
    ...reading.notes,
    ...(joined?.notes ?? []),
    ...oddities((joined ?? reading).network),
  ];
  return { ...reading, ...joined, notes };
}
