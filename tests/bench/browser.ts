// The built page in Chromium, and its worker as a runner.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { root } from "../../wasm/tools/shell.ts";
import { chromiumOptions, installBrowsers } from "../browser/browsers.ts";
import { repeatFor } from "./runners.ts";

export const site = pathToFileURL(join(root, "dist/site/index.html")).href;

const comlink = createRequire(import.meta.url).resolve("comlink");
const timing = readFileSync(new URL("timing.mjs", import.meta.url), "utf8").replace("export ", "");

/** `settled()` gives the time at which the page was next idle and drawn. */
const probes = `
  ${timing}
  window.timed = timed;
  window.__name = (named) => named; // tsx wraps the functions that are sent to the page in this
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      window.engine = this;
    }
  };
  window.settled = async () => {
    const pause = (wait) => new Promise((resolve) => wait(resolve));
    do await pause(setTimeout); while (document.body?.dataset.busy !== "false");
    await pause(requestAnimationFrame);
    await pause(setTimeout);
    return performance.now();
  };`;

/** Runs `use(page, browser)` in a fresh browser, with nothing cached or compiled. */
export async function withPage(use) {
  installBrowsers();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(probes);
    return await use(page, browser);
  } finally {
    await browser.close();
  }
}

/** The peak memory of the process that holds the page and its worker. Only Linux tells. */
async function peakBytes(browser) {
  if (!existsSync("/proc/self/status")) return undefined;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type, id }) => type === "renderer" && existsSync(`/proc/${id}`))
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1] * 1024);
  return Math.max(...peaks);
}

/**
 * Sends each job to the page's own worker, as the page does, so copying in and out is timed too.
 * The first reply is for reading the input.
 */
export function inPage(input, jobs, nodesPath) {
  return withPage(async (page, browser) => {
    await page.goto(site);
    await page.evaluate(readFileSync(comlink, "utf8"));
    await page.evaluate(async () => {
      await settled();
      document.body.innerHTML = '<input type="file" multiple>';
    });
    await page.setInputFiles("input", nodesPath ? [input.path, nodesPath] : input.path);
    const ms = await page.evaluate(async () => {
      window.call = Comlink.wrap(engine);
      const start = performance.now();
      const [file, nodes] = await Promise.all(
        [...document.querySelector("input").files].map(async (chosen) => ({
          name: chosen.name,
          data: new Uint8Array(await chosen.arrayBuffer()),
        })),
      );
      const { network } = await call("read", file, { nodes });
      window.input = { $network: network, $graph: network.graph };
      return performance.now() - start;
    });
    const results = [{ ms, bytes: await peakBytes(browser) }];
    for (const job of jobs) {
      const ms = await page.evaluate(
        async ([job, repeatFor]) => {
          const parameters = job.arguments.map((value) => input[value] ?? value);
          return (await timed(() => call(job.call, ...parameters), repeatFor)).ms;
        },
        [job, repeatFor],
      );
      results.push({ ms, bytes: await peakBytes(browser) });
    }
    return results;
  });
}
