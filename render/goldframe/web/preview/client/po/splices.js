// The pieces of text that are put into a PO file, and putting them in.

import { CHARSET, encodePo } from "./charset.js";
import { readPo } from "./read.js";
import { withLineFeeds } from "./tokens.js";

/** @import { Entry, Po, Span, Splice } from "../types.js" */

const WIDTH = 79; // as gettext's own tools wrap
/** @type {Record<string, string>} */
const ESCAPES = { "\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r" };

/**
 * With a header that says so, and with the escapes that stood for another charset's bytes redone.
 * @param {Po} po
 */
export function inUtf8(po) {
  const header = po.header?.forms[0] ?? "";
  /** @type {Splice[]} */
  const splices = po.strings
    .filter(({ hasBytes }) => hasBytes && !po.encoding.startsWith("utf"))
    .filter(({ span }) => span[0] !== po.header?.formsSpan[0])
    .map(({ span, keyword, text }) => [span, lines(keyword, text)]);
  if (!/^utf-8$/i.test(header.match(CHARSET)?.[1] ?? "")) splices.push(headerSplice(po, {}));
  return spliced(po, splices);
}

/**
 * The header then declares UTF-8. A field whose value is null is taken out.
 * @param {Po} po
 * @param {Record<string, string | null>} fields
 * @returns {Splice}
 */
export function headerSplice(po, fields) {
  let header = po.header?.forms[0].replace(/([^\n])$/, "$1\n") ?? "";
  const type = CHARSET.test(header) ? {} : { "Content-Type": "text/plain; charset=UTF-8" };
  header = header.replace(CHARSET, "charset=UTF-8");
  for (const [name, value] of Object.entries({ ...type, ...fields })) {
    const old = new RegExp(`(?<=^|\n)${name}:[^\n]*\n`, "i");
    const line = value === null ? "" : `${name}: ${value}\n`;
    header = old.test(header) ? header.replace(old, () => line) : header + line;
  }
  if (po.header) return [po.header.formsSpan, formLines(po.header.source, [header])];
  const start = po.text.startsWith("\ufeff") ? 1 : 0;
  return [[start, start], `msgid ""\n${lines("msgstr", header)}\n\n`];
}

/**
 * Keeps translations that the entry has no more room for in comments above it.
 * @param {Entry} entry
 * @param {string[]} texts
 * @returns {Splice}
 */
export function earlierSplice({ start, flagSpans, previousSpans }, texts) {
  const at = Math.min(start, ...[...flagSpans, ...previousSpans].map((span) => span[0]));
  const kept = texts.filter(Boolean);
  return [
    [at, at],
    kept.map((text) => `# Earlier translation: ${JSON.stringify(text)}\n`).join(""),
  ];
}

/**
 * Takes the end of the line with it.
 * @param {Po} po
 * @param {Span} span
 * @returns {Splice}
 */
export function lineRemoval(po, [start, end]) {
  const after = po.text.slice(end, end + 80).match(/^[ \t]*\r*\n/)?.[0] ?? "";
  return [[start, end + after.length], ""];
}

/** @param {string[]} source @param {string[]} forms */
export function formLines(source, forms) {
  return forms
    .map((text, at) => lines(source.length > 1 ? `msgstr[${at}]` : "msgstr", text))
    .join("\n");
}

/**
 * A PO file has no way to hold U+0000 or U+0004.
 * @param {string} keyword
 * @param {string} typed
 */
export function lines(keyword, typed) {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the two to remove
  const text = typed.replace(/[\0\x04]/g, "");
  /** @param {string} part */
  const escaped = (part) => part.replace(/[\\"\n\t\r]/g, (letter) => ESCAPES[letter]);
  const single = `${keyword} "${escaped(text)}"`;
  if (single.length <= WIDTH && !/\n./s.test(text)) return single;
  const wrapped = [""];
  for (const word of text.match(/[^ \n]*[ \n]|[^ \n]+/g) ?? []) {
    const line = wrapped.at(-1);
    if (line && line.length + escaped(word).length > WIDTH - 2) wrapped.push("");
    wrapped[wrapped.length - 1] += escaped(word);
    if (word.endsWith("\n")) wrapped.push("");
  }
  return [`${keyword} ""`, ...wrapped.filter(Boolean).map((line) => `"${line}"`)].join("\n");
}

/**
 * Gives the file as it then reads.
 * @param {Po} po
 * @param {Splice[]} splices
 */
export function spliced(po, splices) {
  return readPo(encodePo(splicedText(withLineFeeds(po.text), splices).replace(/^\ufeff/, "")));
}

/**
 * What is put in gets the text's own line ends. Pieces for one place stay in their order.
 * @param {string} old
 * @param {Splice[]} splices
 */
export function splicedText(old, splices) {
  const newline = old.match(/\r?\n/)?.[0] ?? old.match(/\r/)?.[0] ?? "\n";
  const ordered = [...splices].sort(([one], [other]) => one[0] - other[0] || one[1] - other[1]);
  let [text, at] = ["", 0];
  for (const [[start, end], replacement] of ordered) {
    text += old.slice(at, start) + replacement.replaceAll("\n", newline);
    at = end;
  }
  return text + old.slice(at);
}
