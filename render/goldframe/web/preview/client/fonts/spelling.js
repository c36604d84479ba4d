// Chooses the characters with which the fonts draw a text, as in codegen/spelling.py.

import { defined } from "../../../pages/defined.js";
import { lettersOf } from "./capitals.js";

/** @import { Font, Letter, WrongCapital } from "../types.js" */

const MAX_MARKS = 3;

/** @typedef {{ spelling: string, fault?: WrongCapital }} Choice */

/** @param {string} text */
const nfc = (text) => text.normalize("NFC");
/** @param {string} text */
const nfd = (text) => text.normalize("NFD");

// As in codegen/repertoire.py.
class Repertoire {
  #overlaying = new Set();
  /** @type {Map<string, string>} */
  draws = new Map(); // for each character, the font's own whose glyph it gets

  /** @param {Font} font */
  constructor({ name, folds, glyphs }) {
    this.name = name;
    this.folds = folds;
    for (const { characters, advance } of glyphs) {
      const [own] = characters;
      for (const character of characters) this.draws.set(character, own);
      if (advance === 0) this.#overlaying.add(own);
    }
  }

  /**
   * What a reader sees, decomposed. Null if a glyph is missing.
   * @param {string} text
   */
  drawn(text) {
    const own = [...text].map((character) => this.draws.get(character));
    return own.includes(undefined) ? null : nfd(own.join(""));
  }

  /** @param {string} character */
  overlays(character) {
    return this.#overlaying.has(this.draws.get(character));
  }
}

export class Speller {
  #fonts;
  #wholes;
  /** @type {Map<string, Choice>} */
  #chosen = new Map();

  /** @param {Font[]} fonts */
  constructor(fonts) {
    this.#fonts = fonts.map((font) => new Repertoire(font));
    const every = this.#fonts.flatMap((font) => [...font.draws.keys()]);
    const unstable = every.filter((character) => nfc(character) !== character);
    unstable.sort((a, b) => defined(a.codePointAt(0)) - defined(b.codePointAt(0)));
    this.#wholes = new Map(unstable.map((character) => [nfd(character), character]));
  }

  /** @param {string} lang @param {string} text */
  spell(lang, text) {
    const chosen = lettersOf(lang, text).map((letter) => {
      const id = Object.values(letter).join("\0");
      if (!this.#chosen.has(id)) this.#chosen.set(id, this.#choose(letter));
      return defined(this.#chosen.get(id));
    });
    return {
      spelled: chosen.map(({ spelling }) => spelling).join(""),
      faults: chosen.flatMap(({ fault }) => fault ?? []),
    };
  }

  /** @param {Letter} letter @returns {Choice} */
  #choose(letter) {
    const plain = this.#drawable(letter.typed);
    const capitals = [letter.amongCapitals, letter.capital].map((c) => this.#drawable(nfc(c)));
    const spellings = [plain, ...capitals];
    const fonts = this.#fonts.filter((font) => spellings.some((each) => font.drawn(each)));
    /** @param {Repertoire} font @param {string} each */
    const isRight = (font, each) => {
      const drawn = font.drawn(each);
      return drawn !== null && rightIn(font, letter, plain).includes(drawn);
    };
    const spelling = spellings.find((each) => fonts.every((font) => isRight(font, each)));
    if (spelling !== undefined) return { spelling };
    const faults = fonts
      .filter((font) => font.drawn(plain) !== null && !isRight(font, plain))
      .map((font) => {
        const capital = spellings.find((each) => isRight(font, each));
        return {
          typed: letter.typed,
          drawn: nfc(defined(font.drawn(plain))),
          capital: nfc(rightIn(font, letter, plain)[0]),
          font: font.name,
          otherFont: (capital && fonts.find((other) => !isRight(other, capital))?.name) ?? null,
          isAccent: font.drawn(plain) === letter.capital,
        };
      });
    /** @param {WrongCapital} wrong */
    const mildness = ({ isAccent, otherFont }) => (isAccent ? 2 : 0) + (otherFont ? 1 : 0);
    return { spelling: plain, fault: faults.sort((a, b) => mildness(a) - mildness(b))[0] };
  }

  /** @param {string} text */
  #drawable(text) {
    const [normal, characters] = [nfc(text), [...text]];
    const isUnstable = characters.some((character) => nfc(character) !== character);
    if (!this.#fonts.length) return isUnstable ? text : normal;
    /** @param {Repertoire} font */
    const isOwnIn = (font) => characters.every((each) => font.draws.get(each) === each);
    if (isUnstable && this.#fonts.some(isOwnIn)) return text;
    /** @param {string} form */
    const isDrawn = (form) => {
      const added = [...form].slice(1).filter((c) => !text.includes(c) && !normal.includes(c));
      return this.#fonts.some((font) => font.drawn(form) && added.every((c) => font.overlays(c)));
    };
    return [normal, text, ...this.#otherForms([...nfd(text)])].find(isDrawn) ?? text;
  }

  /** @param {string[]} pieces */
  *#otherForms(pieces) {
    /** @param {number} start @param {number} [end] */
    const part = (start, end) => pieces.slice(start, end).join("");
    for (let end = 1 + MAX_MARKS; end > 0; end--) {
      if (this.#wholes.has(part(0, end))) yield this.#wholes.get(part(0, end)) + part(end);
    }
    for (let at = 1; at < Math.min(pieces.length, 1 + MAX_MARKS); at++) {
      const form = nfc(pieces[0] + pieces[at]) + part(1, at) + part(at + 1);
      if (nfd(form) === part(0)) yield form;
    }
    yield part(0);
  }
}

/**
 * What a reader may see, decomposed.
 * @param {Repertoire} font
 * @param {Letter} letter
 * @param {string} plain
 * @returns {string[]}
 */
function rightIn(font, letter, plain) {
  const [itself, small] = [nfd(letter.typed), [...letter.capital][0].toLowerCase()];
  if (!font.folds || (font.drawn(plain) === itself && itself !== letter.capital)) return [itself];
  const capital = font.drawn(small) === small ? letter.capital : letter.amongCapitals;
  const isSeveral = [...plain].length === 1 && [...plain.toUpperCase()].length > 1;
  const drawn = font.drawn(plain);
  return isSeveral && drawn ? [capital, drawn] : [capital];
}
