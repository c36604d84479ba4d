// What is wrong with an entry of an app's own catalog, as in catalog/faults.py and formats.py.

import { defined } from "../../../pages/defined.js";
import { isBlank } from "../po/catalog.js";
import { FORMATS } from "../po/directives.js";
import { ENGLISH } from "../po/plural.js";

/** @import { EntryText, Message, PluralRule, Problem } from "../types.js" */

const WORD = String.raw`[\p{L}\p{N}_]`;
const NAME = String.raw`${WORD}[\p{L}\p{N}_.]*`;
/** @param {string} space */
const conversion = (space) =>
  String.raw`%(?:\d+\$)?[\-+#0'${space}]*(?:\*(?:\d+\$)?|\d*)(?:\.(?:\*(?:\d+\$)?|\d*))?(?:<PRI[diouxX]\w+>|(?:hh|ll|[hlLjzt])?[csdiouxXeEfFgGpn])`;
const NAMED = String.raw`\{\{\s*${NAME}\s*\}\}|\$?\{(?:${NAME})?(?::[^\{\}]*)?\}|%\(${WORD}+\)[\-+#0]*\d*(?:\.\d+)?[sdifx]`;
export const PLACEHOLDER = new RegExp(String.raw`%%|(?<!\p{Nd})${conversion("")}|${NAMED}`, "gu");
const ANY_CONVERSION = new RegExp(`%%|${conversion(" ")}|%`, "gu");
const HAS_NAME = /[\p{L}\p{N}_.]/u;
const FOR_ONE_NUMBER = /[._](zero|one|two)$/;
const NUMBERS_TRIED = [...Array(200).keys()];

/**
 * @param {EntryText | undefined} entry
 * @param {Message} message
 * @param {PluralRule | null} rule
 * @returns {Problem | undefined}
 */
export function faultOf(entry, message, rule) {
  const { isInSource, isStale } = defined(message.entry);
  if (isStale)
    return { kind: "stale", message: "The source has no such entry, so the app may not use it." };
  if (!entry || entry.forms.every(isBlank)) return untranslated("Not translated yet.");
  if (entry.fuzzy) return untranslated("Marked as needing work (fuzzy).");
  const faults = isInSource ? faultsOfForms(entry.forms, message, rule ?? ENGLISH) : [];
  return faults.find(({ kind }) => kind === "placeholder") ?? faults[0];
}

/** @param {string} message */
function untranslated(message) {
  return { kind: "untranslated", message };
}

/** @param {string[]} forms @param {Message} message @param {PluralRule} rule @returns {Problem[]} */
function faultsOfForms(forms, { key, source, counted, entry }, rule) {
  const { flags } = defined(entry);
  const isPrintf = flags.includes("no-c-format") ? false : flags.includes("c-format") || null;
  return [...Array(counted === null ? 1 : rule.forms).keys()].flatMap((form) => {
    const subject = counted === null ? "It" : `Plural form ${form + 1}`;
    if (isBlank(forms[form] ?? ""))
      return rule.isUsed(form, 0) ? untranslated(`${subject} is not translated.`) : [];
    const mayOmit =
      counted === null
        ? FOR_ONE_NUMBER.test(key)
        : NUMBERS_TRIED.filter((number) => rule.form(number) === form).length <= 2;
    const cause = mismatch(source[source.length - 1], forms[form], isPrintf, mayOmit);
    return cause ? { kind: "placeholder", message: `${subject} ${cause}.` } : [];
  });
}

/**
 * How a translation's placeholders differ from its source's. `isPrintf` is null if nobody says.
 * @param {string} source
 * @param {string} text
 * @param {boolean | null} isPrintf
 * @param {boolean} mayOmit
 */
export function mismatch(source, text, isPrintf, mayOmit) {
  const [theirs, own] = [placeholdersIn(source), placeholdersIn(text)];
  const isFormat = isPrintf ?? (source.includes("%%") || [...theirs, ...own].some(isConversion));
  const faults = [isFormat && ofConversions(source, text, mayOmit), ofNames(theirs, own, mayOmit)];
  return faults.flat().filter(Boolean).join(", and ") || null;
}

/** @param {string} text @returns {string[]} */
export function placeholdersIn(text) {
  return (text.match(PLACEHOLDER) ?? []).filter((found) => found !== "%%");
}

/** @param {string} placeholder */
function isConversion(placeholder) {
  return placeholder[0] === "%" && placeholder[1] !== "(";
}

/** @param {string} source @param {string} text @param {boolean} mayOmit */
function ofConversions(source, text, mayOmit) {
  let [expected, used] = [source, text].map(FORMATS.c);
  /** @type {string[][]} */
  let written = [source, text].map((each) => each.match(ANY_CONVERSION) ?? []);
  if (!expected) {
    // A lone % in it shows that printf never sees it.
    written = [source, text].map((each) => placeholdersIn(each).filter(isConversion));
    [expected, used] = written.map((each) => FORMATS.c(each.join("")));
  } else if (written[1].includes("%")) return "has a % that begins no conversion; write it as %%";
  const isWithin = used && [...used].every(([number, type]) => expected?.get(number) === type);
  if (used ? isWithin && (mayOmit || used.size === expected?.size) : !expected) return null;
  const [theirs, own] = written.map((some) => some.filter((each) => each !== "%%").join(" "));
  return own ? `has ${own}, where the source has ${theirs || "no conversion"}` : `lacks ${theirs}`;
}

/**
 * A name may be repeated, but each {} takes a value of its own.
 * @param {string[]} theirs
 * @param {string[]} own
 * @param {boolean} mayOmit
 */
function ofNames(theirs, own, mayOmit) {
  const [expected, used] = [theirs, own].map((placeholders) => {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const written of placeholders.filter((each) => !isConversion(each))) {
      const name = written.replace(/:[^{}]*|\s|(?<=\)).*/g, "");
      counts.set(name, HAS_NAME.test(name) ? 1 : (counts.get(name) ?? 0) + 1);
    }
    return counts;
  });
  /** @param {Map<string, number>} one @param {Map<string, number>} other */
  const beyond = (one, other) =>
    [...one].filter(([name, count]) => count > (other.get(name) ?? 0)).map(([name]) => name);
  return [
    ...beyond(used, expected).map((name) => `has ${name}, which the source has not`),
    ...(mayOmit ? [] : beyond(expected, used).map((name) => `lacks ${name}`)),
  ];
}
