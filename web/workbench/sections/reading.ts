// Step 1, once there are files: what was read, and how to correct it.
import { inputFormats } from "../../../wasm/api/read/types.ts";
import { type Choice, showControls } from "../../ui/controls.ts";
import { fill, h } from "../../ui/dom.ts";
import { number } from "../../ui/format.ts";
import { showReadouts } from "../../ui/readouts.ts";
import { showMessages } from "../parts.ts";
import type { Outcome } from "../queue.ts";
import type { Bench } from "../state.ts";
import { cleaningText, formatNames } from "../words.ts";
import type { Source, Summary } from "../worker/bench.ts";
import { accept, pickFiles, reopen } from "./open.ts";

type Options = Source["options"];

const separators: [string, string][] = [
  [",", "Comma"],
  [";", "Semicolon"],
  ["\t", "Tab"],
  [" ", "Spaces"],
  ["|", "Bar"],
];

/** Each starts at "Automatic", followed by what that came to. */
function corrections(bench: Bench, source: Source, summary?: Summary): (Choice | false)[] {
  const choice = (
    label: string,
    name: keyof Options,
    found: unknown,
    options: [unknown, string][],
  ): Choice => {
    const guess =
      source.options[name] === undefined && options.find(([value]) => value === found)?.[1];
    return {
      kind: "select",
      label,
      value: JSON.stringify(source.options[name]) ?? "",
      options: [
        ["", guess ? `Automatic: ${guess}` : "Automatic"],
        ...options.map(([value, text]): [string, string] => [JSON.stringify(value), text]),
      ],
      onChange: (value) =>
        reopen(bench, {
          ...source,
          options: { ...source.options, [name]: value ? JSON.parse(value) : undefined },
        }),
    };
  };
  const positions = (columns = ["1", "2", "3", "4", "5", "6"].map((at) => `column ${at}`)) =>
    columns.map((name, at): [number, string] => [at + 1, name]);
  const { table, nodeTable } = summary ?? {};
  const tabular = !summary || table !== undefined;
  const edges = !summary || summary.format === "edge-list";
  return [
    choice(
      "Format",
      "format",
      summary?.format,
      inputFormats.map((format) => [format, formatNames[format]]),
    ),
    tabular && choice("Separator", "separator", table?.separator, separators),
    tabular &&
      choice("First row", "header", table?.header, [
        [true, "Headings"],
        [false, "Data"],
      ]),
    edges && choice("Edges run from", "source", table?.source, positions(table?.columns)),
    edges && choice("Edges run to", "target", table?.target, positions(table?.columns)),
    source.nodes !== undefined &&
      choice("Node names are in", "id", nodeTable?.id, positions(nodeTable?.columns)),
  ];
}

export function readingCard(bench: Bench) {
  const [name, actions, choices] = [h("h3"), h("div"), h("div")];
  const [readouts, cleaning, messages] = [h("dl"), h("p"), h("div", { class: "stack" })];
  const correct = h("details", {}, h("summary", {}, "Correct the reading"), choices);
  const element = h(
    "div",
    { class: "card stack bench-reading" },
    h("div", { class: "bench-heading" }, name, actions),
    readouts,
    cleaning,
    messages,
    correct,
  );

  const show = (source: Source, { value: summary, error }: Outcome<Summary>) => {
    const { graph, nodes } = source;
    fill(name, graph.name, nodes && h("span", {}, " with "), nodes?.name);
    const withTable = (table?: File) =>
      reopen(bench, { graph, nodes: table, options: { ...source.options, id: undefined } });
    showControls(actions, [
      nodes &&
        error && {
          kind: "button",
          label: "Swap the files",
          onClick: () => reopen(bench, { graph: nodes, nodes: graph, options: {} }),
        },
      nodes
        ? {
            kind: "button",
            key: "table",
            label: "Remove the node table",
            style: "quiet",
            onClick: () => withTable(),
          }
        : {
            kind: "button",
            key: "table",
            label: "Add a node table",
            icon: "plus",
            style: "quiet",
            onClick: () => pickFiles(false, ([table]) => withTable(table)),
          },
      {
        kind: "button",
        label: "Open another",
        onClick: () => pickFiles(true, (files) => accept(bench, files)),
      },
    ]);
    showReadouts(
      readouts,
      !summary
        ? []
        : [
            { label: "nodes", value: number(summary.nodes) },
            { label: "edges", value: number(summary.edges) },
            { label: "nodes with no edge", value: number(summary.degreeHistogram[0] ?? 0) },
            { label: "format", value: formatNames[summary.format] },
          ],
    );
    cleaning.textContent = summary ? cleaningText(summary) : error ? "" : "Reading…";
    showMessages(messages, [
      error && ["red", error.message],
      ...(summary?.notes ?? []).map((note): ["amber", string] => ["amber", note]),
    ]);
    correct.open ||= error !== undefined;
    // Keeping the controls as they are during a reading keeps the keyboard's focus.
    if (summary || error) showControls(choices, corrections(bench, source, summary));
  };
  return { element, show };
}
