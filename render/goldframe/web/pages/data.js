// What bundle.py packed into the page, and bytes to and from text.

import { byId } from "./dom.js";

/** @typedef {(text: string) => Uint8Array<ArrayBuffer>} Decoder */

/** @returns {Promise<any>} */
export async function pageData() {
  const packed = new Blob([fromBase64(byId("page-data").textContent)]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {string} text */
export function fromBase64(text) {
  if ("fromBase64" in Uint8Array) return /** @type {Decoder} */ (Uint8Array.fromBase64)(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {Uint8Array} one @param {Uint8Array} other */
export function sameBytes(one, other) {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}

/** What Python has given to `zlib.compress()`, and then packed. @param {string} text */
export async function inflate(text) {
  const stream = new Blob([fromBase64(text)]).stream();
  const bytes = new Response(stream.pipeThrough(new DecompressionStream("deflate")));
  return new Uint8Array(await bytes.arrayBuffer());
}
