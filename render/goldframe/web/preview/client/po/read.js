// Reads a PO file as strings/po.py does, and notes where each part stands, for patch.js.

import { decodedLoosely, decodePo, STRAY_BYTE } from "./charset.js";
import { FileError } from "./error.js";
import { tokensOf } from "./tokens.js";

/** @import { Bytes, Entry, Message, Po, Token } from "../types.js" */

/**
 * The keyword that is being read, and its pieces: text, or runs of bytes.
 * @typedef {object} PendingString
 * @property {string} keyword
 * @property {boolean} isLive
 * @property {number} start
 * @property {number | null} end
 * @property {(string | number[])[]} pieces
 */

/** @type {Record<string, string>} */
const ESCAPED = {
  n: "\n",
  t: "\t",
  r: "\r",
  a: "\x07",
  b: "\b",
  f: "\f",
  v: "\v",
  "\\": "\\",
  '"': '"',
};

class ParseError extends Error {
  /** @param {number} at @param {string} cause */
  constructor(at, cause) {
    super(cause);
    this.at = at;
  }
}

/**
 * Throws FileError.
 * @param {Bytes} bytes
 * @returns {Po}
 */
export function readPo(bytes) {
  /** @type {Po} */
  const po = {
    bytes,
    ...decodePo(bytes),
    header: null,
    entries: [],
    obsolete: [],
    strings: [],
    repairs: [],
  };
  try {
    readRuns(po, runsOf(po));
    sortOut(po);
    return po;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const line = po.text.slice(0, error.at).split(/\r*\n|\r/).length;
    throw new FileError(`line ${line}: ${error.message}`);
  }
}

/** @param {Po} po @param {string} name */
export function headerField(po, name) {
  const field = new RegExp(`(?:^|\n)${name}:([^\n]*)`, "i");
  return po.header?.forms[0].match(field)?.[1].trim() ?? null;
}

/**
 * gettext lets entries share a key if their msgids differ. The one with today's is taken.
 * @param {Po | null} po
 * @param {Message[]} messages
 * @returns {Map<string | null, Entry>}
 */
export function entriesByKey(po, messages) {
  /** @type {Map<string | null, string>} */
  const english = new Map(messages.map(({ key, source }) => [key, source[0]]));
  const entries = new Map();
  for (const entry of po?.entries ?? []) {
    if (!entries.has(entry.key) || entry.source[0] === english.get(entry.key))
      entries.set(entry.key, entry);
  }
  return entries;
}

/**
 * Each is all comments, or all live, obsolete or previous. No entry spans two.
 * @param {Po} po
 */
