// Attack results in words, for the reports of `attack` and `anonymize`.
import type { AttackDescription, AttackResult, Graphveil } from "../api/index.ts";
import { formatPercent, type Row } from "./report.ts";

/** Such as "88.8% named (blind guessing: <0.1%)". */
export function scoreText({ measure }: AttackDescription, { score, blind }: AttackResult): string {
  if (measure === "auc") return `AUC ${score.toFixed(2)} (blind guessing: ${blind.toFixed(2)})`;
  // Rounding must not turn a risk into none.
  const percent = (share: number) => (share > 0 && share < 0.0005 ? "<0.1%" : formatPercent(share));
  return `${percent(score)} ${measure} (blind guessing: ${percent(blind)})`;
}

/** One row for each of `residualRisks` that applies. */
export function riskRows(lab: Graphveil, results: AttackResult[]): Row[] {
  return lab.attacks().flatMap((attack): Row[] => {
    const result = results.find((one) => one.attack === attack.name);
    if (!result || result.inapplicable) return [];
    const rows: Row[] = [[attack.title, scoreText(attack, result)]];
    if (result.withoutDecoys) {
      const { score, worst } = result.withoutDecoys;
      const text = `${formatPercent(score)} guessed (at worst ${formatPercent(worst)})`;
      rows.push(["Homogeneity, decoys deleted", text]);
    }
    return rows;
  });
}
