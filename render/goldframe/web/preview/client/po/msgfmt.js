// What `msgfmt --check` would refuse in a header or an entry, as in strings/msgfmt.py.

import { FORMATS, mismatch } from "./directives.js";
import { FileError } from "./error.js";
import { CHECKED, parsePluralForms } from "./plural.js";
import { headerField } from "./read.js";

/** @import { EntryText, PluralRule, Po } from "../types.js" */

// Beside "fuzzy", this flag says that the entry is fuzzy only so that msgfmt leaves it out.
export const HELD = "goldframe-fault";
const OFTEN = 5;

/**
 * Gives null if the file has no rule.
 * @param {Po} po
 */
export function pluralRule(po) {
  return readRule(po).rule;
}

/**
 *  Throws FileError if neither goldframe nor msgfmt can read it.
 * @param {Po} po
 * @returns {{ rule: PluralRule | null, isRefused: boolean }}
 */
export function readRule(po) {
  const header = po.header?.forms[0] ?? "";
  let isRefused = header.includes("plural=") && header.includes("nplurals=");
  /** @param {string} text @param {boolean} mustBe */
  const parsed = (text, mustBe) => {
    try {
      return parsePluralForms(text);
    } catch (error) {
      if (mustBe || !(error instanceof FileError)) throw error;
      return null;
    }
  };
  const rule = isRefused && parsed(header, false);
  if (rule) return { rule, isRefused: false };
  const field = headerField(po, "Plural-Forms");
  if (!field || field.includes("EXPRESSION")) return { rule: null, isRefused };
  isRefused ||= po.entries.some(({ source, forms, fuzzy }) => 1 in source && forms[0] && !fuzzy);
  return { rule: parsed(field.replace(/(plurals?)\s*=\s*/g, "$1="), isRefused), isRefused };
}

/**
 * The cause, or null. As if the entry were not fuzzy.
 * @param {EntryText} entry
 * @param {PluralRule | null} rule
 */
export function entryObjection(entry, rule) {
  if (!(entry.forms[0] && entry.source[0])) return null;
  return miscount(entry, rule) ?? unlikeEnds(entry) ?? formatFault(entry, rule);
}

/** @param {EntryText} entry @param {PluralRule | null} rule */
function miscount({ source, forms }, rule) {
  if (source.length === 1 || forms.length === rule?.forms) return null;
  if (!rule) return "It has plural forms, but the file’s header has no Plural-Forms.";
  return `The file has ${forms.length} plural forms for it, but its header says ${rule.forms}.`;
}

/** @param {EntryText} entry */
function unlikeEnds({ source, forms }) {
  for (const [verb, end] of Object.entries({ begin: /^\n/, end: /\n$/ })) {
    if ([...source, ...forms].some((text) => end.test(text) !== end.test(source[0])))
      return `It and the English must both ${verb} with a line break, or neither.`;
  }
  return null;
}

/** @param {EntryText} entry @param {PluralRule | null} rule */
function formatFault({ source, forms, flags }, rule) {
  for (const language of Object.keys(FORMATS)) {
    const named = new RegExp(`^(no-|(im)?possible-)?${language}-format$`);
    if (/^(no-|im)/.test(flags.findLast((flag) => named.test(flag)) ?? "no-")) continue;
    for (const [form, text] of forms.entries()) {
      const isStrict = !rule || forms.length === 1 || servesMany(flags, rule, form);
      const cause = mismatch(language, source[source.length - 1], text, isStrict);
      const subject = source.length > 1 ? `Plural form ${form + 1}` : "It";
      if (cause) return `${subject} ${cause} (it is marked ${language}-format).`;
    }
  }
  return null;
}

/** @param {string[]} flags @param {PluralRule} rule @param {number} form */
function servesMany(flags, rule, form) {
  /** @param {number[]} numbers */
  const served = (numbers) => numbers.filter((number) => rule.form(number) === form).length;
  const ranges = [...flags.join(" ").matchAll(/(?:^| )range: (\d{1,10})\.\.(\d{1,10})/g)];
  const [low, high] = ranges.at(-1)?.slice(1).map(Number) ?? [1, 0];
  const within = CHECKED.map((step) => low + step).filter((number) => number <= high);
  return served(CHECKED) >= OFTEN && (!within.length || served(within) > 1);
}