function runsOf(po) {
  /** @type {Token[][]} */
  const runs = [];
  for (const token of tokensOf(po.text)) {
    const { kind, text, start, end } = token;
    if (text.includes("\0")) throw new ParseError(start, "a NUL byte; save the file as UTF-8");
    if (kind === "comment" && /^\\\n[ \t\r]*(msg|#[,!~|])/.test(po.text.slice(end - 1, end + 200)))
      po.repairs.push([[end, end], " "]);
    const run = runs.at(-1);
    if (kind === "oddSpace") po.repairs.push([[start, end], " "]);
    else if (run && standing(run[0]) === standing(token)) run.push(token);
    else runs.push([token]);
  }
  return runs;
}

/** @param {Token} token */
function standing({ kind, obsolete, previous }) {
  return kind === "comment" ? kind : `${obsolete} ${previous}`;
}

/** @param {Po} po @param {Token[][]} runs */
function readRuns(po, runs) {
  let entry = emptyEntry();
  for (const [at, run] of runs.entries()) {
    const { kind, obsolete, previous } = run[0];
    if (kind === "comment") {
      for (const comment of run) takeComment(entry, comment);
      continue;
    }
    const lines = run.map(({ mark }) => mark);
    try {
      if (previous) {
        new Parser(po, emptyEntry()).readPrevious(run, runs[at + 1]?.[0]);
        entry.previousSpans.push([run[0].mark, run[run.length - 1].end]);
        for (const line of lines) entry.lines.push(line);
        continue;
      }
      for (const each of new Parser(po, entry).read(run))
        (obsolete ? po.obsolete : po.entries).push(each);
    } catch (error) {
      if (!(error instanceof ParseError && (obsolete || previous))) throw error;
      commentOut(po, obsolete ? [...entry.lines, ...lines] : lines);
      if (!obsolete) continue;
    }
    entry = emptyEntry();
  }
}

/**
 * An obsolete entry's flags go with it, or they would become the next entry's.
 * @param {Po} po
 * @param {number[]} lines
 */
function commentOut(po, lines) {
  for (const at of new Set(lines)) po.repairs.push([[at, at], "# "]);
}

/** @returns {Entry} */
function emptyEntry() {
  return {
    key: null,
    source: [],
    forms: [],
    flags: [],
    fuzzy: false,
    start: 0,
    lines: [],
    flagSpans: [],
    previousSpans: [],
    sourceSpan: [0, 0],
    formsSpan: [0, 0],
  };
}

/** @param {Entry} entry @param {Token} comment */
function takeComment(entry, { text, start, end }) {
  if (!/^#[,!]/.test(text)) return;
  entry.flags.push(...(text.slice(2).match(/[^\s,]+/g) ?? []));
  entry.fuzzy = entry.flags.includes("fuzzy");
  entry.flagSpans.push([start, end]);
  entry.lines.push(start);
}

/**
 * Sets the header apart, and looks for duplicates.
 * @param {Po} po
 */
function sortOut(po) {
  const seen = new Set();
  /** @param {Entry} entry */
  const isNew = ({ key, source }) => seen.size < seen.add(JSON.stringify([key, source[0]])).size;
  const second = po.entries.find((entry) => !isNew(entry));
  if (second) {
    const name = second.key ?? (second.source[0] || "the header");
    throw new ParseError(second.start, `duplicate of ${name}`);
  }
  for (const entry of po.obsolete) if (!isNew(entry)) commentOut(po, entry.lines);
  po.header = po.entries.find(isHeader) ?? null;
  po.entries = po.entries.filter((entry) => entry !== po.header);
}

/** @param {Entry} entry */
function isHeader({ key, source }) {
  return key === null && source[0] === "";
}

// Reads one run.
class Parser {
  #po;
  /** @type {Entry[]} */
  #entries = [];
  #entry;
  /** @type {PendingString | null} */
  #string = null;

  /** @param {Po} po @param {Entry} first */
  constructor(po, first) {
    this.#po = po;
    this.#entry = first;
  }

  /** @param {Token[]} run */
  read(run) {
    for (const token of run) {
      if (token.kind === "keyword") this.#begin(token);
      else if (token.kind === "string" && this.#string) this.#literal(token, this.#string);
      else throw new ParseError(token.start, diagnosis(token));
      if (token.obsolete) this.#entry.lines.push(token.mark);
    }
    this.#endString();
    this.#endEntry();
    return this.#entries;
  }

  /**
   * It is an entry without its msgstr, directly before the entry that it belongs to.
   * @param {Token[]} run
   * @param {Token | undefined} following
   */
  readPrevious(run, following) {
    const last = run[run.length - 1];
    const keyword = run.some(({ text }) => text === "msgid_plural") ? "msgstr[0]" : "msgstr";
    const ending = [
      { ...last, kind: "keyword", text: keyword },
      { ...last, kind: "string", text: '""' },
    ];
    const isOne = this.read([...run, ...ending]).length === 1;
    if (!(isOne && following && standing(following) === standing({ ...last, previous: false })))
      throw new ParseError(last.start, "it must come directly before its entry");
  }

  /** @param {Token} token */
  #begin(token) {
    this.#endString();
    const keyword = token.text.replace(/\s*\[\s*0*(\d+)\s*/, "[$1");
    if (["msgctxt", "msgid"].includes(keyword) && this.#entry.source.length) this.#endEntry();
    const expected = this.#expected();
    if (!expected.includes(keyword))
      throw new ParseError(token.start, `expected ${expected.join(" or ")}, not ${keyword}`);
    if (this.#entry.key === null && !this.#entry.source.length) this.#entry.start = token.start;
    const isLive = !(token.obsolete || token.previous);
    this.#string = { keyword, isLive, start: token.start, end: null, pieces: [] };
  }

  #expected() {
    const { key, source, forms } = this.#entry;
    if (!source.length) return key === null ? ["msgctxt", "msgid"] : ["msgid"];
    if (source.length === 2) return [`msgstr[${forms.length}]`];
    return forms.length ? ["msgctxt", "msgid"] : ["msgstr", "msgid_plural"];
  }

  /** @param {Token} token @param {PendingString} string */
  #literal({ text, start, end }, string) {
    if (STRAY_BYTE.test(text) && !isHeader(this.#entry))
      throw new ParseError(start, `it is not ${this.#po.encoding.toUpperCase()}; save it as UTF-8`);
    const { pieces } = string;
    let [isCut, kept] = [false, ""];
    for (const [whole, octal, hex, letter] of text
      .slice(1, -1)
      .matchAll(/\\(?:([0-7]{1,3})|x([\dA-Fa-f]+)|(.))|[^\\]+/gs)) {
      if (letter && !(letter in ESCAPED))
        throw new ParseError(start, `bad escape ${whole}; write a backslash as \\\\`);
      const byte = octal ? parseInt(octal, 8) & 0xff : hex && parseInt(hex.slice(-2), 16);
      isCut ||= byte === 0; // as in gettext, \0 ends a quoted piece
      kept += isCut ? whole : byte === 4 ? "" : whole.replaceAll("\x04", "");
      if (isCut) continue;
      const last = pieces.at(-1);
      if (!byte) pieces.push(letter ? ESCAPED[letter] : whole);
      else if (Array.isArray(last)) last.push(byte);
      else pieces.push([byte]);
    }
    if (`"${kept}"` !== text) this.#po.repairs.push([[start, end], `"${kept}"`]);
    string.end = end;
  }

  #endString() {
    if (!this.#string) return;
    const [{ keyword, isLive, start, end, pieces }, entry] = [this.#string, this.#entry];
    if (end === null) throw new ParseError(start, `${keyword} has no string after it`);
    const encoding = this.#po.encoding.startsWith("utf") ? "utf-8" : this.#po.encoding;
    const text = pieces
      .map((p) => (Array.isArray(p) ? decodedLoosely(Uint8Array.from(p), encoding) : p))
      .join("");
    if (isLive && STRAY_BYTE.test(text) && !isHeader(entry))
      throw new ParseError(start, "the escapes in this string are not letters");
    if (isLive) {
      const hasBytes = pieces.some(Array.isArray);
      this.#po.strings.push({ keyword, span: [start, end], text, hasBytes });
    }
    if (keyword === "msgctxt") {
      entry.key = text;
    } else {
      const part = keyword.startsWith("msgstr") ? "forms" : "source";
      entry[`${part}Span`] = [entry[part].length ? entry[`${part}Span`][0] : start, end];
      entry[part].push(text);
    }
    this.#string = null;
  }

  #endEntry() {
    const { start, source, forms } = this.#entry;
    if (!forms.length)
      throw new ParseError(start, `this entry has no ${source.length ? "msgstr" : "msgid"}`);
    this.#entries.push(this.#entry);
    this.#entry = emptyEntry();
  }
}

/** @param {Token} token */
function diagnosis({ kind, text }) {
  if (kind === "string") return "a string without msgstr";
  if (/^(<{7}|={7}|>{7}|\|{7})/.test(text)) return "a merge conflict marker; resolve the conflict";
  if (/^[“”„‟«»]/.test(text)) return 'curly quotes round a string; use straight ones (")';
  if (text.startsWith('"')) return "the closing quote is missing";
  return `expected msgctxt, msgid, msgstr, a quoted string or a # comment: ${text.slice(0, 30)}`;
}
