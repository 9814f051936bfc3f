import type { Command } from "commander";
import type { AttackDescription, AttackResult, Graphveil } from "../../api/index.ts";
import { type DefenceFlags, defenceOptions, withDefenceFlags } from "../defence.ts";
import { type GraphOptions, graphCommand, readNetwork } from "../input.ts";
import { parseNumber } from "../options.ts";
import { formatPercent, progressLine, type Row, report } from "../report.ts";
import { riskRows, scoreText } from "../risks.ts";

interface Options extends GraphOptions, DefenceFlags {
  attack?: string;
  defence?: string;
  secret?: string;
  overlap?: number;
  seeds?: number;
  accounts?: number;
  victims?: number;
  seed?: number;
}

const caveat = "A low score shows only that this attacker failed.";

function detailRows(description: AttackDescription, result: AttackResult): Row[] {
  if (result.inapplicable) return [`It does not apply. ${result.inapplicable}`];
  const { worst, planting, spotting, withoutFlagged, withoutDecoys } = result;
  return [
    ["Column", result.column],
    ["Targets", result.targets],
    ["Claimed", result.claimed],
    ["Correct", result.correct],
    ["Score", scoreText(description, result)],
    ["Worst for one target", worst === undefined ? undefined : formatPercent(worst)],
    [
      "Accounts",
      planting && `${planting.accounts.length}, ${planting.recovered ? "all" : "not all"} found`,
    ],
    ...(spotting?.clues ?? []).map(({ name, auc }): Row => [`AUC by ${name}`, auc.toFixed(3)]),
    ["Secrets guessed, suspects deleted", withoutFlagged && formatPercent(withoutFlagged.score)],
    ["Secrets guessed, decoys deleted", withoutDecoys && formatPercent(withoutDecoys.score)],
    "",
    caveat,
  ];
}

function attack(lab: Graphveil, path: string, options: Options): void {
  options.defence ??= options.k === undefined ? "shuffle" : "k-degree";
  const network = readNetwork(lab, path, options);
  const defence = defenceOptions(lab, options.defence, options);
  const { attack, secret, overlap, seeds, accounts, victims, seed, json } = options;
  const knowledge = { secret, overlap, seeds, accounts, victims };
  const progress = progressLine("Attacking");

  if (attack === undefined) {
    const anonymized = lab.anonymize(network, defence, seed, progressLine("Anonymising"));
    const risks = lab.residualRisks(network, anonymized, knowledge, seed, progress);
    report(json, { defence: options.defence, risks }, () => [
      `Every attack that applies, against ${options.defence}`,
      ...riskRows(lab, risks),
      "",
      caveat,
    ]);
    return;
  }

  const result = lab.attack(network, { attack, defence, ...knowledge }, seed, progress);
  const [description] = lab.attacks().filter(({ name }) => name === attack);
  const { candidates, matching, planting, spotting, ...figures } = result;
  const data = {
    ...figures,
    defence: options.defence,
    measure: description.measure,
    accounts: planting?.accounts.length,
    recovered: planting?.recovered,
    clues: spotting?.clues,
  };
  report(json, data, () => [
    `${description.title} against ${options.defence}`,
    `The attacker knows: ${description.knows}`,
    "",
    ...detailRows(description, result),
  ]);
}

export function addAttack(program: Command): void {
  const command = graphCommand(
    program,
    "attack",
    "Defend a graph, and measure the risk that is left.",
  )
    .option("--attack <name>", "one of the attacks below (default: all of them)")
    .option("--defence <name>", "one of the defences below (default: shuffle; with -k, k-degree)")
    .option("--seed <n>", "makes the run repeatable", parseNumber)
    .optionsGroup("Attacker:")
    .option("--secret <column>", "the published column to guess (homogeneity)")
    .option("--overlap <share>", "of the edges that it has (seeded; default: 0.9)", parseNumber)
    .option("--seeds <n>", "nodes that it knows (seeded; default: up to 50)", parseNumber)
    .option("--accounts <n>", "that it makes (planted; default: up to 12)", parseNumber)
    .option("--victims <n>", "that it befriends (planted; default: up to 50)", parseNumber);
  withDefenceFlags(command, (lab) => {
    const attacks = lab.attacks().map(({ name, knows }) => `  ${name.padEnd(19)} ${knows}`);
    command
      .addHelpText("after", ["", "Attacks, and what each knows:", ...attacks].join("\n"))
      .action((path: string, options: Options) => attack(lab, path, options));
  });
}
