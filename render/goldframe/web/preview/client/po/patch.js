// Writes translations into a PO file so that `msgfmt --check` takes it. In a file that msgfmt took
// before, every other byte stays as it was.

import { defined } from "../../../pages/defined.js";
import { CHARSET, encodePo } from "./charset.js";
import { entryObjection, HELD, readRule } from "./msgfmt.js";
import { parsePluralForms } from "./plural.js";
import { entriesByKey, readPo } from "./read.js";
import { withLineFeeds } from "./tokens.js";

/** @import { Change, Entry, Message, Po, Span, Splice } from "../types.js" */

const WIDTH = 79; // as gettext's own tools wrap
/** @type {Record<string, string>} */
const ESCAPES = { "\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r" };
const UNSURE = new RegExp(`(^|\\s)(fuzzy|${HELD})(?=\\s|$)`, "g");
const MAX_ROUNDS = 10; // one repair may call for another

/**
 *  A file in another encoding comes back in UTF-8, which has every letter that can be typed.
 * @param {Po} given
 * @param {Change[]} changes
 */
export function patchPo(given, changes) {
  const isPlain = !given.text.startsWith("\ufeff") && withLineFeeds(given.text) === given.text;
  if (isPlain && !changes.length && !repairsOf(given).length) return given.bytes;
  const po = inUtf8(given);
  const entries = entriesByKey(
    po,
    changes.map(({ message }) => message),
  );
  const present = changes.filter(({ message }) => entries.has(message.key));
  const splices = present.flatMap((change) =>
    entrySplices(po, defined(entries.get(change.message.key)), change),
  );
  const added = changes
    .filter((change) => !present.includes(change))
    .map(newEntry)
    .join("");
  const end = po.text.length;
  if (added) splices.push([[end, end], /[\r\n]$/.test(po.text) ? added : `\n${added}`]);
  return repaired(spliced(po, splices)).bytes;
}

/**
 * The flags of an entry that is written for the message.
 * @param {Message} message
 */
export function flagsFor(message) {
  return message.values.length ? ["python-brace-format"] : [];
}

/**
 * An empty translation, from the template. `rule` is the value of its Plural-Forms.
 * @param {Po} given
 * @param {string} code
 * @param {string} rule
 */
export function beginPo(given, code, rule) {
  const template = inUtf8(given);
  const forms = Array(parsePluralForms(rule).forms).fill("");
  const fields = {
    "PO-Revision-Date": `${new Date().toISOString().slice(0, 16).replace("T", " ")}+0000`,
    "Last-Translator": "",
    "Language-Team": "none",
    Language: code,
    "MIME-Version": "1.0",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": rule,
  };
  /** @type {Splice[]} */
  const emptied = template.entries.map(({ source, formsSpan }) => [
    formsSpan,
    formLines(source, source.length > 1 ? forms : [""]),
  ]);
  const reviewed = withoutFuzzy(template, template.header);
  return spliced(template, [headerSplice(template, fields), ...reviewed, ...emptied]);
}

/**
 * With a header that says so, and with the escapes that stood for another charset's bytes redone.
 * @param {Po} po
 */
function inUtf8(po) {
  const header = po.header?.forms[0] ?? "";
  /** @type {Splice[]} */
  const splices = po.strings
    .filter(({ hasBytes }) => hasBytes && !po.encoding.startsWith("utf"))
    .filter(({ span }) => span[0] !== po.header?.formsSpan[0])
    .map(({ span, keyword, text }) => [span, lines(keyword, text)]);
  if (!/^utf-8$/i.test(header.match(CHARSET)?.[1] ?? "")) splices.push(headerSplice(po, {}));
  return spliced(po, splices);
}

/** @param {Po} given */
function repaired(given) {
  let po = given;
  for (let round = 0; round < MAX_ROUNDS && repairsOf(po).length; round++)
    po = spliced(po, repairsOf(po));
  return po;
}

/**
 * Nothing is lost: a line that gettext cannot read becomes a comment, and a faulty entry fuzzy.
 * @param {Po} po
 * @returns {Splice[]}
 */
