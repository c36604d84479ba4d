// A language's texts, held against the fonts, as in codegen/lettering.py and strings/scripts.py.

import { defined } from "../../../pages/defined.js";
import { MARK } from "./capitals.js";
import { Speller } from "./spelling.js";

/** @import { LetteringResult, PreviewData, Span, WrongCapital } from "../types.js" */

const PLACEHOLDER = /\{\{|\}\}|\{[^{}]*\}/g;
const LOOK = "so look at the pictures";

export class Lettering {
  #lang;
  #speller;
  #scripts;

  /** @param {Pick<PreviewData, "fonts" | "scripts">} data @param {string} lang */
  constructor({ fonts, scripts }, lang) {
    this.#lang = lang;
    this.#speller = new Speller(fonts);
    this.#scripts = scripts;
  }

  /** @param {string} text */
  spell(text) {
    return this.#speller.spell(this.#lang, text).spelled;
  }

  /** @param {string[]} forms @returns {LetteringResult} */
  check(forms) {
    const text = forms.join(" ").replace(PLACEHOLDER, " ");
    const { spelled, faults } = this.#speller.spell(this.#lang, text);
    /** @param {boolean} isAccent */
    const said = (isAccent) => [
      ...new Set(faults.filter((fault) => fault.isAccent === isAccent).map(explain)),
    ];
    return {
      problems: said(false).map((message) => ({ kind: "glyph", message })),
      warnings: [...said(true), ...this.#cannotJudge([...spelled])],
    };
  }

  /** @param {string[]} characters */
  #cannotJudge(characters) {
    /** @param {keyof PreviewData["scripts"]} script */
    const has = (script) => characters.some((each) => isWithin(this.#scripts[script], each));
    const warnings = [
      has("rightToLeft") && `Its right-to-left order is not checked, ${LOOK}.`,
      has("shaped") && `Whether its letters are joined and stacked is not checked, ${LOOK}.`,
    ].filter((warning) => warning !== false);
    if (warnings.length || !characters.some((each) => MARK.test(each))) return warnings;
    return [`Whether its combining marks sit on their letters is not checked, ${LOOK}.`];
  }
}

/** @param {Span[]} ranges @param {string} character */
function isWithin(ranges, character) {
  const code = defined(character.codePointAt(0));
  return ranges.some(([first, last]) => first <= code && code <= last);
}

/** @param {WrongCapital} wrong */
function explain({ typed, drawn, capital, font, otherFont }) {
  const cause = `The font ${font} draws “${typed}” as “${drawn}”, but its capital is “${capital}”.`;
  if (otherFont) return `${cause} Type the capital, or tell a maintainer.`;
  return `${cause} Ask a maintainer to add that to the font.`;
}
