// Reads a PO file as tables/po.py does, and notes where each part stands, for patch.js.

export class Unreadable extends Error {}

const TOKEN = new RegExp(
  [
    /[ \t\f\v\r\n]+/,
    /(?<comment>#[^\r\n]*)/,
    /(?<keyword>msgctxt|msgid_plural|msgid|msgstr(?:[ \t]*\[[ \t]*(?<index>\d{1,3})[ \t]*\])?)(?![\w[])/,
    /"(?<literal>(?:[^"\\\r\n\0]|\\[^\r\n])*)"/,
  ]
    .map((part) => part.source)
    .join("|"),
  "y",
);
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
const CHARSET = /^(?:msgstr\s*)?"[^\n]*Content-Type:[^\n]*?charset=([\w.:-]+)/im;
const MARKS = { "utf-8": [0xef, 0xbb, 0xbf], "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff] };

// Gives { bytes, encoding, text, header, entries }. A span is [start, end] in the text.
export function readPo(bytes) {
  const encoding = encodingOf(bytes);
  const text = decoded(bytes, encoding);
  if (text === null) throw new Unreadable(`it is not ${encoding.toUpperCase()}; save it as UTF-8`);
  const all = new Parser(text, encoding.startsWith("utf") ? "utf-8" : encoding).parse();
  const header = all.find((entry) => entry.key === null && entry.source[0] === "") ?? null;
  return { bytes, encoding, text, header, entries: all.filter((entry) => entry !== header) };
}

export function headerField(po, name) {
  return po.header?.forms[0].match(new RegExp(`^${name}:(.*)$`, "im"))?.[1].trim() ?? null;
}

function encodingOf(bytes) {
  for (const [encoding, mark] of Object.entries(MARKS)) {
    if (mark.every((byte, at) => bytes[at] === byte)) return encoding;
  }
  const charset = decoded(bytes, "latin1").match(CHARSET)?.[1] ?? "CHARSET";
  if (/^(CHARSET|utf[-_]?8)$/i.test(charset)) return "utf-8";
  const isUtf8 = bytes.some((byte) => byte > 127) && decoded(bytes, "utf-8") !== null;
  if (isUtf8 || /^utf/i.test(charset)) {
    throw new Unreadable(`the header says ${charset}, but the file is UTF-8; write charset=UTF-8`);
  }
  try {
    return new TextDecoder(charset).encoding;
  } catch {
    throw new Unreadable(`unknown charset ${charset}; save it as UTF-8`);
  }
}

function decoded(bytes, encoding) {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return null;
  }
}

function emptyEntry() {
  return { key: null, source: [], forms: [], fuzzy: false, commentSpans: [], start: null };
}

class Parser {
  #entries = new Map();
  #entry = emptyEntry();
  #string = null; // the keyword that is being read, and its pieces: text, or runs of bytes

  constructor(text, encoding) {
    this.text = text;
    this.encoding = encoding;
    this.at = text.startsWith("\ufeff") ? 1 : 0;
  }

  parse() {
    while (this.at < this.text.length) {
      TOKEN.lastIndex = this.at;
      const token = TOKEN.exec(this.text);
      if (!token) throw this.#error(this.#diagnosis());
      const { comment, keyword, index, literal } = token.groups;
      const end = this.at + token[0].length;
      if (comment) this.#comment(comment, end);
      else if (keyword) this.#begin(index ? `msgstr[${Number(index)}]` : keyword);
      else if (literal !== undefined) this.#literal(literal, end);
      this.at = end;
    }
    this.#finish();
    return [...this.#entries.values()];
  }

  #error(cause, at = this.at) {
    return new Unreadable(`line ${this.text.slice(0, at).split(/\r\n|\r|\n/).length}: ${cause}`);
  }

  #diagnosis() {
    const rest = this.text.slice(this.at, this.at + 30).split(/[\r\n]/)[0];
    if (/^(<{7}|={7}|>{7}|\|{7})/.test(rest))
      return "a merge conflict marker; resolve the conflict";
    if (/^[“”„‟«»]/.test(rest)) return 'curly quotes round a string; use straight ones (")';
    if (rest.startsWith('"')) return "the closing quote is missing";
    return `expected msgctxt, msgid, msgstr, a quoted string or a # comment: ${rest}`;
  }

  #comment(comment, end) {
    this.#finish();
    if (comment.startsWith("#~")) this.#entry = emptyEntry();
    else this.#entry.commentSpans.push([this.at, end]);
    if (/^#,(.*[\s,])?fuzzy([\s,]|$)/.test(comment)) this.#entry.fuzzy = true;
  }

  #begin(keyword) {
    this.#endString();
    if (["msgctxt", "msgid"].includes(keyword) && this.#entry.source.length) this.#endEntry();
    const expected = this.#expected();
    if (!expected.includes(keyword))
      throw this.#error(`expected ${expected.join(" or ")}, not ${keyword}`);
    this.#entry.start ??= this.at;
    this.#string = { keyword, start: this.at, end: null, pieces: [] };
  }

  #expected() {
    const { key, source, forms } = this.#entry;
    if (!source.length) return key === null ? ["msgctxt", "msgid"] : ["msgid"];
    if (source.length === 2) return [`msgstr[${forms.length}]`];
    return forms.length ? ["msgctxt", "msgid"] : ["msgstr", "msgid_plural"];
  }

  #literal(literal, end) {
    if (!this.#string) throw this.#error("a string without msgstr");
    const { pieces } = this.#string;
    for (const [whole, octal, hex, letter] of literal.matchAll(
      /\\(?:([0-7]{1,3})|x([\dA-Fa-f]+)|(.))|[^\\]+/gs,
    )) {
      const byte = octal ? parseInt(octal, 8) : parseInt(hex, 16);
      if (!whole.startsWith("\\")) pieces.push(whole);
      else if (letter in ESCAPED) pieces.push(ESCAPED[letter]);
      else if (!(byte > 0 && byte < 256))
        throw this.#error(`bad escape ${whole}; write a backslash as \\\\`);
      else if (Array.isArray(pieces.at(-1))) pieces.at(-1).push(byte);
      else pieces.push([byte]);
    }
    this.#string.end = end;
  }

  #endString() {
    if (!this.#string) return;
    const { keyword, start, end, pieces } = this.#string;
    if (end === null) throw this.#error(`${keyword} has no string after it`, start);
    const texts = pieces.map((p) =>
      Array.isArray(p) ? decoded(Uint8Array.from(p), this.encoding) : p,
    );
    if (texts.includes(null))
      throw this.#error("the escapes in this string are not letters", start);
    const entry = this.#entry;
    if (keyword === "msgctxt") {
      entry.key = texts.join("");
    } else {
      const part = keyword.startsWith("msgstr") ? "forms" : "source";
      entry[part].push(texts.join(""));
      entry[`${part}Span`] = [entry[`${part}Span`]?.[0] ?? start, end];
    }
    this.#string = null;
  }

  #endEntry() {
    const entry = this.#entry;
    if (!entry.forms.length) {
      throw this.#error(
        `this entry has no ${entry.source.length ? "msgstr" : "msgid"}`,
        entry.start,
      );
    }
    const identity = entry.key ?? `\0${entry.source[0]}`;
    if (this.#entries.has(identity)) {
      throw this.#error(
        `duplicate of ${entry.key ?? (entry.source[0] || "the header")}`,
        entry.start,
      );
    }
    this.#entries.set(identity, entry);
    this.#entry = emptyEntry();
  }

  #finish() {
    this.#endString();
    if (this.#entry.start !== null) this.#endEntry();
  }
}
