// A text field that shows what cannot be seen. The marks lie on a copy of the text behind it, so
// that what is typed, copied and undone is the text itself.

import { defined } from "../../../pages/defined.js";
import { element, fill } from "../../../pages/dom.js";

const MAX_LENGTH = 10_000;

export class Editor {
  #mirror = element("div.mirror", { "aria-hidden": "true" });
  #unseen;
  #pieces;
  #lacking = "";

  /**
   * @param {object} options
   * @param {string} options.label
   * @param {string} options.code
   * @param {Record<number, string>} options.unseen
   * @param {RegExp} options.placeholder
   * @param {() => void} options.onInput
   */
  constructor({ label, code, unseen, placeholder, onInput }) {
    this.#pieces = new RegExp(`(${placeholder.source})|.`, "gsu");
    this.#unseen = unseen;
    this.field = element("textarea", {
      "aria-label": label,
      lang: code.replace("_", "-"),
      rows: 1,
      maxlength: MAX_LENGTH,
      dir: "auto",
      spellcheck: "false",
      autocapitalize: "off",
      enterkeyhint: "next",
      oninput: () => {
        this.#mark();
        onInput();
      },
    });
    this.element = element("div.editor", { dir: "auto" }, this.#mirror, this.field);
    this.#mark();
  }

  /** Neither a C string nor UTF-8 can hold these. */
  get text() {
    return this.field.value.replace(/[\0\p{Surrogate}]/gu, "");
  }

  /** @param {string} text */
  set text(text) {
    if (text === this.text) return;
    this.field.value = text;
    this.#mark();
  }

  /**
   * The characters that the font lacks.
   * @param {string} characters
   */
  set lacking(characters) {
    if (characters === this.#lacking) return;
    this.#lacking = characters;
    this.#mark();
  }

  /**
   * As if typed, so that the browser's own undo brings the old text back.
   * @param {string} text
   */
  replace(text) {
    this.field.select();
    this.insert(text);
  }

  /** @param {string} text */
  insert(text) {
    if (this.field.readOnly) return;
    this.field.focus();
    // Unlike setRangeText, this can be undone.
    if (document.execCommand("insertText", false, text)) return;
    this.field.setRangeText(text, this.field.selectionStart, this.field.selectionEnd, "end");
    this.field.dispatchEvent(new Event("input"));
  }

  #mark() {
    /** @type {(string | HTMLElement)[]} */
    const parts = [""];
    for (const [part, placeholder] of this.field.value.matchAll(this.#pieces)) {
      const kind = placeholder ? "placeholder" : this.#kindOf(part);
      if (kind) parts.push(element(`mark.${kind}`, {}, part), "");
      else parts[parts.length - 1] += part;
    }
    fill(this.#mirror, parts, "\u200b"); // which keeps an empty last line open
  }

  /** @param {string} part */
  #kindOf(part) {
    const isUnseen = defined(part.codePointAt(0)) in this.#unseen && !" \n".includes(part);
    if (this.#lacking.includes(part)) return isUnseen ? "unseen.lacking" : "lacking";
    return isUnseen && (part === "\u00ad" ? "unseen" : "space");
  }
}
