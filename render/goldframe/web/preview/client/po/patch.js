// Writes translations into a PO file so that `msgfmt --check` takes it. In a file that msgfmt took
// before, every other byte stays as it was.

import { defined } from "../../../pages/defined.js";
import { entryObjection, HELD, readRule } from "./msgfmt.js";
import { parsePluralForms, pluralForms } from "./plural.js";
import { entriesByKey } from "./read.js";
import {
  earlierSplice,
  formLines,
  headerSplice,
  inUtf8,
  lineRemoval,
  lines,
  spliced,
} from "./splices.js";
import { withLineFeeds } from "./tokens.js";

/** @import { Change, Entry, Message, Po, Splice } from "../types.js" */

const UNSURE = new RegExp(`(^|\\s)(fuzzy|${HELD})(?=\\s|$)`, "g");
const MAX_ROUNDS = 10; // one repair may call for another

/**
 * A file in another encoding comes back in UTF-8, which has every letter that can be typed.
 * @param {Po} given
 * @param {Change[]} changes
 */
export function patchPo(given, changes) {
  if (!changes.length && !needsMending(given) && !repairsOf(given).length) return given.bytes;
  const messages = changes.map(({ message }) => message);
  const po = withEntries(inUtf8(given), messages);
  const entries = entriesByKey(po, messages);
  const splices = changes.flatMap((change) =>
    entrySplices(po, defined(entries.get(change.message.key)), change),
  );
  return repaired(spliced(po, splices)).bytes;
}

/**
 * Whether msgfmt would refuse it for a fault that is in none of its entries.
 * @param {Po} po
 */
export function needsMending(po) {
  const isPlain = !po.text.startsWith("\ufeff") && withLineFeeds(po.text) === po.text;
  return !isPlain || po.repairs.length > 0 || !po.header?.forms[0] || readRule(po).isRefused;
}

/**
 * The flags of an entry that is written for the message.
 * @param {Message} message
 */
export function flagsFor(message) {
  if (message.entry) return message.entry.flags;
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
 * The new entries are empty. They are filled in like any other, since flags that were left at the
 * end of the file become theirs.
 * @param {Po} po
 * @param {Message[]} messages
 */
function withEntries(po, messages) {
  const [entries, end] = [entriesByKey(po, messages), po.text.length];
  const added = messages
    .filter(({ key }) => !entries.has(key))
    .map(newEntry)
    .join("");
  return added ? spliced(po, [[[end, end], /[\r\n]$/.test(po.text) ? added : `\n${added}`]]) : po;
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
    const value = rule && pluralForms(rule);
    return [headerSplice(po, { "Plural-Forms": value })];
  }
  return po.entries.filter((entry) => !entry.fuzzy && entryObjection(entry, rule)).flatMap(holding);
}

/**
 * Marks an entry that msgfmt would refuse, so that it leaves it out.
 * @param {Entry} entry
 * @returns {Splice[]}
 */
export function holding({ flags, fuzzy, flagSpans, previousSpans, start }) {
  if (fuzzy && flags.includes(HELD)) return [];
  const added = fuzzy ? HELD : `fuzzy, ${HELD}`;
  const last = flagSpans.at(-1);
  const at = last ? last[0] + 2 : (previousSpans[0]?.[0] ?? start);
  return [[[at, at], last ? ` ${added},` : `#, ${added}\n`]];
}

/**
 * @param {Po} po
 * @param {Entry} entry
 * @param {Change} change
 * @returns {Splice[]}
 */
function entrySplices(po, entry, { message, forms }) {
  /** @type {Splice[]} */
  const splices = [
    earlierSplice(entry, entry.forms.slice(forms.length)),
    ...withoutFuzzy(po, entry),
    [entry.formsSpan, formLines(message.source, forms)],
  ];
  const outdated = entry.source.join("\0") !== message.source.join("\0");
  return outdated ? [...splices, [entry.sourceSpan, sourceLines(message)]] : splices;
}

/**
 * The "#|" lines hold the English that a fuzzy translation was made from, and go with the flag.
 * @param {Po} po
 * @param {Entry | null} entry
 * @returns {Splice[]}
 */
export function withoutFuzzy(po, entry) {
  if (!entry?.fuzzy) return [];
  /** @type {Splice[]} */
  const flagged = entry.flagSpans.flatMap((span) => {
    const flags = po.text.slice(span[0] + 2, span[1]).split(",");
    const kept = flags.map((flag) => flag.replace(UNSURE, "").trim());
    if (kept.join() === flags.map((flag) => flag.trim()).join()) return [];
    return [
      kept.some(Boolean) ? [span, `#, ${kept.filter(Boolean).join(", ")}`] : lineRemoval(po, span),
    ];
  });
  return [...flagged, ...entry.previousSpans.map((span) => lineRemoval(po, span))];
}

/** @param {Message} message */
function newEntry(message) {
  const comments = [
    ...message.notes.map((note) => `#. ${note}`),
    ...flagsFor(message).map((flag) => `#, ${flag}`),
  ];
  const body = [
    lines("msgctxt", message.key),
    sourceLines(message),
    formLines(message.source, [""]),
  ];
  return `\n${[...comments, ...body].join("\n")}\n`;
}

/** @param {Message} message */
function sourceLines({ source }) {
  return source.map((text, at) => lines(at ? "msgid_plural" : "msgid", text)).join("\n");
}
