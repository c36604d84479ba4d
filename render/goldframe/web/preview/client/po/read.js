// Reads a PO file as tables/po.py does, and notes where each part stands, for patch.js.

import { decodedLoosely, decodePo, STRAY_BYTE } from "./charset.js";
import { PoError } from "./error.js";
import { tokensOf } from "./tokens.js";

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
  constructor(at, cause) {
    super(cause);
    this.at = at;
  }
}

// Gives { bytes, encoding, text, header, entries, strings, repairs }. A span is [start, end] in
// the text. `strings` are the live entries' { keyword, span, text, hasBytes }. `repairs` are the
// [span, text] that mend the syntax which goldframe can read and msgfmt refuses.
export function readPo(bytes) {
  const po = { bytes, ...decodePo(bytes), entries: [], obsolete: [], strings: [], repairs: [] };
  try {
    readRuns(po, runsOf(po));
    sortOut(po);
    return po;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const line = po.text.slice(0, error.at).split(/\r*\n|\r/).length;
    throw new PoError(`line ${line}: ${error.message}`);
  }
}

export function headerField(po, name) {
  const field = new RegExp(`(?:^|\n)${name}:([^\n]*)`, "i");
  return po.header?.forms[0].match(field)?.[1].trim() ?? null;
}

// gettext lets entries share a key if their msgids differ. The one with today's is taken.
export function entriesByKey(po, messages) {
  const english = new Map(messages.map(({ key, source }) => [key, source[0]]));
  const entries = new Map();
  for (const entry of po?.entries ?? []) {
    if (!entries.has(entry.key) || entry.source[0] === english.get(entry.key))
      entries.set(entry.key, entry);
  }
  return entries;
}

