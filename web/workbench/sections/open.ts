// Step 1, before there is a graph: files by drop, picker or paste.
import exampleEdges from "../../../examples/graphs/clinic.edges.csv?raw";
import exampleNodes from "../../../examples/graphs/clinic.nodes.csv?raw";
import { lab } from "../../engine/lab.ts";
import { ownGraph } from "../../graphs/own.ts";
import { whileBusy } from "../../ui/busy.ts";
import { button } from "../../ui/controls.ts";
import { h } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { notify } from "../../ui/message.ts";
import type { Bench } from "../state.ts";
import type { Source } from "../worker/bench.ts";

let sources = 0;

/** Reads the same graph in another way, or with another node table. */
export function reopen({ change, queue }: Bench, source: Omit<Source, "id">): void {
  queue.forget();
  ownGraph.files = source;
  change({ source: { ...source, id: ++sources }, ordered: undefined });
}

function open(bench: Bench, graph: File, nodes?: File): void {
  Object.assign(bench.state, {
    roles: new Map(),
    method: undefined,
    attack: "degree",
  });
  reopen(bench, { graph, nodes, options: {} });
}

async function isNodeTable(file: File): Promise<boolean> {
  if (/edge|link/i.test(file.name)) return false;
  if (/node|vertex|vertices/i.test(file.name) && /\.[ct]sv(\.gz)?$/i.test(file.name)) return true;
  const data = (await file.slice(0, 8192).text()).replace(/(?<=[\r\n]).*$/, "");
  const reading = await lab.read({ name: file.name, data }).catch(() => undefined);
  return reading?.format === "node-table";
}

/** A graph, a node table for the open graph, or both. */
export async function accept(bench: Bench, files: File[]): Promise<void> {
  if (files.length > 2) return notify("red", "Choose one graph file, and at most one node table.");
  if (files.length === 0) return;
  const [first, second] = files;
  const [firstIsTable, secondIsTable] = await whileBusy(Promise.all(files.map(isNodeTable)));
  const { source } = bench.state;
  if (second) {
    const swapped = firstIsTable || (!secondIsTable && /edge|link/i.test(second.name));
    open(bench, swapped ? second : first, swapped ? first : second);
  } else if (firstIsTable && source) {
    reopen(bench, { ...source, nodes: first });
  } else {
    const waiting = source && !source.nodes && (await isNodeTable(source.graph));
    open(bench, first, waiting ? source.graph : undefined);
  }
}

export function pickFiles(multiple: boolean, onFiles: (files: File[]) => void): void {
  const input = h("input", {
    type: "file",
    multiple,
    onchange: () => onFiles([...(input.files ?? [])]),
  });
  input.click();
}

export const pasted = (text: string) => new File([text], "Pasted text");

export function dropZone(bench: Bench): HTMLElement {
  const text = h("textarea", {
    rows: 5,
    spellcheck: "false",
    autocomplete: "off",
    "aria-label": "Graph as text",
    placeholder: "Ann,Bob\nBob,Cy\nCy,Ann",
  });
  const read = button({
    label: "Read this text",
    onClick: () => accept(bench, [pasted(text.value)]),
  });
  const paste = h("div", { class: "bench-paste", hidden: true }, text, read);
  const showPaste = () => {
    paste.hidden = false;
    text.focus();
  };
  const openExample = () =>
    open(
      bench,
      new File([exampleEdges], "clinic.edges.csv"),
      new File([exampleNodes], "clinic.nodes.csv"),
    );
  return h(
    "div",
    { class: "bench-drop" },
    icon("logo"),
    h("h3", {}, "Drop a graph here, with its node table if it has one"),
    h(
      "div",
      { class: "bench-actions" },
      button({
        label: "Choose files",
        style: "primary",
        onClick: () => pickFiles(true, (files) => accept(bench, files)),
      }),
      button({ label: "Paste text", onClick: showPaste }),
      button({ label: "Try a synthetic example", style: "quiet", onClick: openExample }),
    ),
    paste,
    h(
      "p",
      { class: "aside" },
      "CSV, edge lists, adjacency matrices, GraphML, GEXF, GML, Pajek, Matrix Market or node-link JSON, plain or gzipped.",
    ),
  );
}
