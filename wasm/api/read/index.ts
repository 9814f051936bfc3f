import type { Core } from "#core-types";
import { InputError } from "../error.ts";
import { contentOf } from "./content.ts";
import { readEdgeList } from "./edge-list.ts";
import { joinNodeTable } from "./node-table.ts";
import { guessSeparator, sampleOf, sampleRows } from "./rows.ts";
import type { InputFile, Reading, ReadOptions } from "./types.ts";

/** Runs a reader, and starts its refusals with the file's name. */
function within<Result>(file: InputFile, reader: () => Result): Result {
  if (typeof file?.data !== "string" && !ArrayBuffer.isView(file?.data)) {
    throw new InputError("A file must be { name, data }, with a string or a Uint8Array as data.");
  }
  try {
    return reader();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${file.name}: ${error.message}`);
  }
}

export function read(core: Core, file: InputFile, options: ReadOptions = {}): Reading {
  const reading: Reading = within(file, () => {
    const content = contentOf(file.data);
    const sample = sampleOf(content.text);
    const separator = options.separator ?? guessSeparator(sample) ?? " ";
    const table = { ...content, separator, sample, rows: sampleRows(sample, separator) };
    const found = readEdgeList(core, table, options);
    return { format: "edge-list", directed: false, ignored: [], notes: [], ...found };
  });
  const { nodes } = options;
  if (nodes === undefined) return reading;
  const joined = within(nodes, () =>
    joinNodeTable(core, reading.network, contentOf(nodes.data).text, options.id),
  );
  return { ...reading, ...joined, notes: [...reading.notes, ...(joined.notes ?? [])] };
}
