// The API as the page sees it: the same functions, queued in one worker, each returning a promise.
import { proxy, wrap } from "comlink";
import { whileBusy } from "../ui/busy.ts";
import type { Call, Engine } from "./worker.ts";
import EngineWorker from "./worker.ts?worker&inline";

/** What a call rejects with after `cancelWork`. It needs no message to the user. */
export class Cancelled extends Error {}

function start() {
  const worker = new EngineWorker();
  const waiting = new Set<(error: Error) => void>();
  worker.onerror = () => {
    for (const reject of waiting) reject(new Error("This browser could not start the lab's core."));
  };
  return { worker, call: wrap<Call>(worker), waiting };
}

let current = start();

function call(name: keyof Engine, parameters: unknown[]): Promise<unknown> {
  const { call, waiting } = current;
  const sent = parameters.map((value) => (typeof value === "function" ? proxy(value) : value));
  return new Promise((resolve, reject) => {
    waiting.add(reject);
    call(name, ...sent)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject));
  });
}

/** Ends all work under way. Arguments are plain data held by the page, so nothing is lost. */
export function cancelWork(): void {
  if (current.waiting.size === 0) return;
  current.worker.terminate();
  for (const reject of current.waiting) reject(new Cancelled());
  current = start();
}

type Lab = {
  [Name in keyof Engine]: (
    ...parameters: Parameters<Engine[Name]>
  ) => Promise<Awaited<ReturnType<Engine[Name]>>>;
};

export const lab: Lab = new Proxy({} as Lab, {
  get:
    (_, name: keyof Engine) =>
    (...parameters: unknown[]) =>
      whileBusy(call(name, parameters)),
});
