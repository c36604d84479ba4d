// Each font's letters, beside the characters that they are drawn for.

import { fromBase64 } from "../../../pages/data.js";
import { byId, count, element, fill } from "../../../pages/dom.js";
import { nameCharacter } from "../fit/wording.js";
import { measured, paint } from "./screen.js";

export class Letters {
  #data;

  constructor(data) {
    this.#data = data;
  }

  show() {
    const { fonts } = this.#data;
    if (!byId("letters").hasChildNodes()) {
      const about = fonts.length
        ? "These are all the letters that the app can draw. If your language needs another, ask a maintainer to add it to the font."
        : "The app draws with fonts of its own, which goldframe does not read.";
      fill(
        byId("letters"),
        element(fonts.length ? "p.quiet" : "p.empty", {}, about),
        fonts.map((font) => this.#sheet(font)),
      );
    }
    scrollTo(0, 0);
  }

  #sheet(font) {
    return [
      element(
        "h2",
        {},
        font.name,
        " ",
        element("span.quiet", {}, `${count(font.glyphs.length, "letter")} in ${font.file}`),
      ),
      element(
        "div.glyphs",
        {},
        font.glyphs.map((glyph) => this.#cell(font, glyph)),
      ),
    ];
  }

  // The character that is typed comes first: for Georgian the Mkhedruli, which every system shows.
  #cell(font, { characters, width, height, left, top, advance, rows }) {
    const [typed] = characters;
    const code = typed.codePointAt(0);
    const shown = [...characters].filter(
      (character) => !/[\u1c90-\u1cbf]/.test(character) || character === typed,
    );
    const canvas =
      width > 0 && paint(element("canvas"), width, [{ rows: fromBase64(rows), top: 0, height }]);
    const cell = element(
      "div.lcd",
      {},
      canvas && measured(canvas, { x: left, y: top, w: width, h: height }),
    );
    return element(
      "figure.card",
      { title: nameCharacter(code, this.#data.names) },
      element(
        "div.paper",
        {},
        measured(cell, { width: Math.max(advance, left + width), height: font.height }),
      ),
      element(
        "figcaption",
        {},
        code in this.#data.names
          ? element("span.quiet", {}, this.#data.names[code])
          : shown.join(" "),
        element("span.quiet", {}, `${advance} px`),
      ),
    );
  }
}
