// An app's own gettext files, in which an entry is known by its msgid and its context. They belong
// to the app's tools, so nothing is mended in them, and they keep their encoding.

import { defined } from "../../../pages/defined.js";
import { malformation } from "../po/catalog.js";
import { encodeAs } from "../po/charset.js";
import { entryObjection, HELD, pluralRule } from "../po/msgfmt.js";
import { beginPo, holding, withoutFuzzy } from "../po/patch.js";
import { readPo } from "../po/read.js";
import { idOf } from "../po/revise.js";
import { earlierSplice, formLines, inUtf8, lines, splicedText } from "../po/splices.js";
import { faultOf, PLACEHOLDER } from "./faults.js";
import { readUsablePo } from "./keyed.js";

/** @import { Bytes, Change, Entry, FileFormat, Message, Po, Splice } from "../types.js" */

/** @type {FileFormat<Po>} */
export const GETTEXT = {
  name: "PO",
  extensions: [".po", ".pot"],
  placeholder: PLACEHOLDER,
  read: readUsablePo,
  patch,

  // Where the source language has a file, a row shows its words, and not the msgid.
  entriesOf(po, messages) {
    const entries = byId(po.entries);
    return messages.map((message) => {
      const entry = entries.get(idOfMessage(message));
      return entry && { ...entry, source: message.source };
    });
  },

  compile(entry, message, rule) {
    const source = defined(message.entry).msgid;
    const objection = entry && malformation({ ...entry, source }, rule);
    const isHeld = Boolean(objection && entry?.flags.includes(HELD));
    const fault = faultOf(entry && { ...entry, fuzzy: entry.fuzzy && !isHeld }, message, rule);
    const problem = fault ?? objection;
    return problem?.kind === "untranslated" ? { problem } : { patterns: [], problem };
  },

  begin(template, messages, code, rule) {
    const entries = messages.map((message) => `\n${newEntry(message, [""], false)}\n`);
    return beginPo(template ?? readPo(new TextEncoder().encode(entries.join(""))), code, rule);
  },
};

/**
 * A file whose charset lacks a typed letter comes back in UTF-8.
 * @param {Po} po
 * @param {Change[]} changes
 * @returns {Bytes}
 */
function patch(po, changes) {
  if (!changes.length) return po.bytes;
  const [entries, obsolete, rule] = [byId(po.entries), byId(po.obsolete), pluralRule(po)];
  const splices = changes.flatMap(({ message, forms }) => {
    const entry = entries.get(idOfMessage(message));
    const { msgid, flags } = defined(message.entry);
    const written = { source: entry?.source ?? msgid, flags: entry?.flags ?? flags, forms };
    const isRefused = entryObjection(written, rule) !== null;
    if (entry) return replacing(po, entry, forms, isRefused);
    return adding(po, newEntry(message, forms, isRefused), obsolete.get(idOfMessage(message)));
  });
  return encodeAs(splicedText(po.text, splices), po.encoding) ?? patch(inUtf8(po), changes);
}

/**
 * An entry that msgfmt would refuse is marked fuzzy, so that it cannot break the app's build.
 * @param {Po} po
 * @param {Entry} entry
 * @param {string[]} forms
 * @param {boolean} isRefused
 * @returns {Splice[]}
 */
function replacing(po, entry, forms, isRefused) {
  return [
    earlierSplice(entry, entry.forms.slice(forms.length)),
    ...(isRefused ? holding(entry) : withoutFuzzy(po, entry)),
    [entry.formsSpan, formLines(entry.source, forms)],
  ];
}

/**
 * It follows the last entry. msgfmt would take an obsolete one for a duplicate, so that becomes a
 * plain comment.
 * @param {Po} po
 * @param {string} text
 * @param {Entry | undefined} obsolete
 * @returns {Splice[]}
 */
function adding(po, text, obsolete) {
  const [, end] = (po.entries.at(-1) ?? po.header)?.formsSpan ?? [0, po.text.length];
  const lineEnd = end + po.text.slice(end).search(/[\r\n]|$/);
  /** @type {Splice[]} */
  const marks = [...new Set(obsolete?.lines)].map((at) => [[at, at], "# "]);
  return [[[lineEnd, lineEnd], `\n\n${text}`], ...marks];
}

/** @param {Message} message @param {string[]} forms @param {boolean} isRefused */
function newEntry({ entry, notes }, forms, isRefused) {
  const { msgid, context, flags } = defined(entry);
  const allFlags = isRefused ? ["fuzzy", HELD, ...flags] : flags;
  return [
    notes.map((note) => `#. ${note}`),
    allFlags.length ? `#, ${allFlags.join(", ")}` : [],
    context === null ? [] : lines("msgctxt", context),
    msgid.map((text, at) => lines(at ? "msgid_plural" : "msgid", text)),
    formLines(msgid, forms),
  ]
    .flat()
    .join("\n");
}

/** @param {Entry[]} entries */
function byId(entries) {
  return new Map(entries.map((entry) => [idOf(entry), entry]));
}

/** @param {Message} message */
function idOfMessage({ entry }) {
  return idOf({ key: defined(entry).context, source: defined(entry).msgid });
}
