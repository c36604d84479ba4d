// A language's plural rule, as strings/plural.py reads it: a C expression in n, which gettext works
// out in 64 bits without a sign.

import { defined } from "../../../pages/defined.js";
import { FileError } from "./error.js";

/** @import { PluralRule } from "../types.js" */

export const CHECKED = [...Array(1001).keys()]; // the numbers that msgfmt tries
const MAX_FORMS = 100;
const MAX_LENGTH = 1000;
const MAX_DEPTH = 50;
const LARGEST = 2 ** 31;

/** @typedef {(n: bigint) => bigint} Evaluate */

// From the loosest to the tightest. `b` is a function, since || and && may not ask for it.
/** @type {Record<string, (a: bigint, b: () => bigint) => bigint | boolean>[]} */
const OPERATORS = [
  { "||": (a, b) => Boolean(a || b()) },
  { "&&": (a, b) => Boolean(a && b()) },
  { "==": (a, b) => a === b(), "!=": (a, b) => a !== b() },
  {
    "<": (a, b) => a < b(),
    ">": (a, b) => a > b(),
    "<=": (a, b) => a <= b(),
    ">=": (a, b) => a >= b(),
  },
  { "+": (a, b) => a + b(), "-": (a, b) => a - b() },
  { "*": (a, b) => a * b(), "/": (a, b) => a / b(), "%": (a, b) => a % b() },
];

export const ENGLISH = parsePluralForms("nplurals=2; plural=n != 1;");

/** @param {string} header @returns {PluralRule} */
export function parsePluralForms(header) {
  const forms = Number(header.split("nplurals=")[1]?.match(/^[ \t-\r]*(\d+)/)?.[1]);
  const expression = header.match(/plural=[ \t]*([^;\n]*?)[ \t]*(?:[;\n]|$)/)?.[1];
  if (!(forms > 0 && forms <= MAX_FORMS) || expression === undefined)
    throw refusal('write it like "nplurals=2; plural=(n != 1);"');
  const [evaluate, samples, known] = [compile(expression), samplesOf(expression), new Map()];
  /** @param {number} n */
  const value = (n) => {
    if (known.has(n)) return known.get(n);
    try {
      return Number(evaluate(BigInt(n)));
    } catch {
      return NaN;
    }
  };
  for (const n of samples) {
    known.set(n, value(n));
    if (Number.isNaN(value(n))) throw refusal(`it divides by zero for n = ${n}`);
    if (value(n) >= forms && n < CHECKED.length)
      throw refusal(`for n = ${n} it gives none of its ${forms} forms`);
  }
  /** @param {number} n */
  const form = (n) => (value(Math.abs(n)) < forms ? value(Math.abs(n)) : 0);
  /** @param {number} wanted */
  const examples = (wanted) => samples.filter((n) => form(n) === wanted);
  /** @param {number} wanted @param {number} largest */
  const isUsed = (wanted, largest) =>
    examples(wanted).some((n) => n < CHECKED.length || n <= largest);
  return { forms, expression, form, examples, isUsed };
}

/**
 * As a header's Plural-Forms has it.
 * @param {PluralRule} rule
 */
export function pluralForms({ forms, expression }) {
  return `nplurals=${forms}; plural=${expression};`;
}

/**
 * Whether they sort the everyday numbers into the same groups, in whatever order.
 * @param {PluralRule} one
 * @param {PluralRule} other
 */
export function countAlike(one, other) {
  /** @param {(n: number) => unknown} sort */
  const groups = (sort) => new Set(CHECKED.map(sort)).size;
  const both = groups((n) => `${one.form(n)} ${other.form(n)}`);
  return both === groups(one.form) && both === groups(other.form);
}

/** @param {string} expression */
function samplesOf(expression) {
  const powers = Array.from({ length: 10 }, (_, power) => 10 ** power);
  const named = [...(expression.match(/\d+/g) ?? []).map(Number), ...powers];
  const near = named.flatMap((n) => [n, 2 * n]).flatMap((n) => [n - 1, n, n + 1]);
  const all = new Set([...CHECKED, ...near.filter((n) => n >= 0 && n < LARGEST), LARGEST]);
  return [...all].sort((a, b) => a - b);
}

/** @param {string} cause */
function refusal(cause) {
  return new FileError(`Plural-Forms is not a plural rule: ${cause}`);
}

/** @param {string} expression @returns {Evaluate} */
function compile(expression) {
  if (expression.length > MAX_LENGTH) throw refusal(`it is longer than ${MAX_LENGTH} characters`);
  /** @type {string[]} */
  const tokens = expression.match(/\d+|[<>=!]=|&&|\|\||[^ \t]/g) ?? [];
  /** @param {string} token */
  const take = (token) => tokens[0] === token && tokens.shift();
  const unexpected = () =>
    refusal(tokens.length ? `${tokens[0]} is out of place` : "it ends too soon");

  /** @param {number} depth @returns {Evaluate} */
  function choice(depth) {
    const condition = binary(0, depth);
    if (!take("?")) return condition;
    const yes = choice(depth + 1);
    if (!take(":")) throw unexpected();
    const no = choice(depth + 1);
    return (n) => (condition(n) ? yes(n) : no(n));
  }

  /** @param {number} level @param {number} depth @returns {Evaluate} */
  function binary(level, depth) {
    if (level === OPERATORS.length) return operand(depth);
    let result = binary(level + 1, depth);
    while (tokens[0] in OPERATORS[level]) {
      const [left, apply] = [result, OPERATORS[level][defined(tokens.shift())]];
      const right = binary(level + 1, depth);
      result = (n) => BigInt.asUintN(64, BigInt(apply(left(n), () => right(n))));
    }
    return result;
  }

  /** @param {number} depth @returns {Evaluate} */
  function operand(depth) {
    if (depth > MAX_DEPTH) throw refusal("it is nested too deeply");
    if (take("n")) return (n) => n;
    if (take("!")) {
      const inner = operand(depth + 1);
      return (n) => BigInt(!inner(n));
    }
    if (/^\d/.test(tokens[0])) {
      const value = BigInt.asUintN(64, BigInt(defined(tokens.shift())));
      return () => value;
    }
    const inner = take("(") && choice(depth + 1);
    if (!inner || !take(")")) throw unexpected();
    return inner;
  }

  const whole = choice(0);
  if (tokens.length) throw unexpected();
  return whole;
}
