// The C++ toolchain of environment.yml. It lives outside the checkout, because a git install
// builds in a temporary clone.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { findProgram, root, run, stop } from "./shell.ts";

/** The command prefix that runs a program in a conda environment, which is made on first use. */
export function environment(name: string, file: string): string[] {
  const manager =
    findProgram("micromamba", "mamba", "conda") ??
    process.env.MAMBA_EXE ??
    process.env.CONDA_EXE ??
    stop(
      "Graphveil builds with micromamba, mamba or conda: install one (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html) and try again.",
    );
  const recipe = join(root, file);
  const hash = createHash("sha256").update(readFileSync(recipe)).digest("hex").slice(0, 12);
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const prefix = join(cache, "graphveil", `${name}-${hash}`);
  const complete = join(prefix, ".complete");
  if (!existsSync(complete)) {
    console.error(`Installing ${file} into ${prefix}. This happens once.`);
    rmSync(prefix, { recursive: true, force: true });
    run([manager, "env", "create", "--yes", "--quiet", "--prefix", prefix, "--file", recipe]);
    writeFileSync(complete, "");
  }
  const unbuffered = basename(manager) === "conda" ? ["--no-capture-output"] : [];
  return [manager, "run", ...unbuffered, "--prefix", prefix];
}

export function runInToolchain(command: string[]): void {
  // This Emscripten cannot link at -O2 or above with the older Binaryen that comes with it.
  const binaryen = join(root, "node_modules/binaryen");
  run([...environment("toolchain", "environment.yml"), ...command], { EM_BINARYEN_ROOT: binaryen });
}

const native = ["cmake", "-DCMAKE_CXX_COMPILER=clang++"];
const configurations = {
  wasm: ["emcmake", "cmake"],
  native,
  sanitized: [...native, "-DGRAPHVEIL_SANITIZE=ON", "-DCMAKE_BUILD_TYPE=None"],
};

/** Builds `targets`, or everything, in build/<configuration>, and returns that folder. */
export function buildCpp(configuration: keyof typeof configurations, ...targets: string[]): string {
  const folder = join(root, "build", configuration);
  const stamp = join(folder, "toolchain.txt");
  const toolchain = environment("toolchain", "environment.yml").join(" ") + root;
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== toolchain) {
    rmSync(folder, { recursive: true, force: true });
    const quiet = "--log-level=WARNING";
    runInToolchain([...configurations[configuration], "-G", "Ninja", quiet, "-B", folder]);
    writeFileSync(stamp, toolchain);
  }
  runInToolchain(["cmake", "--build", folder, ...targets.flatMap((name) => ["--target", name])]);
  return folder;
}
