// One PO file with the translator's edits over it.
//
// An edit remembers the entry that it was typed over. If a newer build has another entry there,
// the edit is held back as a conflict until the translator chooses.

import { defined } from "../../../pages/defined.js";
import { Lettering } from "../fonts/lettering.js";
import { compileEntry, malformation } from "../po/catalog.js";
import { pluralRule } from "../po/msgfmt.js";
import { flagsFor, patchPo } from "../po/patch.js";
import { ENGLISH } from "../po/plural.js";
import { entriesByKey } from "../po/read.js";

/** @import { CompiledEntry, Edit, Entry, LetteringResult, OpenFile } from "../types.js" */
/** @import { PluralRule, PreviewData } from "../types.js" */
/** @import { Store } from "./store.js" */

export class Translation {
  #messages;
  #store;
  #lettering;
  /** @type {Map<string | null, Entry>} */
  #entries = new Map();
  /** @type {Map<string, Edit>} */
  #edits = new Map(); // by the key's name
  /** @type {CompiledEntry[]} */
  #compiled = [];
  /** @type {LetteringResult[]} */
  #checked = [];
  /** @type {string[]} */
  #stamps = [];
  /** @type {PluralRule | null} */
  rule = null;

  /** @param {OpenFile} file @param {PreviewData} data @param {Store} store */
  constructor(file, data, store) {
    this.#messages = data.messages;
    this.#lettering = new Lettering(data, file.code);
    this.#store = store;
    this.file = file;
    this.#read();
    this.reloadEdits();
  }

  get isSource() {
    return this.file.origin === "source";
  }

  /** @param {number} key */
  formCount(key) {
    const { counted } = this.#messages[key];
    return counted === null ? 1 : (this.rule ?? ENGLISH).forms;
  }

  /** @param {number} key @returns {string[]} */
  formsOf(key) {
    return this.isEdited(key) ? defined(this.#edit(key)).forms : this.formsInFile(key);
  }

  /** @param {number} key */
  formsInFile(key) {
    const forms = this.isSource ? this.#messages[key].source : this.#entry(key)?.forms;
    return Array.from({ length: this.formCount(key) }, (_, form) => forms?.[form] ?? "");
  }

  /** @param {number} key */
  isEdited(key) {
    return this.#edit(key)?.over === this.#stamp(key);
  }

  /**
   * Whether the file's entry is fuzzy, or was made from another English.
   * @param {number} key
   */
  isUnconfirmed(key) {
    const entry = this.#entry(key);
    return (
      entry !== undefined &&
      (entry.fuzzy || entry.source.join("\0") !== this.#messages[key].source.join("\0"))
    );
  }

  /**
   * The forms that were typed over another version of the entry, if any were.
   * @param {number} key
   */
  conflictOf(key) {
    const edit = this.#edit(key);
    return edit && !this.isEdited(key) ? edit.forms : null;
  }

  /**
   * Edits of strings that the app no longer has, as [name, forms].
   * @returns {[string, string[]][]}
   */
  get orphans() {
    const known = new Set(this.#messages.map((message) => message.key));
    return [...this.#edits]
      .filter(([name]) => !known.has(name))
      .map(([name, edit]) => [name, edit.forms]);
  }

  get editedKeys() {
    return [...this.#messages.keys()].filter((key) => this.isEdited(key));
  }

  /** @param {number} key @param {string[]} given */
  edit(key, given) {
    const forms = Array.from({ length: this.formCount(key) }, (_, form) => given[form] ?? "");
    this.#keep(
      this.#messages[key].key,
      this.#isInFile(key, forms) ? null : { forms, over: this.#stamp(key) },
    );
  }

  /** @param {string} name */
  discard(name) {
    this.#keep(name, null);
  }

  reloadEdits() {
    this.#edits = this.isSource ? new Map() : this.#store.within(`edit/${this.file.id}/`);
    [this.#compiled, this.#checked] = [[], []];
    this.#messages.forEach(({ key: name }, key) => {
      const edit = this.#edit(key);
      if (edit && this.#isInFile(key, edit.forms)) this.#keep(name, null);
    });
  }

  /**
   * After the file was saved. What has been typed since stays an edit.
   * @param {OpenFile} file
   */
  replaceFile(file) {
    const typed = this.editedKeys.map((key) => ({ key, forms: this.formsOf(key) }));
    this.file = file;
    this.#read();
    for (const { key, forms } of typed) this.edit(key, forms);
  }

  /**
   * Why the English is drawn in its place, or else why msgfmt would refuse the entry.
   * @param {number} key
   */
  problemOf(key) {
    return this.#compile(key).problem;
  }

  /**
   * What its letters come to in the fonts.
   * @param {number} key
   */
  letteringOf(key) {
    const isDrawn = this.isSource || this.#compile(key).patterns;
    const isOwn = !this.#messages[key].bare && isDrawn;
    this.#checked[key] ??= this.#lettering.check(isOwn ? this.formsOf(key) : []);
    return this.#checked[key];
  }

  /** @param {number} key */
  ruleOf(key) {
    return (this.#compile(key).patterns && this.rule) || ENGLISH;
  }

  /** @param {number} key @param {number} count */
  lookUp(key, count) {
    const { patterns } = this.#compile(key);
    return patterns?.[patterns.length > 1 ? defined(this.rule).form(count) : 0] ?? null;
  }

  bytes() {
    const changes = this.editedKeys.map((key) => ({
      message: this.#messages[key],
      forms: this.formsOf(key),
    }));
    return patchPo(defined(this.file.po), changes);
  }

  #read() {
    const { po } = this.file;
    this.rule = po && pluralRule(po);
    this.#entries = entriesByKey(po, this.#messages);
    this.#stamps = [];
  }

  /** @param {number} key */
  #stamp(key) {
    const [{ source, counted }, entry] = [this.#messages[key], this.#entry(key)];
    const rule = counted !== null && this.rule?.expression;
    this.#stamps[key] ??= JSON.stringify([
      source,
      this.formsInFile(key),
      entry?.fuzzy ?? false,
      rule,
    ]);
    return this.#stamps[key];
  }

  /** @param {number} key */
  #entry(key) {
    return this.#entries.get(this.#messages[key].key);
  }

  /** @param {number} key */
  #edit(key) {
    return this.#edits.get(this.#messages[key].key);
  }

  /** @param {number} key @param {string[]} forms */
  #isInFile(key, forms) {
    return !this.isUnconfirmed(key) && forms.join("\0") === this.formsInFile(key).join("\0");
  }

  /** @param {string} name @param {Edit | null} edit */
  #keep(name, edit) {
    if (edit) this.#edits.set(name, edit);
    else this.#edits.delete(name);
    this.#store.set(`edit/${this.file.id}/${name}`, edit);
    const key = this.#messages.findIndex((message) => message.key === name);
    delete this.#compiled[key];
    delete this.#checked[key];
  }

  /** @param {number} key @returns {CompiledEntry} */
  #compile(key) {
    const message = this.#messages[key];
    if (!message || message.bare || this.isSource) return {};
    if (this.#compiled[key]) return this.#compiled[key];
    const flags = this.#entry(key)?.flags ?? flagsFor(message);
    const entry = this.isEdited(key)
      ? { source: message.source, forms: this.formsOf(key), flags }
      : this.#entry(key);
    /** @param {string} text */
    const spell = (text) => this.#lettering.spell(text);
    const { patterns, problem } = compileEntry(entry, message, this.rule, spell);
    this.#compiled[key] = { patterns, problem: problem ?? malformation(defined(entry), this.rule) };
    return this.#compiled[key];
  }
}
