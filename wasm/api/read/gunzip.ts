// Unpacks gzip in steps, so that it can stop at the size limit.
import { Gunzip, Gzip } from "fflate";
import { joinBytes } from "../bytes.ts";
import { InputError } from "../error.ts";
import { limits } from "./types.ts";

const step = 32_768;

/** fflate checks no checksum when it unpacks, but writes one when it stores. */
function hasTrailer(parts: Uint8Array[], packed: Uint8Array): boolean {
  let trailer: Uint8Array = new Uint8Array();
  const store = new Gzip({ level: 0 }, (data) => {
    trailer = data.subarray(-8);
  });
  for (const part of parts) store.push(part);
  store.push(new Uint8Array(), true);
  return trailer.join() === packed.subarray(-8).join();
}

export function gunzip(packed: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  let memberStart = 0;
  let sound = true;
  const stream = new Gunzip((part) => {
    parts.push(part);
    size += part.length;
  });
  const endMember = (offset: number) => {
    sound &&= hasTrailer(parts.slice(memberStart), packed.subarray(0, offset));
    memberStart = parts.length;
  };
  stream.onmember = endMember;

  // The trailer states the size, but it is noise in a cut-off file, so the pace must bear it out.
  const stated = packed.subarray(-4).reduceRight((sum, byte) => sum * 256 + byte, 0);
  for (let at = 0; at < packed.length && sound; at += step) {
    try {
      stream.push(packed.subarray(at, at + step), at + step >= packed.length);
    } catch {
      sound = false;
    }
    const projected = (size / (at + step)) * packed.length;
    const hopeless = size > limits.bytes / 10 && projected > 4 * limits.bytes;
    if (hopeless || Math.max(size, Math.min(stated, projected)) > limits.bytes) {
      throw new InputError(`It unpacks to over ${limits.bytes / 1e6} MB, the limit.`);
    }
  }
  endMember(packed.length);
  if (!sound) throw new InputError("Its gzip data is cut off or damaged.");
  return joinBytes(parts);
}
