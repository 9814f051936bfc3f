// Results as Markdown, and their place in docs/benchmarks.md.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, totalmem, type } from "node:os";
import { join } from "node:path";
import { root } from "../../wasm/tools/shell.ts";

export const notRun = "–";

export const figure = (value, digits = 3) =>
  value.toLocaleString("en-US", { maximumSignificantDigits: digits });

export const count = (value) => value.toLocaleString("en-US");
export const time = (result) => (result ? figure(result.ms) : notRun);
export const megabytes = (result) => (result?.bytes ? figure(result.bytes / 1e6) : notRun);

/** The first column is text and the rest are figures. A table without rows is left out. */
export function table(title, headings, rows) {
  if (rows.length === 0) return "";
  const widths = headings.map((_, at) =>
    Math.max(3, ...[headings, ...rows].map((row) => row[at].length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, at) => cell[at === 0 ? "padEnd" : "padStart"](widths[at])).join(" | ")} |\n`;
  const rule = widths.map((width, at) => "-".repeat(width - 1) + (at === 0 ? "-" : ":"));
  return `### ${title}\n\n${[headings, rule, ...rows].map(line).join("")}\n`;
}

export function hardware() {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  return `${cpus()[0].model.trim()}, ${cpus().length} cores, ${memory}, ${type()}, Node ${process.versions.node}`;
}

/** Replaces what stands between a part's two marks. */
export function writePart(part, markdown) {
  const path = join(root, "docs/benchmarks.md");
  const [start, end] = [`<!-- ${part} -->\n`, `<!-- end of ${part} -->`];
  const text = readFileSync(path, "utf8");
  const [before, after] = [text.slice(0, text.indexOf(start)), text.slice(text.indexOf(end))];
  writeFileSync(path, `${before}${start}\n${markdown}Measured on ${hardware()}.\n\n${after}`);
}
