// A text's letters, with their capitals in its language, as in strings/capitals.py.

/** @import { Letter } from "../types.js" */

export const MARK = /(?!\p{Default_Ignorable_Code_Point})\p{M}/u;
const CLUSTER = new RegExp(`.(?:${MARK.source}|[\\u1161-\\u11c2])*`, "gsu");
const LITHUANIAN_DOT = /^([ijɨіј][\u0316-\u0333]*)\u0307/;
const GREEK_ACCENT = /[\u0300-\u0303\u0311\u0342]/;
const GREEK_DROPPED = /[\u0300-\u0304\u0306\u0311\u0313\u0314\u0342]/g;
const DIAERESIS = "\u0308";
const SHORT_CODES = new Map(Object.entries({ aze: "az", ell: "el", lit: "lt", tur: "tr" }));

/** @param {string} lang */
export function isTurkic(lang) {
  return ["tr", "az"].includes(languageOf(lang));
}

/** @param {string} lang @param {string} text @returns {Letter[]} */
export function lettersOf(lang, text) {
  const clusters = text.match(CLUSTER) ?? [];
  const capitals = clusters.map((cluster) => capitalOf(lang, cluster));
  const isGreek = languageOf(lang) === "el";
  return clusters.map((typed, at) => {
    const [before = "", capital, after = ""] = [-1, 0, 1].map((step) => capitals[at + step]);
    const amongCapitals = isGreek ? amongGreekCapitals(before, capital, after) : capital;
    return { typed, capital, amongCapitals };
  });
}

/** @param {string} lang */
function languageOf(lang) {
  const language = lang.split(/[-_@]/)[0].toLowerCase();
  return SHORT_CODES.get(language) ?? language;
}

/** @param {string} lang @param {string} cluster */
function capitalOf(lang, cluster) {
  let small = cluster;
  if (languageOf(lang) === "lt") small = cluster.normalize("NFD").replace(LITHUANIAN_DOT, "$1");
  else if (isTurkic(lang)) small = cluster.normalize("NFC").replaceAll("i", "İ");
  return small.toUpperCase().normalize("NFD");
}

/** @param {string} before @param {string} capital @param {string} after */
function amongGreekCapitals(before, capital, after) {
  if (!/^[Α-Ω]/.test(capital)) return capital;
  const isWord = ![before, after].some((letter) => /^\p{L}/u.test(letter));
  if (isWord && capital[0] === "Η" && GREEK_ACCENT.test(capital)) return "Η\u0301";
  const bare = capital.replace(GREEK_DROPPED, "");
  const followsAccent = /^[ΑΕΗΙΟΥΩ]/.test(before) && GREEK_ACCENT.test(before);
  const needsDiaeresis = followsAccent && !before.includes(DIAERESIS) && /^[ΙΥ]$/.test(bare);
  return needsDiaeresis ? bare + DIAERESIS : bare;
}
