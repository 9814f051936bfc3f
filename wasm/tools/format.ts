// Formats every source file, or with --check only reports.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.ts";
import { runInToolchain } from "./toolchain.ts";

const check = process.argv.includes("--check");
const cppFiles = ["core", "wasm", "tests", "examples"].flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(cpp|h)$/.test(name))
    .map((name) => join(folder, name)),
);
runInToolchain(["clang-format", ...(check ? ["--dry-run", "--Werror"] : ["-i"]), ...cppFiles]);
run(["biome", "check", "--error-on-warnings", ...(check ? [] : ["--write"])]);
