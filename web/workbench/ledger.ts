// The running total of ε. Releases of one graph add up, whichever file it was read from.
import { sum } from "d3";
import { counted, number } from "../ui/format.ts";
import type { Made, State } from "./state.ts";
import type { Summary } from "./worker/bench.ts";

/** Renaming, reordering and lone nodes leave this alone. Graphs that share it share a total, which errs safely. */
export const fingerprint = ({ degreeHistogram }: Summary) => degreeHistogram.slice(1).join();

const epsilonSpentOn = (made: Made) =>
  made.kind === "graph" ? made.release.options.epsilon : made.release.epsilon;

export function ledgerOf({ releases, spentBefore }: State, summary: Summary) {
  const own = releases.filter((made) => fingerprint(made.summary) === fingerprint(summary));
  const before = spentBefore.get(fingerprint(summary)) ?? 0;
  const total = before + sum(own, epsilonSpentOn);
  const uncovered = own.filter((made) => epsilonSpentOn(made) === undefined).length;
  const graphs = own.filter(({ kind }) => kind === "graph").length;
  const cautions = [
    total > 0 &&
      uncovered > 0 &&
      `The total of ε = ${number(total)} does not cover the ${counted(uncovered, "release")} made without differential privacy.`,
    graphs > 1 &&
      uncovered > 0 &&
      "Share one version of the graph only. An attacker who has two can line them up and undo the changes.",
  ].filter((caution) => caution !== false);
  return { before, total, cautions };
}
