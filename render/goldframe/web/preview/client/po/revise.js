// Changes to a PO file other than its translations: its language, its plural rule, and the entries
// that the app does not use.

import { pluralRule } from "./msgfmt.js";
import { CHECKED, ENGLISH, pluralForms } from "./plural.js";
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

/** @import { Entry, Message, PluralRule, Po, Splice } from "../types.js" */

/** @param {Po} given @param {string} code */
export function withLanguage(given, code) {
  const po = inUtf8(given);
  return spliced(po, [headerSplice(po, { Language: code })]);
}

/** @param {Po} given @param {PluralRule} rule */
export function withRule(given, rule) {
  const [po, old] = [inUtf8(given), pluralRule(given)];
  /** @type {Splice[]} */
  const splices = po.entries.flatMap((entry) => {
    if (entry.source.length === 1) return [];
    const { forms, dropped } = rearranged(entry.forms, old, rule);
    if (forms.join("\0") === entry.forms.join("\0")) return [];
    return [earlierSplice(entry, dropped), [entry.formsSpan, formLines(entry.source, forms)]];
  });
  return spliced(po, [headerSplice(po, { "Plural-Forms": pluralForms(rule) }), ...splices]);
}

/**
 * Each text goes to the new form that has most of its numbers. The other forms are left empty, for
 * the translator to fill in.
 * @param {string[]} texts
 * @param {PluralRule | null} old
 * @param {PluralRule} rule
 */
export function rearranged(texts, old, rule) {
  const guess = texts.length === ENGLISH.forms && texts.length !== rule.forms ? ENGLISH : null;
  const writtenFor = texts.length === old?.forms ? old : guess;
  const moves = writtenFor ? overlaps(writtenFor, rule) : [];
  /** @type {Map<number, number>} */
  const sources = new Map(); // for each new form, the old one
  for (const [from, to] of [...moves, ...texts.map((_, form) => [form, form])]) {
    if (to < rule.forms && !sources.has(to) && ![...sources.values()].includes(from))
      sources.set(to, from);
  }
  const forms = Array.from({ length: rule.forms }, (_, to) => texts[sources.get(to) ?? -1] ?? "");
  return { forms, dropped: texts.filter((text) => text && !forms.includes(text)) };
}

/**
 * The entries that `goldframe fit` calls stale.
 * @param {Po} po
 * @param {Message[]} messages
 */
export function unusedEntries(po, messages) {
  const entries = entriesByKey(po, messages);
  const used = new Set(messages.filter(({ bare }) => !bare).map(({ key }) => entries.get(key)));
  return po.entries.filter((entry) => !used.has(entry));
}

/**
 * No two entries of a file have the same.
 * @param {Pick<Entry, "key" | "source">} entry
 */
export function idOf({ key, source }) {
  return JSON.stringify([key, source[0]]);
}

/**
 * An entry that is moved takes the place of any that has its new key.
 * @param {Po} given
 * @param {Map<string, string | null>} fates By an entry's id, its new key, or null to delete it.
 */
export function withFates(given, fates) {
  const po = inUtf8(given);
  const taken = new Set([...fates.values()].filter(Boolean));
  const replaced = po.entries.filter((entry) => taken.has(entry.key) && !fates.has(idOf(entry)));
  /** @type {Splice[]} */
  const splices = po.entries.flatMap((entry) => {
    const key = fates.get(idOf(entry));
    if (key === null || replaced.includes(entry)) return removal(po, entry);
    if (key === undefined) return [];
    const earlier = replaced.filter((other) => other.key === key).flatMap(({ forms }) => forms);
    return [
      earlierSplice(
        entry,
        earlier.filter((text) => !entry.forms.includes(text)),
      ),
      [[entry.start, entry.sourceSpan[0]], `${lines("msgctxt", key)}\n`],
    ];
  });
  return spliced(po, splices);
}

/**
 * The pairs of an old form and a new one that share numbers, those that share most first.
 * @param {PluralRule} old
 * @param {PluralRule} rule
 */
function overlaps(old, rule) {
  /** @type {Map<string, number>} */
  const shared = new Map();
  for (const pair of CHECKED.map((n) => `${old.form(n)} ${rule.form(n)}`))
    shared.set(pair, (shared.get(pair) ?? 0) + 1);
  return [...shared].sort((a, b) => b[1] - a[1]).map(([pair]) => pair.split(" ").map(Number));
}

/**
 * With the comments directly above it, its flags wherever they are, and the empty line after it.
 * @param {Po} po
 * @param {Entry} entry
 * @returns {Splice[]}
 */
function removal(po, { start, formsSpan, flagSpans, previousSpans }) {
  const above = withLineFeeds(po.text)
    .slice(0, start)
    .split(/(?<=\n)/);
  let top = start;
  while (/^[ \t]*(#(?!~)|$)/.test(above.at(-1) ?? "none")) top -= above.pop()?.length ?? 0;
  const [ownLines] = lineRemoval(po, [top, formsSpan[1]]);
  const apart = [...flagSpans, ...previousSpans].filter((span) => span[1] <= top);
  return [...apart, ownLines].map((span) => lineRemoval(po, span));
}
