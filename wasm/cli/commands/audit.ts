import { type Command, Option } from "commander";
import { type AuditedMethod, load } from "../../api/index.ts";
import { type GraphOptions, graphCommand, readNetwork } from "../input.ts";
import { parseNumber } from "../options.ts";
import { formatNumber, formatPercent, progressLine, report } from "../report.ts";
import { releaseMethods } from "./release.ts";

interface Options extends GraphOptions {
  method: AuditedMethod;
  epsilon: number;
  theta?: number;
  tries?: number;
  rounds?: number;
  seed?: number;
}

export function addAudit(program: Command): void {
  graphCommand(program, "audit", "Find the pair that a release hides worst, and attack it.")
    .addOption(
      new Option("--method <name>", "the release to test")
        .choices([...releaseMethods, "synthetic"])
        .default("ladder"),
    )
    .requiredOption("--epsilon <e>", "the privacy budget that it claims", parseNumber)
    .option("--theta <n>", "the bound for the TSER releases, or the last bin", parseNumber)
    .option("--tries <n>", "the most pairs to try (default: all, on a small graph)", parseNumber)
    .option("--rounds <n>", "guesses at the worst pair (default: 4000)", parseNumber)
    .option("--seed <n>", "makes the audit repeatable", parseNumber)
    .action(async (path: string, options: Options) => {
      const lab = await load();
      const { graph, names } = readNetwork(lab, path, options);
      const { method, epsilon, theta, tries, rounds, seed } = options;
      const audit = lab.audit(
        graph,
        { method, epsilon, theta, tries, rounds },
        seed,
        progressLine("Auditing"),
      );
      const worstPair = [names[audit.worstPair.u], names[audit.worstPair.v]];
      const certainty =
        audit.rounds === 0
          ? "exact"
          : `standard error ${formatPercent(audit.standardError)}, ${formatNumber(audit.rounds)} rounds`;
      report(options.json, { ...audit, worstPair }, () => [
        ["Method", method],
        ["Epsilon", epsilon],
        ["Theta", theta],
        [
          "Pairs tried",
          `${formatNumber(audit.pairsTried)} (${audit.exhaustive ? "covers every pair" : "a guided search"})`,
        ],
        ["Pairs over the bound", audit.pairsOverBound],
        ["Worst pair", `${worstPair.join(" – ")} (${audit.joinedInGraph ? "an" : "not an"} edge)`],
        ["It moves the statistic by", audit.movement],
        ["Claimed bound", audit.claimedBound],
        ["Real epsilon, at least", audit.realEpsilon],
        ["Best attacker's success", `${formatPercent(audit.attackerSuccess)} (${certainty})`],
        ["Epsilon allows", formatPercent(audit.allowedSuccess)],
        "",
        audit.violated
          ? "The privacy claim fails on this graph."
          : "No violation was found. Passing an audit is no proof.",
        "This report is exact about the graph. Do not publish it.",
      ]);
    });
}
