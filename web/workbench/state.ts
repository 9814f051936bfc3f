// What the user has chosen, and the request that follows from it. None of it is ever stored.
import type {
  AttackDescription,
  DefenceDescription,
  DefenceOptions,
  DefenceParameter,
  Release,
} from "../../wasm/api/index.ts";
import { epsilonStops } from "../ui/controls.ts";
import type { Queue } from "./queue.ts";
import type { ErrorPreview, GraphRelease, Source, Summary } from "./worker/bench.ts";

export type Role = "omit" | "identifier" | "labels" | "sensitive" | "keep";

export type Made = { number: number; file: string; summary: Summary; date: Date } & (
  | { kind: "graph"; defence: DefenceDescription; release: GraphRelease }
  | { kind: "statistics"; release: Release; error: ErrorPreview }
);

export interface State {
  source?: Source;
  roles: Map<string, Role>;
  attack: string;
  purpose: "graph" | "statistics";
  /** Left out, the method follows from the roles. */
  method?: string;
  /** By parameter name. */
  settings: Record<string, number>;
  /** The parameter last moved, which the curve sweeps. */
  swept?: string;
  /** The release being made. */
  ordered?: { number: number; make(onProgress: (done: number) => void): Promise<void> };
  /** Of every graph opened so far, so that opening another loses no key. */
  releases: Made[];
  /** The ε that the user says was spent before this visit, by graph. */
  spentBefore: Map<string, number>;
}

export interface Bench {
  state: State;
  queue: Queue;
  change(changes: Partial<State>): void;
}

/** The bench once a graph has been read. */
export interface Loaded extends Bench {
  source: Source;
  summary: Summary;
  defences: DefenceDescription[];
  attacks: AttackDescription[];
}

export const attacksToRun = (bench: Loaded) =>
  bench.summary.thorough ? bench.attacks : bench.attacks.slice(0, 2);

export const columnsWith = ({ state, summary }: Loaded, ...roles: Role[]): string[] =>
  summary.columns
    .map(({ name }) => name)
    .filter((name) => roles.includes(state.roles.get(name) ?? "omit"));

export const takes = ({ parameters }: DefenceDescription, name: string) =>
  parameters.some((parameter) => parameter.name === name);

/** The user's choice, or else the first defence that can publish the columns that they chose. */
function chosenDefence(bench: Loaded): DefenceDescription {
  const { defences, state } = bench;
  const needed = (["labels", "sensitive"] as const).filter(
    (role) => columnsWith(bench, role).length > 0,
  );
  return (
    defences.find(({ name }) => name === state.method) ??
    defences.find((defence) => needed.every((role) => takes(defence, role))) ??
    defences[0]
  );
}

/** The graph with its names removed and nothing else done. */
export const undefended = (bench: Loaded): DefenceOptions => ({
  method: "shuffle",
  keep: columnsWith(bench, "labels", "sensitive", "keep"),
});

export interface Dial {
  parameter: DefenceParameter;
  stops: number[];
  value: number;
}

/** The defence's numbers, each with the values that this graph allows. */
export function dialsOf(bench: Loaded, { parameters }: DefenceDescription): Dial[] {
  const { state, summary } = bench;
  const sensitive = summary.columns.find(({ name }) => name === columnsWith(bench, "sensitive")[0]);
  return parameters
    .filter(
      ({ kind, name }) => (kind === "whole" || kind === "real") && (name !== "l" || sensitive),
    )
    .map((parameter) => {
      const { name, kind, standard = 1, least = 0, most = Infinity } = parameter;
      const shares = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.75, 1];
      const usual =
        kind === "whole"
          ? [2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100]
          : name === "epsilon"
            ? epsilonStops
            : shares;
      const possible =
        kind === "real" ? most : name === "l" ? (sensitive?.largestDiversity ?? 0) : summary.nodes;
      // An impossible first stop stays, so that the core can say why.
      const stops = usual
        .filter((stop) => stop >= least)
        .filter((stop, at) => at === 0 || stop <= Math.min(most, possible));
      return {
        parameter,
        stops,
        value: Math.min(state.settings[name] ?? standard, Math.max(...stops)),
      };
    });
}

export interface Plan {
  defence: DefenceDescription;
  options: DefenceOptions;
  /** Chosen columns that this defence cannot publish. */
  withheld: string[];
  /** A role that the defence needs and no column has. */
  lacking?: DefenceParameter;
}

export function planOf(bench: Loaded): Plan {
  const defence = chosenDefence(bench);
  const options: DefenceOptions = { method: defence.name };
  const withheld: string[] = [];
  for (const role of ["labels", "sensitive", "keep"] as const) {
    const columns = columnsWith(bench, role);
    if (!takes(defence, role)) withheld.push(...columns);
    else if (columns.length > 0)
      Object.assign(options, { [role]: role === "sensitive" ? columns[0] : columns });
  }
  for (const { parameter, value } of dialsOf(bench, defence))
    Object.assign(options, { [parameter.name]: value });
  const lacking = defence.parameters.find(({ name, required }) => required && !(name in options));
  return { defence, options, withheld, lacking };
}

export const epsilonOf = ({ settings }: State) => settings.epsilon ?? 1;

/** At most seven evenly spread stops, and the current value. */
export function sweepOf(stops: number[], value: number): number[] {
  const stride = Math.ceil(stops.length / 7);
  return [...new Set([...stops.filter((_, at) => at % stride === 0), value])].sort((a, b) => a - b);
}
