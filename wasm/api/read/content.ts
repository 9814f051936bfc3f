// A file's content, unpacked and checked to be UTF-8 text.
import { InputError } from "../error.ts";
import { gunzip } from "./gunzip.ts";
import { limits } from "./types.ts";

/** The core reads the bytes, and the JavaScript libraries the text. Neither has a byte-order mark. */
export interface Content {
  bytes: Uint8Array;
  /** The first and last few megabytes, which are all that a large edge list needs as text. */
  start: string;
  end: string;
  hasQuotes: boolean;
  text(): string;
}

const blockSize = 1 << 22;
const decoder = new TextDecoder();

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
  let [start, end, hasQuotes, checked] = ["", "", false, false];
  // Blocks overlap, so that the last is never a sliver.
  for (let done = 0; done < bytes.length; done += blockSize) {
    const from = Math.max(0, Math.min(done, bytes.length - blockSize));
    end = decoder.decode(bytes.subarray(from, from + blockSize));
    start ||= end;
    hasQuotes ||= end.includes('"');
    // Strict decoding is several times slower in Node, so it only settles a doubt.
    const doubtful = !checked && end.includes("\ufffd");
    if (end.includes("\0") || (doubtful && !isUtf8(bytes))) {
      throw new InputError(
        'It is not UTF-8 text. Unzip it if it is an archive, or save it as UTF-8 ("CSV UTF-8" in a spreadsheet).',
      );
    }
    checked ||= doubtful;
  }
  let whole = bytes.length <= blockSize ? start : undefined;
  const text = () => {
    whole ??= decoder.decode(bytes);
    return whole;
  };
  return { bytes, start, end, hasQuotes, text };
}
