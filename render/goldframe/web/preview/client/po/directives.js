// The arguments that a format string takes, as in strings/directives.py: a Map from each name or
// number to its type, or null for a string that is not of the format.

import { defined } from "../../../pages/defined.js";

const NAME = String.raw`[A-Za-z_]\w*`;
const FIELD = String.raw`(?:${NAME}|\d+)(?:\.${NAME}|\[(?:${NAME}|\d+)\])*`;
const STYLE = String.raw`(?:.?[<>=^])?[-+ ]?#?\d*(?:\.\d*)?[bcdoxXneEfFgG%]?`;
const BRACE = new RegExp(String.raw`\{(?:(\{)|(${FIELD}(?::(?:\{${FIELD}\}|${STYLE}))?)\})?`, "gs");
const C =
  /%(?:(?:(\d{1,9})\$)?[-+ #0'I]*(\*(?:\d{1,9}\$)?|\d*)(?:\.(\*(?:\d{1,9}\$)?|\d*))?(?:<PRI([diouxX])(MAX|PTR|(?:LEAST|FAST)?(?:8|16|32|64))>|([hlLqjzZt]*)([%mcCsSdiouxXeEfFgGaApn])))?/g;
const PYTHON =
  /%(?:(?:\(((?:[^()]|\([^()]*\))*)\))?[-+ #0]*(\*|\d*)(?:\.(\*|\d*))?[hlL]?([%csrdiuoxXeEfgG]))?/g;
const C_TYPES = ["di", "ouxX", "eEfFgGaA", "cC", "sS", "p", "n"];
const PYTHON_TYPES = ["diuoxX", "eEfgG", "sr", "c", "%"];

/** @typedef {Map<string | number, string>} Arguments */

/** @type {Record<string, (text: string) => Arguments | null>} */
export const FORMATS = { c: cArguments, python: pythonArguments, "python-brace": braceArguments };

/**
 * Unless `isStrict`, the translation may leave arguments out.
 * @param {string} language
 * @param {string} source
 * @param {string} text
 * @param {boolean} isStrict
 */
export function mismatch(language, source, text, isStrict) {
  const [expected, used] = [source, text].map(FORMATS[language]);
  /** @param {string | number} name */
  const shown = (name) => (language === "python-brace" ? `{${name}}` : `argument ${name}`);
  if (!expected) return null;
  if (!used) return "is not a valid format string";
  if (language === "python-brace" && !isStrict) return null;
  for (const [name, type] of used) {
    if (!expected.has(name)) return `has ${shown(name)}, which the English has not`;
    if (type !== expected.get(name) && (isStrict || ![type, expected.get(name)].includes("any")))
      return `has another type for ${shown(name)}`;
  }
  const needsAll = isStrict || (language === "python" && expected.has(1));
  const lacking = [...expected.keys()].filter((name) => !used.has(name));
  return needsAll && lacking.length ? `lacks ${shown(lacking[0])}` : null;
}

/** @param {string} text @returns {Arguments | null} */
function braceArguments(text) {
  const found = [...text.matchAll(BRACE)];
  if (found.some(([whole]) => whole === "{")) return null;
  return new Map(found.filter(([, , name]) => name).map(([, , name]) => [name, ""]));
}

/** @param {string} text @returns {Arguments | null} */
function cArguments(text) {
  /** @type {[number: string, type: string][]} */
  const taken = [];
  for (const [, number, width, precision, macro, bits, size, letter] of text.matchAll(C)) {
    if (!(macro || letter)) return null;
    for (const star of [width, precision]) if (star?.[0] === "*") taken.push([star.slice(1), "d"]);
    if (!["%", "m"].includes(letter)) taken.push([number, cType(macro ?? letter, bits, size)]);
  }
  if (!taken.some(([number]) => number)) return merged(taken.map(([, t], at) => [at + 1, t]));
  const numbered = merged(taken.map(([number, type]) => [parseInt(number, 10), type]));
  return numbered && [...numbered.keys()].every((_, at) => numbered.has(at + 1)) ? numbered : null;
}

/** @param {string} letter @param {string | undefined} bits @param {string} [written] */
function cType(letter, bits, written = "") {
  const type = typeOf(letter, C_TYPES);
  const size = { L: "ll", q: "ll", Z: "z" }[written] ?? written;
  if ("cs".includes(type)) return type + ("CS".includes(letter) || size.includes("l") ? "l" : "");
  if ("ep".includes(type)) return type + (type === "e" && size === "ll" ? size : "");
  return type + (bits === "MAX" ? "j" : (bits ?? size));
}

/** @param {string} text @returns {Arguments | null} */
function pythonArguments(text) {
  /** @type {[name: string, type: string][]} */
  const named = [];
  const unnamed = [];
  for (const [, name, width, precision, letter] of text.matchAll(PYTHON)) {
    if (!letter) return null;
    for (const star of [width, precision]) if (star === "*") unnamed.push("d");
    const plain = typeOf(letter, PYTHON_TYPES);
    const type = plain === "s" && /^0+$/.test(precision) ? "any" : plain;
    if (name !== undefined) named.push([name, type]);
    else if (letter !== "%") unnamed.push(type);
  }
  if (named.length && unnamed.length) return null;
  return merged(named.length ? named : unnamed.map((type, at) => [at + 1, type]));
}

/** @param {string} letter @param {string[]} types */
function typeOf(letter, types) {
  return defined(types.find((letters) => letters.includes(letter)))[0];
}

/** @param {[string | number, string][]} taken @returns {Arguments | null} */
function merged(taken) {
  const found = new Map(taken);
  return taken.every(([name, type]) => found.get(name) === type) ? found : null;
}
