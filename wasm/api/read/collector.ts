// Gathers the nodes, attributes and edges that the XML, JSON and matrix readers come across.
import type { Core } from "#core-types";
import { InputError } from "../error.ts";
import { quote } from "./rows.ts";
import { type Found, limits, requireRoom } from "./types.ts";

export class Collector {
  directed = false;
  readonly ignored = new Set<string>();
  /** Attributes' values for the nodes that give none. */
  readonly defaults = new Map<string, string>();
  readonly #nodes = new Map<string, number>();
  /** Where an edge first named each node that has not been declared yet. */
  readonly #undeclared = new Map<string, string>();
  readonly #columns = new Map<string, string[]>();
  #ends = new Uint32Array(1024);
  #endCount = 0;
  readonly #place: () => string;

  /** `place` says where the reader is, as in "Line 7". */
  constructor(place: () => string) {
    this.#place = place;
  }

  refuse(cause: string): never {
    throw new InputError(`${this.#place()}: ${cause}`);
  }

  has(name: string): boolean {
    return this.#nodes.has(name);
  }

  declare(name: string | undefined): number {
    if (!name) this.refuse("a node has no id.");
    const known = this.#nodes.get(name);
    if (known === undefined) return this.#add(name);
    if (!this.#undeclared.delete(name)) this.refuse(`an earlier node has the id ${quote(name)}.`);
    return known;
  }

  /** The node at an edge's end, which may be declared later. */
  end(name: string | undefined): number {
    if (!name) this.refuse("an edge lacks its source or its target.");
    const known = this.#nodes.get(name);
    if (known !== undefined) return known;
    this.#undeclared.set(name, this.#place());
    return this.#add(name);
  }

  join(source: number, target: number): void {
    if (this.#endCount === 2 * limits.edges)
      this.refuse(`there are over ${limits.edges} edges, the limit.`);
    if (this.#endCount === this.#ends.length) {
      const longer = new Uint32Array(2 * this.#endCount);
      longer.set(this.#ends);
      this.#ends = longer;
    }
    this.#ends[this.#endCount++] = source;
    this.#ends[this.#endCount++] = target;
  }

  set(node: number, column: string, value: string): void {
    const texts = this.#columns.get(column) ?? [];
    requireRoom(this.#nodes.size, this.#columns.set(column, texts).size);
    texts[node] = value;
  }

  finish(core: Core): Found {
    // A file may leave out its nodes altogether, but not some of them.
    if (this.#undeclared.size < this.#nodes.size) {
      for (const [name, place] of this.#undeclared) {
        throw new InputError(`${place}: no node has the id ${quote(name)}.`);
      }
    }
    const names = [...this.#nodes.keys()];
    const columns = [...new Set([...this.#columns.keys(), ...this.defaults.keys()])];
    requireRoom(names.length, columns.length);
    const attributes = columns.map((column) => {
      const texts = this.#columns.get(column) ?? [];
      const standard = this.defaults.get(column) ?? "";
      return core.makeAttribute(
        column,
        names.map((_, node) => texts[node] ?? standard),
      );
    });
    const { network, cleaning } = core.simplify(
      names.length,
      this.#ends.subarray(0, this.#endCount),
    );
    const ignored = [...this.ignored].slice(0, 20);
    return {
      network: { graph: network.graph, names, attributes },
      cleaning,
      directed: this.directed,
      ignored,
    };
  }

  #add(name: string): number {
    if (this.#nodes.size === limits.nodes)
      this.refuse(`there are over ${limits.nodes} nodes, the limit.`);
    return this.#nodes.set(name, this.#nodes.size).size - 1;
  }
}
