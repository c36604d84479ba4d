// Chooses the characters with which the fonts draw a text, as in tables/spelling.py.

import { lettersOf } from "./capitals.js";

const MAX_MARKS = 3;

const nfc = (text) => text.normalize("NFC");
const nfd = (text) => text.normalize("NFD");

// As in tables/repertoire.py.
class Repertoire {
  #overlaying = new Set();
  draws = new Map(); // for each character, the font's own whose glyph it gets

  constructor({ name, folds, glyphs }) {
    [this.name, this.folds] = [name, folds];
    for (const { characters, advance } of glyphs) {
      const [own] = characters;
      for (const character of characters) this.draws.set(character, own);
      if (advance === 0) this.#overlaying.add(own);
    }
  }

  // What a reader sees, decomposed. Null if a glyph is missing.
  drawn(text) {
    const own = [...text].map((character) => this.draws.get(character));
    return own.includes(undefined) ? null : nfd(own.join(""));
  }

  overlays(character) {
    return this.#overlaying.has(this.draws.get(character));
  }
}

export class Speller {
  #fonts;
  #wholes;
  #chosen = new Map();

  constructor(fonts) {
    this.#fonts = fonts.map((font) => new Repertoire(font));
    const every = this.#fonts.flatMap((font) => [...font.draws.keys()]);
    const unstable = every.filter((character) => nfc(character) !== character);
    unstable.sort((a, b) => a.codePointAt(0) - b.codePointAt(0));
    this.#wholes = new Map(unstable.map((character) => [nfd(character), character]));
  }

  // Gives { spelled, faults }. A fault is { typed, drawn, capital, font, otherFont, isAccent }.
  spell(lang, text) {
    const chosen = lettersOf(lang, text).map((letter) => {
      const id = Object.values(letter).join("\0");
      if (!this.#chosen.has(id)) this.#chosen.set(id, this.#choose(letter));
      return this.#chosen.get(id);
    });
    return {
      spelled: chosen.map(({ spelling }) => spelling).join(""),
      faults: chosen.flatMap(({ fault }) => fault ?? []),
    };
  }

  #choose(letter) {
    const plain = this.#drawable(letter.typed);
    const capitals = [letter.amongCapitals, letter.capital].map((c) => this.#drawable(nfc(c)));
    const spellings = [plain, ...capitals];
    const fonts = this.#fonts.filter((font) => spellings.some((each) => font.drawn(each)));
    const isRight = (font, each) => rightIn(font, letter, plain).includes(font.drawn(each));
    const spelling = spellings.find((each) => fonts.every((font) => isRight(font, each)));
    if (spelling !== undefined) return { spelling };
    const faults = fonts
      .filter((font) => font.drawn(plain) !== null && !isRight(font, plain))
      .map((font) => {
        const capital = spellings.find((each) => isRight(font, each));
        return {
          typed: letter.typed,
          drawn: nfc(font.drawn(plain)),
          capital: nfc(rightIn(font, letter, plain)[0]),
          font: font.name,
          otherFont: (capital && fonts.find((other) => !isRight(other, capital))?.name) ?? null,
          isAccent: font.drawn(plain) === letter.capital,
        };
      });
    const mildness = ({ isAccent, otherFont }) => 2 * isAccent + Boolean(otherFont);
    return { spelling: plain, fault: faults.sort((a, b) => mildness(a) - mildness(b))[0] };
  }

  #drawable(text) {
    const [normal, characters] = [nfc(text), [...text]];
    const isUnstable = characters.some((character) => nfc(character) !== character);
    if (!this.#fonts.length) return isUnstable ? text : normal;
    const isOwnIn = (font) => characters.every((each) => font.draws.get(each) === each);
    if (isUnstable && this.#fonts.some(isOwnIn)) return text;
    const isDrawn = (form) => {
      const added = [...form].slice(1).filter((c) => !text.includes(c) && !normal.includes(c));
      return this.#fonts.some((font) => font.drawn(form) && added.every((c) => font.overlays(c)));
    };
    return [normal, text, ...this.#otherForms([...nfd(text)])].find(isDrawn) ?? text;
  }

  *#otherForms(pieces) {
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

// What a reader may see, decomposed.
function rightIn(font, letter, plain) {
  const [itself, small] = [nfd(letter.typed), [...letter.capital][0].toLowerCase()];
  if (!font.folds || (font.drawn(plain) === itself && itself !== letter.capital)) return [itself];
  const capital = font.drawn(small) === small ? letter.capital : letter.amongCapitals;
  const isSeveral = [...plain].length === 1 && [...plain.toUpperCase()].length > 1;
  return isSeveral && font.drawn(plain) ? [capital, font.drawn(plain)] : [capital];
}
