// The probe's records, which mirror gf_host.h. A keystroke may read thousands of texts.

/** @import { Phrase, Picture, Swap } from "../types.js" */

export const NONE = -1;
const MAX_VALUES = 8;

export const GLYPH_ERRORS = ["missing", "blank"];
export const COLLISIONS = ["overpainted", "touched", "overlapped", "maybe_overlapped"];
const SWAP_FIELDS = 8 + MAX_VALUES;
const TEXT_FIELDS = 21 + MAX_VALUES;
const ERROR_FIELDS = 9;
const [SCROLLING, TO_EDGE] = [1, 3];
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @typedef {{ next: Map<number, PhraseNode>, phrase?: Phrase }} PhraseNode */

/** @type {PhraseNode} */
const phrases = { next: new Map() }; // a tree, by key and then by each value
let phraseCount = 0;

/**
 * @param {number} key
 * @param {ArrayLike<number>} values
 * @param {number} [start]
 * @returns {Phrase}
 */
function phraseOf(key, values, start = 0) {
  let end = Math.min(values.length, start + MAX_VALUES);
  while (end > start && values[end - 1] === 0) end--;
  let node = branch(phrases, key);
  for (let at = start; at < end; at++) node = branch(node, values[at]);
  node.phrase ??= {
    key,
    id: phraseCount++,
    values: Array.from({ length: MAX_VALUES }, (_, at) => values[start + at] ?? 0),
  };
  return node.phrase;
}

/** @param {PhraseNode} node @param {number} value @returns {PhraseNode} */
function branch({ next }, value) {
  let node = next.get(value);
  if (!node) {
    node = { next: new Map() };
    next.set(value, node);
  }
  return node;
}

// One string, drawn into one box.
export class DrawnText {
  #string;

  /**
   * `string` may be the log's chars, which are decoded only if someone asks.
   * @param {ArrayLike<number>} fields
   * @param {string | Uint8Array} string
   * @param {number} [at]
   */
  constructor(fields, string, at = 0) {
    this.key = fields[at++];
    this.face = fields[at++];
    this.scrolls = fields[at] === SCROLLING;
    this.reachesEdge = fields[at++] === TO_EDGE; // it has no box but the rest of the screen
    this.w = fields[at++];
    this.h = fields[at++];
    this.needW = fields[at++];
    this.needH = fields[at++];
    this.lines = fields[at++];
    this.phrase = phraseOf(this.key, fields, at);
    at += MAX_VALUES;
    this.x = fields[at++];
    this.y = fields[at++];
    this.site = fields[at++];
    this.language = fields[at++];
    this.chars = fields[at++];
    this.firstShown = fields[at++];
    this.lastShown = fields[at++];
    this.ink = fields[at++];
    this.inkBottom = fields[at + 3];
    this.#string = string;
  }

  /**
   * For a string whose place on the screen is not known.
   * @param {number} key
   * @param {number} w
   * @param {number} h
   */
  static filling(key, w, h) {
    return Object.assign(new DrawnText(Array(TEXT_FIELDS).fill(0), ""), { key, w, h, ink: 1 });
  }

  /** What to draw round it. The rest of the screen would take in the texts below. */
  get outline() {
    const { x, y, w, h, phrase } = this;
    return { x, y, w, h: this.reachesEdge && this.needH ? Math.min(h, this.needH) : h, phrase };
  }

  get string() {
    const chars = this.#string;
    if (typeof chars === "string") return chars;
    return this.chars === NONE
      ? ""
      : decoder.decode(chars.subarray(this.chars, chars.indexOf(0, this.chars)));
  }

  /**
   * Equal for boxes of one size with text in one face. A scrolling box has no height to speak of.
   */
  get boxKey() {
    return (this.face * 4096 + this.w) * 4096 + (this.scrolls ? 4095 : this.h);
  }
}

/**
 * @param {ArrayBuffer} memory
 * @param {number} log
 * @param {number} rowBytes
 * @param {string[]} errorKinds
 * @returns {Omit<Picture, "read">}
 */
export function readPicture(memory, log, rowBytes, errorKinds) {
  const [, textCount, errorCount, charCount, , , textsAt, errorsAt, charsAt, rowsAt] =
    new Int32Array(memory, log, 10);
  const chars = new Uint8Array(memory, charsAt, charCount).slice();
  const fields = new Int32Array(memory, textsAt, textCount * TEXT_FIELDS);
  const texts = [];
  const probeErrors = [];
  for (let at = 0; at < textCount; at++) texts.push(new DrawnText(fields, chars, at * TEXT_FIELDS));
  for (let at = 0; at < errorCount; at++) {
    const [kind, text, site, detail] = new Int32Array(
      memory,
      errorsAt + 4 * ERROR_FIELDS * at,
      ERROR_FIELDS,
    );
    // The device's fonts are cut down to the strings anew when a translation is built.
    if (errorKinds[kind] !== "dropped")
      probeErrors.push({ kind: errorKinds[kind], text, site, detail });
  }
  return { rows: new Uint8Array(memory, rowsAt, rowBytes).slice(), texts, probeErrors };
}

/**
 * @param {ArrayBuffer} memory
 * @param {number} at
 * @param {number} count
 * @returns {Swap[]}
 */
export function readSwaps(memory, at, count) {
  const fields = new Int32Array(memory, at, count * SWAP_FIELDS);
  return Array.from({ length: count }, (_, index) => {
    const start = index * SWAP_FIELDS;
    const phrase = phraseOf(fields[start + 1], fields, start + 2);
    return { asked: fields[start], phrase, lastCall: fields[start + 3 + MAX_VALUES] };
  });
}

/** @param {ArrayBuffer} memory @param {number} at @param {Swap[]} swaps */
export function writeSwaps(memory, at, swaps) {
  const fields = new Int32Array(memory, at, swaps.length * SWAP_FIELDS).fill(0);
  for (const [index, { asked, phrase, lastCall }] of swaps.entries())
    fields.set([asked, phrase.key, ...phrase.values, 0, lastCall], index * SWAP_FIELDS);
}