// Each is all comments, or all live, obsolete or previous. No entry spans two.
function runsOf(po) {
  const runs = [];
  for (const token of tokensOf(po.text)) {
    const { kind, text, start, end } = token;
    if (text.includes("\0")) throw new ParseError(start, "a NUL byte; save the file as UTF-8");
    if (kind === "comment" && /^\\\n[ \t\r]*(msg|#[,!~|])/.test(po.text.slice(end - 1, end + 200)))
      po.repairs.push([[end, end], " "]);
    if (kind === "oddSpace") po.repairs.push([[start, end], " "]);
    else if (runs.length && standing(runs.at(-1)[0]) === standing(token)) runs.at(-1).push(token);
    else runs.push([token]);
  }
  return runs;
}

function standing({ kind, obsolete, previous }) {
  return kind === "comment" ? kind : `${obsolete} ${previous}`;
}

function readRuns(po, runs) {
  let entry = emptyEntry();
  runs.forEach((run, at) => {
    const { kind, obsolete, previous } = run[0];
    if (kind === "comment") return run.forEach((comment) => takeComment(entry, comment));
    const lines = run.map(({ mark }) => mark);
    try {
      if (previous) {
        new Parser(po, emptyEntry()).readPrevious(run, runs[at + 1]?.[0]);
        entry.previousSpans.push([run[0].mark, run.at(-1).end]);
        return lines.forEach((line) => entry.lines.push(line));
      }
      for (const each of new Parser(po, entry).read(run))
        (obsolete ? po.obsolete : po.entries).push(each);
    } catch (error) {
      if (!(error instanceof ParseError && (obsolete || previous))) throw error;
      commentOut(po, obsolete ? [...entry.lines, ...lines] : lines);
      if (!obsolete) return;
    }
    entry = emptyEntry();
  });
}

// An obsolete entry's flags go with it, or they would become the next entry's.
function commentOut(po, lines) {
  for (const at of new Set(lines)) po.repairs.push([[at, at], "# "]);
}

// `lines` are where its flags and its #~ and #| marks stand.
function emptyEntry() {
  const places = { start: null, lines: [], flagSpans: [], previousSpans: [] };
  return { key: null, source: [], forms: [], flags: [], fuzzy: false, ...places };
}

function takeComment(entry, { text, start, end }) {
  if (!/^#[,!]/.test(text)) return;
  entry.flags.push(...(text.slice(2).match(/[^\s,]+/g) ?? []));
  entry.fuzzy = entry.flags.includes("fuzzy");
  entry.flagSpans.push([start, end]);
  entry.lines.push(start);
}

// Sets the header apart, and looks for duplicates.
function sortOut(po) {
  const seen = new Set();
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

function isHeader({ key, source }) {
  return key === null && source[0] === "";
}

// Reads one run.
class Parser {
  #po;
  #entries = [];
  #entry;
  #string = null; // the keyword that is being read, and its pieces: text, or runs of bytes

  constructor(po, first) {
    this.#po = po;
    this.#entry = first;
  }

  read(run) {
    for (const token of run) {
      if (token.kind === "keyword") this.#begin(token);
      else if (token.kind === "string" && this.#string) this.#literal(token);
      else throw new ParseError(token.start, diagnosis(token));
      if (token.obsolete) this.#entry.lines.push(token.mark);
    }
    this.#endString();
    this.#endEntry();
    return this.#entries;
  }

  // It is an entry without its msgstr, directly before the entry that it belongs to.
  readPrevious(run, following) {
    const last = run.at(-1);
    const keyword = run.some(({ text }) => text === "msgid_plural") ? "msgstr[0]" : "msgstr";
    const ending = [
      { ...last, kind: "keyword", text: keyword },
      { ...last, kind: "string", text: '""' },
    ];
    const isOne = this.read([...run, ...ending]).length === 1;
    if (!(isOne && following && standing(following) === standing({ ...last, previous: false })))
      throw new ParseError(last.start, "it must come directly before its entry");
  }

  #begin(token) {
    this.#endString();
    const keyword = token.text.replace(/\s*\[\s*0*(\d+)\s*/, "[$1");
    if (["msgctxt", "msgid"].includes(keyword) && this.#entry.source.length) this.#endEntry();
    const expected = this.#expected();
    if (!expected.includes(keyword))
      throw new ParseError(token.start, `expected ${expected.join(" or ")}, not ${keyword}`);
    this.#entry.start ??= token.start;
    const isLive = !(token.obsolete || token.previous);
    this.#string = { keyword, isLive, start: token.start, end: null, pieces: [] };
  }

  #expected() {
    const { key, source, forms } = this.#entry;
    if (!source.length) return key === null ? ["msgctxt", "msgid"] : ["msgid"];
    if (source.length === 2) return [`msgstr[${forms.length}]`];
    return forms.length ? ["msgctxt", "msgid"] : ["msgstr", "msgid_plural"];
  }

  #literal({ text, start, end }) {
    if (STRAY_BYTE.test(text) && !isHeader(this.#entry))
      throw new ParseError(start, `it is not ${this.#po.encoding.toUpperCase()}; save it as UTF-8`);
    const { pieces } = this.#string;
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
      if (!byte) pieces.push(letter ? ESCAPED[letter] : whole);
      else if (Array.isArray(pieces.at(-1))) pieces.at(-1).push(byte);
      else pieces.push([byte]);
    }
    if (`"${kept}"` !== text) this.#po.repairs.push([[start, end], `"${kept}"`]);
    this.#string.end = end;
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
      entry[part].push(text);
      entry[`${part}Span`] = [entry[`${part}Span`]?.[0] ?? start, end];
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

function diagnosis({ kind, text }) {
  if (kind === "string") return "a string without msgstr";
  if (/^(<{7}|={7}|>{7}|\|{7})/.test(text)) return "a merge conflict marker; resolve the conflict";
  if (/^[“”„‟«»]/.test(text)) return 'curly quotes round a string; use straight ones (")';
  if (text.startsWith('"')) return "the closing quote is missing";
  return `expected msgctxt, msgid, msgstr, a quoted string or a # comment: ${text.slice(0, 30)}`;
}
