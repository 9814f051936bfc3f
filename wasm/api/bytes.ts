export function joinBytes(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}

/** Collects text as UTF-8 a block at a time, since millions of small strings would cost far more. */
export class TextBuffer {
  #blocks: Uint8Array[] = [];
  #pending = "";

  add(text: string): void {
    this.#pending += text;
    if (this.#pending.length > 65_536) this.#flush();
  }

  bytes(): Uint8Array<ArrayBuffer> {
    this.#flush();
    return joinBytes(this.#blocks);
  }

  #flush(): void {
    this.#blocks.push(new TextEncoder().encode(this.#pending));
    this.#pending = "";
  }
}
