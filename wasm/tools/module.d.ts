/** The Emscripten module, whose entry points are in wasm/bindings/expose.cpp. */
export interface Module {
  functionNames(): string[];
  call(
    index: number,
    parameters: unknown[],
  ): { value?: unknown; refusal?: string; failure?: string };
  typescript(): string;
  stackSave(): number;
  stackRestore(stack: number): void;
}

/** The WebAssembly, gzipped and in base 64, so that one file serves Node, bundlers and file://. */
export const packedWasm: string;

export default function createCore(options: { wasmBinary: Uint8Array }): Promise<Module>;