function repairsOf(po) {
  if (po.repairs.length) return po.repairs;
  const { rule, isRefused } = readRule(po);
  if (isRefused || !po.header?.forms[0]) {
    const value = rule && `nplurals=${rule.forms}; plural=${rule.expression};`;
    return [headerSplice(po, { "Plural-Forms": value })];
  }
  return po.entries
    .filter((entry) => !entry.fuzzy && entryObjection(entry, rule))
    .map(({ flagSpans, previousSpans, start }) => {
      const at = flagSpans.length
        ? flagSpans[flagSpans.length - 1][0] + 2
        : (previousSpans[0]?.[0] ?? start);
      return [[at, at], flagSpans.length ? ` fuzzy, ${HELD},` : `#, fuzzy, ${HELD}\n`];
    });
}

/**
 * @param {Po} po
 * @param {Entry} entry
 * @param {Change} change
 * @returns {Splice[]}
 */
function entrySplices(po, entry, { message, forms }) {
  /** @type {Splice[]} */
  const splices = [[entry.formsSpan, formLines(message.source, forms)], ...withoutFuzzy(po, entry)];
  const outdated = entry.source.join("\0") !== message.source.join("\0");
  return outdated ? [...splices, [entry.sourceSpan, sourceLines(message)]] : splices;
}

/**
 * The "#|" lines hold the English that a fuzzy translation was made from, and go with the flag.
 * @param {Po} po
 * @param {Entry | null} entry
 * @returns {Splice[]}
 */
function withoutFuzzy(po, entry) {
  if (!entry?.fuzzy) return [];
  /** @param {Span} span @returns {Splice} */
  const removal = ([start, end]) => {
    const after = po.text.slice(end, end + 80).match(/^[ \t]*\r*\n/)?.[0] ?? "";
    return [[start, end + after.length], ""];
  };
  /** @type {Splice[]} */
  const flagged = entry.flagSpans.flatMap((span) => {
    const flags = po.text.slice(span[0] + 2, span[1]).split(",");
    const kept = flags.map((flag) => flag.replace(UNSURE, "").trim());
    if (kept.join() === flags.map((flag) => flag.trim()).join()) return [];
    return [kept.some(Boolean) ? [span, `#, ${kept.filter(Boolean).join(", ")}`] : removal(span)];
  });
  return [...flagged, ...entry.previousSpans.map(removal)];
}

/**
 * The header then declares UTF-8. A field whose value is null is taken out.
 * @param {Po} po
 * @param {Record<string, string | null>} fields
 * @returns {Splice}
 */
function headerSplice(po, fields) {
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

/** @param {Change} change */
function newEntry({ message, forms }) {
  const comments = [
    ...message.notes.map((note) => `#. ${note}`),
    ...flagsFor(message).map((flag) => `#, ${flag}`),
  ];
  const body = [
    lines("msgctxt", message.key),
    sourceLines(message),
    formLines(message.source, forms),
  ];
  return `\n${[...comments, ...body].join("\n")}\n`;
}

/** @param {Message} message */
function sourceLines({ source }) {
  return source.map((text, at) => lines(at ? "msgid_plural" : "msgid", text)).join("\n");
}

/** @param {string[]} source @param {string[]} forms */
function formLines(source, forms) {
  return forms
    .map((text, at) => lines(source.length > 1 ? `msgstr[${at}]` : "msgstr", text))
    .join("\n");
}

/**
 * A PO file has no way to hold U+0000 or U+0004.
 * @param {string} keyword
 * @param {string} typed
 */
function lines(keyword, typed) {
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
function spliced(po, splices) {
  const newline = po.text.match(/\r?\n/)?.[0] ?? "\n";
  const ordered = [...splices].sort(([one], [other]) => one[0] - other[0] || one[1] - other[1]);
  const old = withLineFeeds(po.text);
  let [text, at] = ["", 0];
  for (const [[start, end], replacement] of ordered) {
    text += old.slice(at, start) + replacement.replaceAll("\n", newline);
    at = end;
  }
  return readPo(encodePo((text + old.slice(at)).replace(/^\ufeff/, "")));
}
