import { type Command, Option } from "commander";
import { load } from "../../api/index.ts";
import { histogramRows } from "../histogram.ts";
import { type GraphOptions, graphCommand, readNetwork } from "../input.ts";
import { parseNumber } from "../options.ts";
import { formatPercent, report } from "../report.ts";

const methods = ["tser", "random", "dl", "ba"] as const;

interface Options extends GraphOptions {
  method: (typeof methods)[number];
  theta: number;
  seed?: number;
}

export function addProject(program: Command): void {
  graphCommand(program, "project", "Delete edges to bound the triangles. The report is exact.")
    .addOption(new Option("--method <name>", "how to choose them").choices(methods).default("tser"))
    .requiredOption(
      "--theta <n>",
      "the most triangles that an edge (dl, ba: a node) may keep",
      parseNumber,
    )
    .option("--seed <n>", "makes random removal repeatable", parseNumber)
    .action(async (path: string, options: Options) => {
      const lab = await load();
      const { graph } = readNetwork(lab, path, options);
      const { method, theta, seed } = options;
      const projection = lab.project(graph, { method, theta }, seed);
      const { removed, triangles, retention, triangleHistogram } = projection;
      const data = { method, theta, removed, triangles, retention, triangleHistogram };
      report(options.json, data, () => [
        ["Method", method],
        ["Theta", theta],
        ["Edges removed", removed],
        ["Triangles kept", triangles],
        ["Retention", formatPercent(retention)],
        ...histogramRows("Edges, by their number of triangles:", triangleHistogram),
      ]);
    });
}
