// A language's texts, held against the fonts, as in tables/lettering.py and tables/scripts.py.

import { MARK } from "./capitals.js";
import { Speller } from "./spelling.js";

const PLACEHOLDER = /\{\{|\}\}|\{[^{}]*\}/g;
const LOOK = "so look at the pictures";

export class Lettering {
  #lang;
  #speller;
  #scripts;

  constructor({ fonts, scripts }, lang) {
    [this.#lang, this.#speller, this.#scripts] = [lang, new Speller(fonts), scripts];
  }

  spell(text) {
    return this.#speller.spell(this.#lang, text).spelled;
  }

  // Gives { problems, warnings }. The first are { kind, message }, and the others are messages.
  check(forms) {
    const text = forms.join(" ").replace(PLACEHOLDER, " ");
    const { spelled, faults } = this.#speller.spell(this.#lang, text);
    const said = (isAccent) => [
      ...new Set(faults.filter((fault) => fault.isAccent === isAccent).map(explain)),
    ];
    return {
      problems: said(false).map((message) => ({ kind: "glyph", message })),
      warnings: [...said(true), ...this.#cannotJudge([...spelled])],
    };
  }

  #cannotJudge(characters) {
    const has = (script) => characters.some((each) => isWithin(this.#scripts[script], each));
    const warnings = [
      has("rightToLeft") && `Its right-to-left order is not checked, ${LOOK}.`,
      has("shaped") && `Whether its letters are joined and stacked is not checked, ${LOOK}.`,
    ].filter(Boolean);
    if (warnings.length || !characters.some((each) => MARK.test(each))) return warnings;
    return [`Whether its combining marks sit on their letters is not checked, ${LOOK}.`];
  }
}

function isWithin(ranges, character) {
  const code = character.codePointAt(0);
  return ranges.some(([first, last]) => first <= code && code <= last);
}

function explain({ typed, drawn, capital, font, otherFont }) {
  const cause = `The font ${font} draws “${typed}” as “${drawn}”, but its capital is “${capital}”.`;
  if (otherFont) return `${cause} Type the capital, or tell a maintainer.`;
  return `${cause} Ask a maintainer to add that to the font.`;
}
