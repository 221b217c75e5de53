// Undoes what py/sitebuild/xz.py and py/sitebuild/split/ did.

import { XzReadableStream } from "xz-decompress";
import { hasHash } from "./bytes.js";

/** @type {(...pieces: ArrayBuffer[]) => Promise<ArrayBuffer>} */
export function unpack(...pieces) {
  return new Response(new XzReadableStream(new Blob(pieces).stream())).arrayBuffer();
}

/**
 * Pyodide's WebAssembly as it is shipped. Each of its two parts has zeros where the other has bytes.
 * @type {(first: ArrayBuffer, rest: ArrayBuffer[], hash: string) => Promise<ArrayBuffer>}
 */
export async function unpackWhole(first, rest, hash) {
  const whole = new Uint8Array(await unpack(first));
  const others = new Uint8Array(await unpack(...rest));
  for (let at = 0; at < whole.length; at++) whole[at] |= others[at];
  if (!(await hasHash(whole.buffer, hash))) throw new Error("The two parts do not make Pyodide.");
  return whole.buffer;
}
