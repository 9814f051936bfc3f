// A file's content, unpacked and checked to be UTF-8 text.
import { InputError } from "../error.ts";
import { gunzip } from "./gunzip.ts";
import { limits } from "./types.ts";

/** The core reads the bytes, and the JavaScript libraries the text. Neither has a byte-order mark. */
export interface Content {
  bytes: Uint8Array;
  text: string;
}

const startsWith = (bytes: Uint8Array, ...start: number[]) =>
  start.every((byte, at) => bytes[at] === byte);

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export function contentOf(data: Uint8Array | string): Content {
  if (data.length > limits.bytes)
    throw new InputError(`It is over ${limits.bytes / 1e6} MB, the limit.`);
  let bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  if (startsWith(bytes, 0x1f, 0x8b)) bytes = gunzip(bytes);
  if (startsWith(bytes, 0xef, 0xbb, 0xbf)) bytes = bytes.subarray(3);
  const text = new TextDecoder().decode(bytes);
  // Strict decoding is several times slower in Node, so it only settles a doubt.
  if (!text.includes("\0") && (!text.includes("\ufffd") || isUtf8(bytes))) return { bytes, text };
  throw new InputError(
    'It is not UTF-8 text. Unzip it if it is an archive, or save it as UTF-8 ("CSV UTF-8" in a spreadsheet).',
  );
}
