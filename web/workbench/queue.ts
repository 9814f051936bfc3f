// The page asks for what it would like to show, and gets what is ready. The rest is worked out one
// piece at a time, in the order asked, so a changed setting drops whatever it made stale.
import { Cancelled, cancelWork } from "../engine/lab.ts";
import { button } from "../ui/controls.ts";
import { fill, h } from "../ui/dom.ts";
import { runJob } from "../ui/job.ts";

type OnProgress = (done: number) => void;

export interface Outcome<Value> {
  value?: Value;
  error?: Error;
}

interface Task {
  key: string;
  label: string;
  run(onProgress: OnProgress): Promise<unknown>;
}

export class Queue {
  readonly element = h("div", { class: "bench-status" });
  readonly #outcomes = new Map<string, Outcome<unknown>>();
  readonly #describe: () => void;
  readonly #onCancel: () => void;
  #missing = new Map<string, Task>();
  #running = false;
  #abandoned = false;

  /** `describe` shows the page, calling `want` as it goes. */
  constructor(describe: () => void, onCancel: () => void) {
    this.#describe = describe;
    this.#onCancel = onCancel;
  }

  want<Value>(
    parts: unknown[],
    label: string,
    run: (onProgress: OnProgress) => Promise<Value>,
  ): Outcome<Value> {
    const key = JSON.stringify(parts);
    const outcome = this.#outcomes.get(key);
    if (!outcome) this.#missing.set(key, { key, label, run });
    return (outcome ?? {}) as Outcome<Value>;
  }

  /** Drops every result and ends the piece under way, for another graph. */
  forget(): void {
    this.#outcomes.clear();
    this.#abandoned = true;
    cancelWork();
  }

  refresh(): void {
    this.#show();
    if (!this.#running) this.#work();
  }

  #show(): void {
    this.#missing = new Map();
    this.#describe();
  }

  async #work(): Promise<void> {
    fill(this.element);
    if (this.#missing.size === 0) return;
    this.#running = true;
    const finished = await runJob(this.element, "Working", async (onProgress) => {
      for (let done = 0; this.#missing.size > 0; done++) {
        const [[, task]] = this.#missing;
        this.#abandoned = false;
        const total = done + this.#missing.size;
        const status = this.element.querySelector("[role=status]");
        if (status && status.textContent !== task.label) status.textContent = task.label;
        onProgress(done / total);
        try {
          this.#outcomes.set(task.key, {
            value: await task.run((part) => onProgress((done + part) / total)),
          });
        } catch (error) {
          if (!(error instanceof Cancelled))
            this.#outcomes.set(task.key, { error: error as Error });
          else if (!this.#abandoned) return false;
        }
        this.#show();
      }
      return true;
    });
    this.#running = false;
    if (finished !== false) return;
    this.#onCancel();
    this.#show();
    if (this.#missing.size === 0) return;
    const resume = button({ label: "Continue", icon: "play", onClick: () => this.refresh() });
    fill(
      this.element,
      h("div", { class: "job" }, h("span", { role: "status" }, "Stopped"), resume),
    );
  }
}
