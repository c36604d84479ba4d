// Splits a PO file's text into keywords, strings and comments, as strings/po_tokens.py does.

import { defined } from "../../../pages/defined.js";

/** @import { Token } from "../types.js" */

const OWN_LINE = String.raw`[ \t\r]*(?:#|msg)`;
const SPACES = String.raw`[ \t-\r]*`;
const KINDS = {
  space: String.raw`(?:[ \t-\r]|\\\n)+`,
  oddSpace: String.raw`[\x1c-\x1f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+`,
  mark: String.raw`#~\|?|#\|`,
  comment: String.raw`#(?:[^\r\n\\]+|\\(?:\n(?!${OWN_LINE}))?|\r(?!\r*(?:\n|$)|${OWN_LINE}))*`,
  keyword: String.raw`(?:msgctxt|msgid_plural|msgid|msgstr(?:${SPACES}\[${SPACES}\d{1,9}${SPACES}\])?)(?![\w[])`,
  string: String.raw`"(?:[^"\\\n]|\\\n|\\(?:\\\n)*(?:[^\\\n]|\\(?!\n)))*"`,
  junk: String.raw`[^\r\n]+`,
};
const NAMES = Object.keys(KINDS);
const TOKEN = new RegExp(
  Object.values(KINDS)
    .map((pattern) => `(${pattern})`)
    .join("|"),
  "g",
);
const LONE_RETURN = /\r(?!\r*\n)/g;

/** @param {string} whole @returns {Generator<Token>} */
export function* tokensOf(whole) {
  let [obsolete, previous, mark] = [false, false, 0];
  for (const found of whole.replace(/^\ufeff/, " ").matchAll(TOKEN)) {
    const [start, end] = [found.index, found.index + found[0].length];
    const [kind, text] = [
      defined(NAMES.find((_, at) => found[at + 1])),
      found[0].replaceAll("\\\n", ""),
    ];
    if (kind === "mark") {
      mark = obsolete || previous ? mark : start;
      [obsolete, previous] = [obsolete || text.includes("~"), previous || text.includes("|")];
    } else if (kind !== "space") yield { kind, text, start, end, obsolete, previous, mark };
    else if (/[\r\n]/.test(text)) obsolete = previous = false;
  }
}

/**
 * A line feed takes the place of each carriage return that ends a line alone.
 * @param {string} text
 */
export function withLineFeeds(text) {
  const start = Number(text.startsWith("\ufeff"));
  /** @param {string} token @param {string | undefined} space */
  const mended = (token, space) => (space ? token.replace(LONE_RETURN, "\n") : token);
  return text.slice(0, start) + text.slice(start).replace(TOKEN, mended);
}
