// One entry, held against the template, as in tables/translation.py. What is usable becomes the
// bytes that tables/emit.py would have put into the C table.

import { entryObjection, HELD } from "./msgfmt.js";

const TOKEN = /(\{\{|\}\})|\{([^{}]*)\}|([^{}]+)|(.)/gs;
const BLANK = /^[\p{White_Space}\x1c-\x1f]*$/u;
const PLACEHOLDER_BYTE = 0xff;
const NUMBERS_TRIED = 1000;

class EntryError extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

// Gives { patterns }, one for each form, or else { problem }: then the English is drawn.
// `spell` gives the characters with which the fonts draw a text.
export function compileEntry(entry, message, rule, spell) {
  try {
    return { patterns: patternsOf(entry, message, rule).map((parts) => bytesOf(parts, spell)) };
  } catch (error) {
    if (!(error instanceof EntryError)) throw error;
    return { problem: { kind: error.kind, message: error.message } };
  }
}

// The problem of a usable entry that msgfmt would refuse, if it is one. It is still drawn.
export function malformation(entry, rule) {
  const message = entryObjection(entry, rule);
  return message ? { kind: "malformed", message } : undefined;
}

export function isBlank(text) {
  return BLANK.test(text);
}

// The numbers that a plural form serves, of those that the placeholder can be.
export function numbersServed(message, rule, form) {
  const [low, high] = message.values[message.counted].range ?? [0, NUMBERS_TRIED];
  const numbers = Array.from(
    { length: Math.min(high - low, NUMBERS_TRIED) + 1 },
    (_, at) => low + at,
  );
  return numbers.filter((number) => rule.form(number) === form);
}

function patternsOf(entry, message, rule) {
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
  const largest = Math.max(...(message.values[message.counted].range ?? [0]).map(Math.abs));
  let pattern;
  return Array.from({ length: rule.forms }, (_, form) => {
    if (isBlank(entry.forms[form] ?? "")) {
      if (form > 0 && !rule.isUsed(form, largest)) return pattern;
      throw untranslated(`Plural form ${form + 1} is not translated.`);
    }
    // A form that serves one number alone may spell it out: "one card".
    const implied =
      numbersServed(message, rule, form).length <= 1 ? message.values[message.counted] : null;
    return (pattern = patternOf(entry.forms[form], message, implied, `Plural form ${form + 1}`));
  });
}

function patternOf(text, message, implied, subject) {
  const [parts, used] = [[], new Set()];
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

function bytesOf(parts, spell) {
  const encode = (text) => [...new TextEncoder().encode(spell(text))];
  return Uint8Array.from(parts.flatMap((part) => (typeof part === "string" ? encode(part) : part)));
}

function markOf(name, { values }) {
  const place = values.findIndex((value) => value.name === name);
  const how = values[place]?.keys.length ? "k" : values[place]?.plus ? "+" : "d";
  return [PLACEHOLDER_BYTE, how.charCodeAt(0), "0".charCodeAt(0) + place];
}
