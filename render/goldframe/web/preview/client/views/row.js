// One string: its English and note, a field for each form, its verdict and its pictures.

import { button, element, fill } from "../../../pages/dom.js";
import { linkTo } from "../editing/route.js";
import { placeholdersIn } from "../formats/faults.js";
import { formatOf } from "../formats/format.js";
import { isBlank, mayStayEmpty, numbersServed } from "../po/catalog.js";
import { ENGLISH } from "../po/plural.js";
import { Editor } from "./editor.js";
import { listOf } from "./language-dialog.js";
import { Screenshots } from "./screenshots.js";
import { verdictParts } from "./verdict.js";
import { otherVersions } from "./versions.js";

/** @import { EditSession } from "../editing/edit-session.js" */

const NUMBERS_LISTED = 4;

export class Row {
  #session;
  #screenshots;
  /** @type {Editor[]} */
  #editors;
  /** @type {Editor} */
  #lastUsed;
  #said = "";
  #isNear;
  #verdict = element("div.verdict");
  #standing = element("div.standing");
  #conflict = element("div.notice.warn.conflict");

  /** @param {EditSession} session @param {number} key @param {boolean} isNear */
  constructor(session, key, isNear) {
    this.#isNear = isNear;
    const message = session.data.messages[key];
    this.#session = session;
    this.key = key;
    this.name = message.key;
    this.#screenshots = new Screenshots(session, key);
    this.#editors = session.translation.isSource
      ? []
      : session.translation.formsOf(key).map((_, form) => this.#editor(form));
    this.#lastUsed = this.#editors[0];
    this.element = element(
      "article.row.card",
      { "data-key": message.key, "aria-label": message.key, tabindex: -1 },
      element(
        "div.words",
        {},
        element("header", {}, this.#linkTo(key, message.entry?.label), this.#standing),
        message.source.map((text) => element("p.source", {}, text)),
        message.notes.length > 0 && element("p.quiet", {}, message.notes.join(" ")),
        this.#conflict,
        this.#editors.map((editor, form) => [this.#formLabel(form), editor.element]),
        session.isEditable && this.#tools(),
        this.#verdict,
      ),
      this.#screenshots.element,
    );
    this.showEdit();
    this.showVerdict();
  }

  get fields() {
    return this.#editors.map((editor) => editor.field);
  }

  /**
   * A row that is far out of view leaves its pictures until it comes near.
   * @param {boolean} isNear
   */
  set isNear(isNear) {
    this.#isNear = isNear;
    if (isNear) this.#screenshots.paint();
  }

  /** What can be shown before the verdict is in. */
  showEdit() {
    const { translation, isEditable } = this.#session;
    const conflict = isEditable && translation.conflictOf(this.key);
    this.#editors.forEach((editor, form) => {
      editor.text = translation.formsOf(this.key)[form];
      editor.field.readOnly = !isEditable || Boolean(conflict);
    });
    this.#conflict.hidden = !(isEditable && translation.isDisputed(this.key));
    fill(
      this.#conflict,
      otherVersions(translation, this.key, this.name, (label, change) =>
        this.#action(label, change),
      ),
    );
    fill(this.#standing, isEditable && !conflict && this.#actions());
    if (this.#isNear || this.#session.data.app) this.#screenshots.paint();
  }

  showVerdict() {
    const verdict = this.#session.verdicts[this.key];
    if (this.#isNear) this.#screenshots.paint();
    const measures = [
      verdict.tightest,
      verdict.outer,
      verdict.lowest,
      ...verdict.problems.map(({ measure }) => measure),
    ];
    const said = JSON.stringify([
      this.#session.translation.formsOf(this.key),
      verdict.problems.map(({ message, through, details }) => [message, through, details]),
      verdict.twins,
      measures.map(
        (measure) =>
          measure?.text && [measure.text.string, measure.text.boxKey, measure.text.needW],
      ),
    ]);
    if (said === this.#said) return;
    this.#said = said;
    fill(
      this.#verdict,
      verdictParts(this.key, verdict, this.#session, (other) => this.#linkTo(other)),
    );
    this.element.dataset.state = verdict.state;
    this.element.dataset.kinds = [
      ...new Set(verdict.problems.filter((p) => p.through === undefined).map((p) => p.kind)),
    ].join(" ");
    const missing = verdict.problems
      .flatMap(({ measure }) => measure?.probeError ?? [])
      .filter(({ kind }) => kind === "missing");
    for (const editor of this.#editors) {
      editor.lacking = String.fromCodePoint(...missing.map((probeError) => probeError.detail));
      editor.field.ariaInvalid = String(verdict.state === "problem");
    }
  }

  /** @param {number} key @param {string} [label] */
  #linkTo(key, label) {
    const name = this.#session.data.messages[key].key;
    return element(
      "a.key",
      { href: linkTo({ lang: this.#session.translation.file.id, key: name }) },
      label ?? name,
    );
  }

  /** @param {number} form */
  #editor(form) {
    const { data, translation } = this.#session;
    const editor = new Editor({
      label: [`Translation of ${this.name}`, this.#formLabel(form)?.textContent ?? []]
        .flat()
        .join(", "),
      code: translation.file.code,
      unseen: data.names,
      placeholder: formatOf(data).placeholder,
      onInput: () =>
        this.#session.edit(
          this.key,
          this.#editors.map((each) => each.text),
        ),
    });
    editor.field.onfocus = () => {
      this.#lastUsed = editor;
      this.#verdict.ariaLive = "polite";
      if (this.#editors.length === 1) return;
      this.#screenshots.form = form;
      this.#screenshots.paint();
    };
    editor.field.onblur = () => {
      this.#verdict.ariaLive = null;
      this.#screenshots.form = null;
    };
    return editor;
  }

  /** @param {number} form */
  #formLabel(form) {
    const message = this.#session.data.messages[this.key];
    if (message.counted === null) return null;
    const rule = this.#session.translation.rule ?? ENGLISH;
    const served = numbersServed(message, rule, form);
    const listed = served.length ? listOf(served, NUMBERS_LISTED) : listOf(rule.examples(form), 2);
    const number = message.entry ? "the number" : `{${message.values[message.counted].name}}`;
    const when = listed ? `When ${number} is ${listed}` : "For no whole number";
    if (served.length) return element("p.quiet.form", {}, when);
    const remark = mayStayEmpty(message, rule, form)
      ? "may stay empty"
      : "not yet in the app, but fill it in";
    return element("p.quiet.form", {}, `${when} (${remark})`);
  }

  #tools() {
    const { values, source, entry } = this.#session.data.messages[this.key];
    const placeholders = entry
      ? [...new Set(source.flatMap(placeholdersIn))]
      : values.map(({ name }) => `{${name}}`);
    /** @param {string} label @param {string} text @param {string} title */
    const insert = (label, text, title) =>
      button(label, () => this.#lastUsed.insert(text), {
        class: "small",
        title,
        onmousedown: (event) => event.preventDefault(),
      });
    return element(
      "div.tools",
      { role: "group", "aria-label": "Insert" },
      // An app with files of its own is not known to have either.
      !entry && [
        insert(
          "Soft hyphen",
          "\u00ad",
          "Where a long word may break. It is drawn only if it does.",
        ),
        insert("No-break space", "\u00a0", "Keeps two words on one line."),
      ],
      placeholders.map((written) => insert(written, written, "The app fills this in.")),
      this.#editors.length > 1 &&
        button("Same for every number", () => this.#copyForm(), { class: "small" }),
    );
  }

  #copyForm() {
    const source = this.#lastUsed;
    for (const editor of this.#editors) if (editor !== source) editor.replace(source.text);
    source.field.focus();
  }

  #actions() {
    const { translation } = this.#session;
    const forms = translation.formsOf(this.key);
    if (translation.isEdited(this.key)) {
      const title = `Back to “${translation.entries.formsOf(this.key).join(" / ")}”`;
      return [
        element("span.badge", {}, "Edited"),
        this.#action("Revert", () => this.#revert(), title),
      ];
    }
    if (translation.entries.isUnconfirmed(this.key) && !forms.every(isBlank)) {
      return this.#action("It is right as it is", () => translation.confirm(this.key, forms));
    }
    return null;
  }

  #revert() {
    for (const [form, text] of this.#session.translation.entries.formsOf(this.key).entries())
      this.#editors[form].replace(text);
    this.#session.translation.discard(this.name);
  }

  /** @param {string} label @param {() => void} change @param {string} [title] */
  #action(label, change, title) {
    return button(
      label,
      () => {
        this.#session.revise(change);
        this.fields[0].focus();
      },
      { class: "small", title },
    );
  }
}
