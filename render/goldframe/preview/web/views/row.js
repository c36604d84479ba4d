// One string: its English and note, a field for each form, its verdict and its pictures.

import { button, element, fill } from "../../../pages/dom.js";
import { isBlank, numbersServed } from "../po/catalog.js";
import { ENGLISH } from "../po/plural.js";
import { linkTo } from "../work/route.js";
import { Editor } from "./editor.js";
import { Shots } from "./shots.js";
import { verdictParts } from "./verdict.js";

const NUMBERS_LISTED = 4;

export class Row {
  #desk;
  #shots;
  #editors;
  #lastUsed;
  #said;
  #isNear = true;
  #verdict = element("div.verdict");
  #standing = element("div.standing");
  #conflict = element("div.notice.warn.conflict");

  constructor(desk, key) {
    const message = desk.data.messages[key];
    [this.#desk, this.key, this.name] = [desk, key, message.key];
    this.#shots = new Shots(desk, key);
    this.#editors = desk.translation.isSource
      ? []
      : desk.translation.formsOf(key).map((_, form) => this.#editor(form));
    [this.#lastUsed] = this.#editors;
    this.element = element(
      "article.row.card",
      { "data-key": message.key, "aria-label": message.key, tabindex: -1 },
      element(
        "div.words",
        {},
        element("header", {}, this.#linkTo(key), this.#standing),
        message.source.map((text) => element("p.source", {}, text)),
        message.notes.length > 0 && element("p.quiet", {}, message.notes.join(" ")),
        this.#conflict,
        this.#editors.map((editor, form) => [this.#formLabel(form), editor.element]),
        desk.isEditable && this.#tools(),
        this.#verdict,
      ),
      this.#shots.element,
    );
    this.showEdit();
    this.showVerdict();
  }

  get fields() {
    return this.#editors.map((editor) => editor.field);
  }

  // A row that is far out of view leaves its pictures until it comes near.
  set isNear(isNear) {
    this.#isNear = isNear;
    if (isNear) this.#shots.paint();
  }

  // What can be shown before the verdict is in.
  showEdit() {
    const { translation, isEditable } = this.#desk;
    const conflict = isEditable && translation.conflictOf(this.key);
    this.#editors.forEach((editor, form) => {
      editor.text = translation.formsOf(this.key)[form];
      editor.field.readOnly = !isEditable || Boolean(conflict);
    });
    this.#conflict.hidden = !conflict;
    fill(this.#conflict, conflict && this.#choice(conflict));
    fill(this.#standing, isEditable && !conflict && this.#actions());
    this.#shots.paint();
  }

  showVerdict() {
    const verdict = this.#desk.verdicts[this.key];
    if (this.#isNear) this.#shots.paint();
    const measures = [
      verdict.tightest,
      verdict.outer,
      verdict.lowest,
      ...verdict.problems.map(({ measure }) => measure),
    ];
    const said = JSON.stringify([
      this.#desk.translation.formsOf(this.key),
      verdict.problems.map(({ message, through }) => [message, through]),
      measures.map((measure) => measure?.text && [measure.text.string, measure.text.room]),
    ]);
    if (said === this.#said) return;
    this.#said = said;
    fill(
      this.#verdict,
      verdictParts(this.key, verdict, this.#desk, (other) => this.#linkTo(other)),
    );
    this.element.dataset.state = verdict.state;
    this.element.dataset.kinds = [
      ...new Set(verdict.problems.filter((p) => p.through === undefined).map((p) => p.kind)),
    ].join(" ");
    const missing = verdict.problems
      .map(({ measure }) => measure?.fault)
      .filter((fault) => fault?.kind === "missing");
    for (const editor of this.#editors) {
      editor.lacking = String.fromCodePoint(...missing.map((fault) => fault.detail));
      editor.field.ariaInvalid = verdict.state === "problem";
    }
  }

  #linkTo(key) {
    const name = this.#desk.data.messages[key].key;
    return element(
      "a.key",
      { href: linkTo({ lang: this.#desk.translation.file.id, key: name }) },
      name,
    );
  }

  #editor(form) {
    const { data, translation } = this.#desk;
    const editor = new Editor({
      label: [`Translation of ${this.name}`, this.#formLabel(form)?.textContent ?? []]
        .flat()
        .join(", "),
      code: translation.file.code,
      unseen: data.names,
      onInput: () =>
        this.#desk.edit(
          this.key,
          this.#editors.map((each) => each.text),
        ),
    });
    editor.field.onfocus = () => {
      this.#lastUsed = editor;
      this.#verdict.ariaLive = "polite";
      if (this.#editors.length === 1) return;
      this.#shots.form = form;
      this.#shots.paint();
    };
    editor.field.onblur = () => {
      this.#verdict.ariaLive = null;
      this.#shots.form = null;
    };
    return editor;
  }

  #formLabel(form) {
    const message = this.#desk.data.messages[this.key];
    if (message.counted === null) return null;
    const numbers = numbersServed(message, this.#desk.translation.rule ?? ENGLISH, form);
    const listed =
      numbers.slice(0, NUMBERS_LISTED).join(", ") + (numbers.length > NUMBERS_LISTED ? "…" : "");
    const name = message.values[message.counted].name;
    return element(
      "p.quiet.form",
      {},
      listed ? `When {${name}} is ${listed}` : "For numbers that never come up here",
    );
  }

  #tools() {
    const { values } = this.#desk.data.messages[this.key];
    const insert = (label, text, title) =>
      button(label, () => this.#lastUsed.insert(text), {
        class: "small",
        title,
        onmousedown: (event) => event.preventDefault(),
      });
    return element(
      "div.tools",
      { role: "group", "aria-label": "Insert" },
      insert("Soft hyphen", "\u00ad", "Where a long word may break. It is drawn only if it does."),
      insert("No-break space", "\u00a0", "Keeps two words on one line."),
      values.map(({ name }) => insert(`{${name}}`, `{${name}}`, "The app fills this in.")),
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
    const { translation } = this.#desk;
    const forms = translation.formsOf(this.key);
    if (translation.isEdited(this.key)) {
      const title = `Back to “${translation.formsInFile(this.key).join(" / ")}”`;
      return [
        element("span.badge", {}, "Edited"),
        this.#action("Revert", () => this.#revert(), title),
      ];
    }
    if (translation.isUnconfirmed(this.key) && !forms.some(isBlank)) {
      return this.#action("It is right as it is", () => this.#desk.edit(this.key, forms));
    }
    return null;
  }

  #revert() {
    this.#desk.translation
      .formsInFile(this.key)
      .forEach((text, form) => this.#editors[form].replace(text));
    this.#desk.discard(this.key);
  }

  #choice(forms) {
    return [
      element(
        "p",
        {},
        "This string has changed in the project since you typed ",
        element("q", {}, forms.join(" / ")),
        ". The project’s is shown.",
      ),
      this.#action("Use mine", () => this.#desk.edit(this.key, forms)),
      this.#action("Discard mine", () => this.#desk.discard(this.key)),
    ];
  }

  #action(label, act, title) {
    return button(
      label,
      () => {
        act();
        this.fields[0].focus();
      },
      { class: "small", title },
    );
  }
}
