// A PO file's bytes as text, as in strings/po_charset.py, and text as bytes.
//
// A byte that is not of the charset is kept as a lone surrogate, and written back as it was.

import { FileError } from "./error.js";

/** @import { Bytes } from "../types.js" */

export const CHARSET = /charset=([\w.:-]*)/i;
export const STRAY_BYTE = /([\udc80-\udcff])/u;
const HEADER = /^[ \t]*msgid(?:\s*"")+\s*msgstr((?:\s*"[^\r\n]*)+)/gm;
const MARKS = { "utf-8": [0xef, 0xbb, 0xbf], "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff] };
// gettext's names that browsers know by others.
/** @type {Record<string, string>} */
const LABELS = { cp874: "windows-874", cp932: "shift_jis", cp949: "euc-kr", cp950: "big5" };

/**
 * The one that a byte order mark names.
 * @param {Bytes} bytes
 */
export function markedEncoding(bytes) {
  return Object.entries(MARKS).find(([, mark]) => mark.every((b, at) => bytes[at] === b))?.[0];
}

/** @param {Bytes} bytes */
export function decodePo(bytes) {
  const encoding = markedEncoding(bytes) ?? declaredIn(bytes);
  if (encoding.startsWith("utf-16") && decoded(bytes, encoding) === null)
    throw new FileError(`it is not ${encoding.toUpperCase()}; save it as UTF-8`);
  return { encoding, text: decodedLoosely(bytes, encoding) };
}

/** @param {string} text @returns {Bytes} */
export function encodePo(text) {
  const pieces = text
    .split(STRAY_BYTE)
    .map((piece, at) =>
      at % 2 ? Uint8Array.of(piece.charCodeAt(0) & 0xff) : new TextEncoder().encode(piece),
    );
  return pieces.length > 1 ? Uint8Array.from(pieces.flatMap((piece) => [...piece])) : pieces[0];
}

/**
 * Null if it needs a letter that the charset lacks, or has only in several bytes.
 * @param {string} text
 * @param {string} encoding
 * @returns {Bytes | null}
 */
export function encodeAs(text, encoding) {
  if (encoding === "utf-8") return encodePo(text);
  if (encoding.startsWith("utf-16")) {
    const units = new DataView(new ArrayBuffer(2 * text.length));
    for (let at = 0; at < text.length; at++)
      units.setUint16(2 * at, text.charCodeAt(at), encoding.endsWith("le"));
    return new Uint8Array(units.buffer);
  }
  const every = [...Array(256).keys()];
  const bytes = new Map(every.map((byte) => [decodedLoosely(Uint8Array.of(byte), encoding), byte]));
  const encoded = [...text].map((letter) => bytes.get(letter) ?? -1);
  return encoded.includes(-1) ? null : Uint8Array.from(encoded);
}

/** @param {Bytes} bytes @param {string} encoding */
export function decodedLoosely(bytes, encoding) {
  const whole = decoded(bytes, encoding);
  if (whole !== null) return whole;
  let text = "";
  for (let at = 0; at < bytes.length; ) {
    const line = bytes.indexOf(10, at) + 1 || bytes.length;
    const end = [line, at + 1, at + 2, at + 3, at + 4].find(
      (each) => decoded(bytes.subarray(at, each), encoding) !== null,
    );
    text += end ? decoded(bytes.subarray(at, end), encoding) : strayByte(bytes[at]);
    at = end ?? at + 1;
  }
  return text;
}

/** @param {number} byte */
function strayByte(byte) {
  return String.fromCharCode(0xdc00 | byte);
}

/** @param {Bytes} bytes */
function declaredIn(bytes) {
  const raw = new TextDecoder("windows-1252").decode(bytes);
  const headers = [...raw.matchAll(HEADER)].map((found) => found[1]).join("");
  const charset = headers.replace(/"\s*"|\\\n/g, "").match(CHARSET)?.[1];
  if (!charset || /^(CHARSET|utf[-_]?8)$/i.test(charset)) return "utf-8";
  const encoding = knownAs(charset.toLowerCase());
  if (!/[^\0-\x7f]/.test(raw.replace(HEADER, "").replace(/^[ \t]*#.*/gm, "")))
    return encoding ?? "utf-8";
  if (!encoding && !/^utf-?(16|32)/i.test(charset))
    throw new FileError(`unknown charset ${charset}; save it as UTF-8`);
  if (!encoding || decoded(bytes, "utf-8") !== null)
    throw new FileError(`the header says ${charset}, but the file is UTF-8; write charset=UTF-8`);
  return encoding;
}

/** @param {string} charset @returns {string | null} */
function knownAs(charset) {
  const label = LABELS[charset] ?? charset;
  try {
    return new TextDecoder(label).encoding.startsWith("utf") ? null : label;
  } catch {
    return null;
  }
}

/**
 * Browsers take ASCII and some of ISO 8859 to mean Windows' charsets, which have more letters.
 * @param {Bytes} bytes
 * @param {string} encoding
 */
function decoded(bytes, encoding) {
  if (/ascii|^ansi_x3/.test(encoding) && bytes.some((byte) => byte > 127)) return null;
  try {
    const text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
    if (!/^(iso[-_]?8859|latin)/.test(encoding)) return text;
    return text.replace(/[^\0-\xff]/g, (letter, at) =>
      bytes[at] < 0xa0 ? String.fromCharCode(bytes[at]) : letter,
    );
  } catch {
    return null;
  }
}
