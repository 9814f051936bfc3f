// It takes no seed, and standard output holds the release and nothing else about the graph.
import { type Command, Option } from "commander";
import { load, type Release, type ReleaseMethod } from "../../api/index.ts";
import { histogramRows } from "../histogram.ts";
import { type GraphOptions, graphCommand, readNetwork } from "../input.ts";
import { parseNumber } from "../options.ts";
import { formatNumber, type Row, report } from "../report.ts";

export const releaseMethods: ReleaseMethod[] = ["ladder", "tser-histogram", "tser-cumulative"];

interface Options extends GraphOptions {
  method: ReleaseMethod;
  epsilon: number;
  theta?: number;
}

function rowsOf(release: Release): Row[] {
  const { method, epsilon, theta, histogram, lower, upper } = release;
  const band = (bin: number) =>
    `  (${formatNumber(lower[bin] ?? 0)} to ${formatNumber(upper[bin] ?? 0)})`;
  const heading = "Edges, by their number of triangles";
  return [
    ["Method", method],
    ["Epsilon", epsilon],
    ["Theta", theta],
    ["Private", release.private ? "yes, for any one edge" : "no"],
    ...(method === "ladder"
      ? histogramRows(
          `${heading}, with 90% bands. Bin ${histogram.length - 1} counts that many or more:`,
          histogram,
          band,
        )
      : histogramRows(`${heading}:`, histogram)),
  ];
}

export function addRelease(program: Command): void {
  graphCommand(program, "release", "Publish a private histogram of the triangles on each edge.")
    .requiredOption("--epsilon <e>", "the privacy budget; smaller is more private", parseNumber)
    .option("--theta <n>", "the last bin; never choose it by looking at the graph", parseNumber)
    .addOption(
      new Option("--method <name>", "only the ladder is private")
        .choices(releaseMethods)
        .default("ladder"),
    )
    .action(async (path: string, options: Options) => {
      const lab = await load();
      const { method, epsilon, theta } = options;
      const release = lab.release(readNetwork(lab, path, options).graph, {
        method,
        epsilon,
        theta,
      });
      report(options.json, release, () => rowsOf(release));
      console.error(
        release.private
          ? "graphveil: Each release of one graph spends its epsilon again. Publish this one, not the best of several."
          : `graphveil: ${method} is not differentially private, as graphveil audit shows. Publish the default release instead.`,
      );
    });
}
