import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root: string = fileURLToPath(new URL("../..", import.meta.url));

export function stop(sentence: string): never {
  console.error(sentence);
  process.exit(1);
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Runs a command in the project's root, and stops if it fails. */
export function run(command: string[], variables: Record<string, string> = {}): void {
  const [program, ...rest] = command;
  const PATH = join(root, "node_modules/.bin") + delimiter + process.env.PATH;
  const { status, error } = spawnSync(program, rest, {
    cwd: root,
    // `npm pack` reads a script's standard output as its own, so tools report on standard error.
    stdio: ["ignore", 2, 2],
    env: { ...process.env, PATH, ...variables },
  });
  if (status !== 0) stop(`Failed: ${command.join(" ")}${error ? ` (${error.message})` : ""}`);
}
