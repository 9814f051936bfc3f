// The controls that choose the graph and its columns.
import { exampleOptions } from "../graphs/examples.ts";
import { type Opened, type OwnFiles, ownGraph } from "../graphs/own.ts";
import type { Button, Choice, Control } from "../ui/controls.ts";
import { pickFiles } from "../workbench/sections/open.ts";
import { none, own, type Settings } from "./settings.ts";

/** The chosen columns. A choice that this graph lacks gives way to the graph's own suggestion. */
export function columnsOf(settings: Settings, { network, sensitive, labels = [] }: Opened) {
  const pick = (chosen: string | undefined, suggested: string[]) => {
    if (chosen === none) return [];
    const column = network.attributes.find(({ name }) => name === chosen);
    return column ? [column.name] : suggested;
  };
  return {
    secret: pick(settings.secret, sensitive ? [sensitive] : []).at(0),
    labels: pick(settings.labels, labels),
  };
}

function columnControls(
  settings: Settings,
  opened: Opened,
  change: (changes: Partial<Settings>) => void,
): Choice[] {
  const columns = opened.network.attributes
    .map(({ name }) => name)
    .filter((name) => name !== opened.nameColumn);
  if (columns.length === 0) return [];
  const select = (label: string, key: string, value: string, names: string[]): Choice => ({
    kind: "select",
    label,
    value,
    options: [...new Set([none, ...names])].map((name) => [name, name === none ? "none" : name]),
    onChange: (chosen) => change({ [key]: chosen }),
  });
  const { secret = none, labels } = columnsOf(settings, opened);
  const suggested = opened.labels?.join(" and ") ?? none;
  return [
    select("Secret column", "secret", secret, columns),
    select("Labels", "labels", labels.join(" and ") || none, [suggested, ...columns]),
  ];
}

export function graphControls(
  settings: Settings,
  opened: Opened | undefined,
  change: (changes: Partial<Settings>) => void,
): Control[] {
  const choose = (graph: string) => change({ graph, secret: undefined, labels: undefined });
  const picker = (label: string, filesWith: (file: File) => OwnFiles): Button => ({
    kind: "button",
    label,
    icon: "plus",
    onClick: () =>
      pickFiles(false, ([file]) => {
        if (!file) return;
        ownGraph.files = filesWith(file);
        choose(own);
      }),
  });
  const { files } = ownGraph;
  const options = exampleOptions();
  if (files || settings.graph === own) options.push([own, files?.graph.name ?? "Your own"]);
  return [
    { kind: "select", label: "Graph", value: settings.graph, options, onChange: choose },
    ...(opened ? columnControls(settings, opened, change) : []),
    picker("Your graph", (graph) => ({ graph })),
    ...(files && settings.graph === own
      ? [picker("Node table", (nodes) => ({ ...files, nodes }))]
      : []),
  ];
}
