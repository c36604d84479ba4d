// One entry, held against the template, as in strings/translation.py. What is usable becomes the
// bytes that codegen/emit.py would have put into the C table.

import { defined } from "../../../pages/defined.js";
import { entryObjection, HELD } from "./msgfmt.js";

/** @import { CompiledEntry, EntryText, Message, Placeholder, PluralRule } from "../types.js" */
/** @import { Problem } from "../types.js" */

const TOKEN = /(\{\{|\}\})|\{([^{}]*)\}|([^{}]+)|(.)/gs;
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python's strip() takes these for spaces
const BLANK = /^[\p{White_Space}\x1c-\x1f]*$/u;
const PLACEHOLDER_BYTE = 0xff;
const NUMBERS_TRIED = 1000;

/** @typedef {string | number[]} Part Text, or the bytes that mark a placeholder. */

class EntryError extends Error {
  /** @param {string} kind @param {string} message */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * `spell` gives the characters with which the fonts draw a text.
 * @param {EntryText | undefined} entry
 * @param {Message} message
 * @param {PluralRule | null} rule
 * @param {(text: string) => string} spell
 * @returns {CompiledEntry}
 */
export function compileEntry(entry, message, rule, spell) {
  try {
    return { patterns: patternsOf(entry, message, rule).map((parts) => bytesOf(parts, spell)) };
  } catch (error) {
    if (!(error instanceof EntryError)) throw error;
    return { problem: { kind: error.kind, message: error.message } };
  }
}

/**
 * The problem of a usable entry that msgfmt would refuse, if it is one. It is still drawn.
 * @param {EntryText} entry
 * @param {PluralRule | null} rule
 * @returns {Problem | undefined}
 */
export function malformation(entry, rule) {
  const message = entryObjection(entry, rule);
  return message ? { kind: "malformed", message } : undefined;
}

/** @param {string} text */
export function isBlank(text) {
  return BLANK.test(text);
}

/**
 * The numbers that a plural form serves, of those that the placeholder can be.
 * @param {Message} message
 * @param {PluralRule} rule
 * @param {number} form
 */
export function numbersServed(message, rule, form) {
  const [low, high] = message.values[defined(message.counted)].range ?? [0, NUMBERS_TRIED];
  const numbers = Array.from(
    { length: Math.min(high - low, NUMBERS_TRIED) + 1 },
    (_, at) => low + at,
  );
  return numbers.filter((number) => rule.form(number) === form);
}

/** @param {Message} message @param {PluralRule} rule @param {number} form */
export function mayStayEmpty(message, rule, form) {
  const range = message.values[defined(message.counted)].range ?? [0];
  return form > 0 && !rule.isUsed(form, Math.max(...range.map(Math.abs)));
}

/**
 * @param {EntryText | undefined} entry
 * @param {Message} message
 * @param {PluralRule | null} rule
 * @returns {Part[][]}
 */
function patternsOf(entry, message, rule) {
  /** @param {string} cause */
  const untranslated = (cause) => new EntryError("untranslated", cause);
  if (!entry || entry.forms.every(isBlank)) throw untranslated("Not translated yet.");
  if (entry.source.join("\0") !== message.source.join("\0")) {
    throw untranslated(
      `The English has changed. This was translated from “${entry.source.join(" / ")}”.`,
    );
  }
  if (entry.fuzzy && !(entry.flags.includes(HELD) && entryObjection(entry, rule)))
    throw untranslated("Marked as needing work (fuzzy).");
  if (message.counted === null) return [patternOf(entry.forms[0], message, null, "It")];
  if (!rule) throw untranslated("It has plural forms, but the file’s header has no Plural-Forms.");
  const counted = message.values[message.counted];
  /** @type {Part[]} */
  let pattern = [];
  return Array.from({ length: rule.forms }, (_, form) => {
    if (isBlank(entry.forms[form] ?? "")) {
      if (mayStayEmpty(message, rule, form)) return pattern;
      throw untranslated(`Plural form ${form + 1} is not translated.`);
    }
    // A form that serves one number alone may spell it out: "one card".
    const implied = numbersServed(message, rule, form).length <= 1 ? counted : null;
    pattern = patternOf(entry.forms[form], message, implied, `Plural form ${form + 1}`);
    return pattern;
  });
}

/**
 * @param {string} text
 * @param {Message} message
 * @param {Placeholder | null} implied
 * @param {string} subject
 * @returns {Part[]}
 */
function patternOf(text, message, implied, subject) {
  const parts = [];
  const used = new Set();
  for (const [, doubled, name, plain, lone] of text.matchAll(TOKEN)) {
    if (lone)
      throw new EntryError(
        "placeholder",
        `${subject} has a lone ${lone}. To show a brace, write ${lone}${lone}.`,
      );
    if (name !== undefined) used.add(name);
    parts.push(name === undefined ? (plain ?? doubled[0]) : markOf(name, message));
  }
  const expected = message.values.map((value) => value.name);
  const strange = [...used].filter((name) => !expected.includes(name));
  const lacking = expected.filter((name) => !used.has(name) && name !== implied?.name);
  const problems = [
    ...strange.map((name) => `${subject} has {${name}}, which the English has not.`),
    ...lacking.map((name) => `${subject} lacks {${name}}.`),
  ];
  if (problems.length) throw new EntryError("placeholder", problems.join(" "));
  return parts;
}

/** @param {Part[]} parts @param {(text: string) => string} spell */
function bytesOf(parts, spell) {
  /** @param {string} text */
  const encode = (text) => [...new TextEncoder().encode(spell(text))];
  return Uint8Array.from(parts.flatMap((part) => (typeof part === "string" ? encode(part) : part)));
}

/** @param {string} name @param {Message} message */
function markOf(name, { values }) {
  const place = values.findIndex((value) => value.name === name);
  const how = values[place]?.keys.length ? "k" : values[place]?.plus ? "+" : "d";
  return [PLACEHOLDER_BYTE, how.charCodeAt(0), "0".charCodeAt(0) + place];
}
