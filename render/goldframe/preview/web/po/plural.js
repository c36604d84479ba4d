// A language's plural rule, as tables/plural.py reads it: a C expression in n.

import { headerField, Unreadable } from "./read.js";

const HEADER = /^nplurals\s*=\s*(\d{1,2})\s*;\s*plural\s*=([^;]{1,1000});?\s*$/;
const TRIED = [...Array(1001).keys(), 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
// From the loosest to the tightest.
const OPERATORS = [
  { "||": (a, b) => Boolean(a || b) },
  { "&&": (a, b) => Boolean(a && b) },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, ">": (a, b) => a > b, "<=": (a, b) => a <= b, ">=": (a, b) => a >= b },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => Math.floor(a / b), "%": (a, b) => a % b },
];

export const ENGLISH = parsePluralForms("nplurals=2; plural=n != 1;");

// Gives { forms, expression, form(number) }, or null if the file has no rule.
export function pluralRule(po) {
  const header = headerField(po, "Plural-Forms");
  return header === null || header.includes("EXPRESSION") ? null : parsePluralForms(header);
}

export function parsePluralForms(header) {
  const [, count, expression] = header.match(HEADER) ?? [];
  if (!Number(count)) throw refusal('write it like "nplurals=2; plural=(n != 1);"');
  const evaluate = compile(expression);
  const rule = {
    forms: Number(count),
    expression: expression.trim(),
    form: (n) => evaluate(Math.abs(n)),
  };
  const stray = TRIED.find((n) => !(rule.form(n) >= 0 && rule.form(n) < rule.forms));
  if (stray !== undefined)
    throw refusal(`for n = ${stray} it gives none of its ${rule.forms} forms`);
  return rule;
}

function refusal(cause) {
  return new Unreadable(`Plural-Forms is not a plural rule: ${cause}`);
}

function compile(expression) {
  const tokens = expression.match(/\d+|[<>=!]=|&&|\|\||\S/g) ?? [];
  const take = (token) => tokens[0] === token && tokens.shift();
  const unexpected = () =>
    refusal(tokens.length ? `${tokens[0]} is out of place` : "it ends too soon");

  function choice() {
    const condition = binary(0);
    if (!take("?")) return condition;
    const yes = choice();
    if (!take(":")) throw unexpected();
    const no = choice();
    return (n) => (condition(n) ? yes(n) : no(n));
  }

  function binary(level) {
    if (level === OPERATORS.length) return operand();
    let result = binary(level + 1);
    while (tokens[0] in OPERATORS[level]) {
      const [left, apply, right] = [result, OPERATORS[level][tokens.shift()], binary(level + 1)];
      result = (n) => Number(apply(left(n), right(n)));
    }
    return result;
  }

  function operand() {
    if (take("n")) return (n) => n;
    if (take("!")) {
      const inner = operand();
      return (n) => Number(!inner(n));
    }
    if (/^\d/.test(tokens[0])) {
      const value = Number(tokens.shift());
      return () => value;
    }
    const inner = take("(") && choice();
    if (!inner || !take(")")) throw unexpected();
    return inner;
  }

  const whole = choice();
  if (tokens.length) throw unexpected();
  return whole;
}
