// Each font's letters, beside the characters that they are drawn for.

import { fromBase64 } from "../../../pages/data.js";
import { defined } from "../../../pages/defined.js";
import { byId, count, element, fill } from "../../../pages/dom.js";
import { ONE_BIT } from "../../../pages/frames.js";
import { nameCharacter } from "../fit/wording.js";
import { isTurkic } from "../fonts/capitals.js";
import { paint, setCssNumbers } from "./screen.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Font, Glyph, PreviewData } from "../types.js" */

export class Letters {
  #data;
  #locale = ""; // whose small letters the sheets show

  /** @param {PreviewData} data */
  constructor(data) {
    this.#data = data;
  }

  /** @param {EditSession} session */
  show({ translation }) {
    const [{ fonts }, locale] = [this.#data, isTurkic(translation.file.code) ? "tr" : "en"];
    if (locale !== this.#locale) {
      this.#locale = locale;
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

  /** @param {Font} font */
  #sheet(font) {
    const owned = new Set(font.glyphs.map(({ characters: [own] }) => own));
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
        font.glyphs.map((glyph) => this.#cell(font, owned, glyph)),
      ),
    ];
  }

  /**
   * The character that is typed comes first: for Georgian the Mkhedruli, which every system shows.
   * @param {Font} font
   * @param {Set<string>} owned
   * @param {Glyph} glyph
   */
  #cell(font, owned, { characters, width, height, left, top, advance, rows }) {
    const [own] = characters;
    const small = own.toLocaleLowerCase(this.#locale);
    const isFolded = font.folds && [...small].length === 1 && !owned.has(small);
    const code = defined((isFolded ? small : own).codePointAt(0));
    const shown = !isFolded ? [own] : /[\u1c90-\u1cbf]/.test(own) ? [small] : [small, own];
    const canvas =
      width > 0 &&
      paint(element("canvas"), { width, format: ONE_BIT }, [
        { rows: fromBase64(rows), top: 0, height },
      ]);
    const cell = element(
      "div.lcd",
      {},
      canvas && setCssNumbers(canvas, { x: left, y: top, w: width, h: height }),
    );
    return element(
      "figure.card",
      { title: nameCharacter(code, this.#data.names) },
      element(
        "div.paper",
        {},
        setCssNumbers(cell, { width: Math.max(advance, left + width), height: font.height }),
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
