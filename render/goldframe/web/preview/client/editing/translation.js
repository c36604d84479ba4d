// One file with the translator's edits over it.
//
// An edit remembers the entry that it was typed over. If a newer build has another entry there,
// the edit is held back as a conflict until the translator chooses.

import { defined } from "../../../pages/defined.js";
import { Lettering } from "../fonts/lettering.js";
import { formatOf, isPo } from "../formats/format.js";
import { flagsFor, needsMending } from "../po/patch.js";
import { ENGLISH } from "../po/plural.js";
import { rearranged } from "../po/revise.js";
import { Entries } from "./entries.js";
import { Revision } from "./revision.js";
import { areSame } from "./work.js";

/** @import { CompiledEntry, Edit, LetteringResult, OpenFile } from "../types.js" */
/** @import { Parsed, PluralRule, Project } from "../types.js" */

export class Translation {
  #data;
  #messages;
  #work;
  #lettering;
  /** @type {CompiledEntry[]} */
  #compiled = [];
  /** @type {LetteringResult[]} */
  #checked = [];

  /** @param {OpenFile} file @param {Project} project */
  constructor(file, { data, openFiles }) {
    this.#data = data;
    this.#messages = data.messages;
    this.#lettering = new Lettering(data, file.code);
    this.#work = openFiles.workOf(file);
    const built = file.origin === "source" ? null : openFiles.asBuilt(file);
    /** What the page's frames were drawn from, unless the build lacks the language. */
    this.built = built === undefined ? null : new Entries(built, data);
    this.file = file;
    this.revision = new Revision(file, this.#work, data);
    // Edits that were typed while the file had no plural rule.
    this.#carryOver(this.revision.given, (key) => !this.revision.given.rule && this.#isPlural(key));
    this.#tidy();
  }

  get isSource() {
    return this.file.origin === "source";
  }

  get entries() {
    return this.revision.entries;
  }

  get rule() {
    return this.entries.rule;
  }

  get editedKeys() {
    return [...this.#messages.keys()].filter((key) => this.isEdited(key));
  }

  /** Whether what the page writes would differ from the file. */
  get hasChanges() {
    const { parsed } = this.file;
    return parsed !== this.entries.parsed || this.editedKeys.length > 0 || this.needsMending;
  }

  /** An app's own files are left to its own tools. */
  get needsMending() {
    return this.#data.hasTables && isPo(this.file.parsed) && needsMending(this.file.parsed);
  }

  /** For each string, all that decides how it is drawn. */
  get stamps() {
    return this.#messages.map((_, key) =>
      this.isEdited(key)
        ? this.#stamp(key, this.entries, this.formsOf(key))
        : this.#stamp(key, this.entries),
    );
  }

  get builtStamps() {
    const { built } = this;
    return built && this.#messages.map((_, key) => this.#stamp(key, built));
  }

  /**
   * What was typed for strings that the app no longer has, as [name, forms].
   * @returns {[string, string[]][]}
   */
  get orphans() {
    const known = new Set(this.#messages.map((message) => message.key));
    /** @type {[string, string[]][]} */
    const typed = [...this.#work.all("edit")].map(([name, { forms }]) => [name, forms]);
    for (const { key, forms } of this.#work.all("aside").values()) typed.push([key, forms]);
    return typed.filter(([name]) => !known.has(name));
  }

  /** @param {number} key @returns {string[]} */
  formsOf(key) {
    return this.isEdited(key) ? defined(this.#edit(key)).forms : this.entries.formsOf(key);
  }

  /** @param {number} key */
  isEdited(key) {
    return this.#edit(key)?.over === this.entries.stampOf(key);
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
   * Texts that were typed for the string, and lost their place to another.
   * @param {number} key
   */
  asidesOf(key) {
    return [...this.#work.all("aside").values()]
      .filter((aside) => aside.key === this.#messages[key].key)
      .map(({ forms }) => forms)
      .filter((forms) => !areSame(forms, this.formsOf(key)));
  }

  /**
   * Whether the translator has to choose between texts.
   * @param {number} key
   */
  isDisputed(key) {
    return Boolean(this.conflictOf(key)) || this.asidesOf(key).length > 0;
  }

  /**
   * Text that is the file's again is no edit, so a fuzzy entry stays fuzzy.
   * @param {number} key
   * @param {string[]} typed
   */
  edit(key, typed) {
    // A text field has no carriage returns.
    const forms = this.entries
      .formsOf(key)
      .map((old, form) => (old.replace(/\r\n?/g, "\n") === typed[form] ? old : typed[form]));
    this.#put(key, forms, this.isEdited(key) && this.#isConfirmed(key));
  }

  /**
   * Makes these the translation, even if they are a fuzzy entry's own.
   * @param {number} key
   * @param {string[]} given
   */
  confirm(key, given) {
    const forms = this.entries.formsOf(key, given);
    this.#work.setAside(this.#messages[key].key, given.slice(forms.length));
    this.#put(key, forms, true);
  }

  /** @param {string} name */
  discard(name) {
    this.#keep(name, null);
  }

  /** @param {string} name @param {string[]} forms */
  discardAside(name, forms) {
    this.#work.discardAside(name, forms);
  }

  /** @param {PluralRule} rule */
  setRule(rule) {
    const before = this.entries;
    this.revision.setRule(rule);
    this.refresh();
    this.#carryOver(before, (key) => this.#isPlural(key));
  }

  /** Takes in what other tabs have done, and the revision's decisions. */
  refresh() {
    this.#work.reload();
    if (!this.revision.isCurrent(this.file.parsed))
      this.revision = new Revision(this.file, this.#work, this.#data);
    [this.#compiled, this.#checked] = [[], []];
  }

  /**
   * What has been typed while the file was being saved stays an edit.
   * @param {Parsed} saved
   */
  settle(saved) {
    const typed = this.editedKeys.map((key) => ({ key, forms: this.formsOf(key) }));
    this.file.parsed = saved;
    this.refresh();
    for (const { key, forms } of typed)
      if (areSame(this.#stored(key)?.forms, forms)) this.#put(key, forms, false);
    this.#tidy();
  }

  /**
   * Why the English is drawn in its place, or else why msgfmt would refuse the entry.
   * @param {number} key
   */
  problemOf(key) {
    return this.#compile(key).problem;
  }

  /**
   * Whether the translation is drawn, and not the English.
   * @param {number} key
   */
  isDrawn(key) {
    return this.#compile(key).patterns !== undefined;
  }

  /**
   * What its letters come to in the fonts.
   * @param {number} key
   */
  letteringOf(key) {
    const isOwn = !this.#messages[key].bare && (this.isSource || this.isDrawn(key));
    this.#checked[key] ??= this.#lettering.check(isOwn ? this.formsOf(key) : []);
    return this.#checked[key];
  }

  /** @param {number} key */
  ruleOf(key) {
    return (this.isDrawn(key) && this.rule) || ENGLISH;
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
    return formatOf(this.#data).patch(defined(this.entries.parsed), changes, this.#messages);
  }

  /** @param {number} key @param {Entries} entries @param {string[]} [typed] */
  #stamp(key, entries, typed) {
    const rule = this.#isPlural(key) && entries.rule?.expression;
    return JSON.stringify([
      typed ?? entries.formsOf(key),
      !typed && entries.isUnconfirmed(key),
      rule,
    ]);
  }

  /** @param {number} key */
  #isPlural(key) {
    return this.#messages[key].counted !== null;
  }

  /** @param {number} key */
  #stored(key) {
    return this.isSource ? undefined : this.#work.all("edit").get(this.#messages[key].key);
  }

  /**
   * One that the file has already is none.
   * @param {number} key
   */
  #edit(key) {
    const edit = this.#stored(key);
    const isInFile = edit && !this.entries.isUnconfirmed(key) && this.#isFiles(key, edit.forms);
    return isInFile ? undefined : edit;
  }

  /** @param {number} key @param {string[]} forms */
  #isFiles(key, forms) {
    return areSame(forms, this.entries.formsOf(key));
  }

  /** @param {number} key */
  #isConfirmed(key) {
    const { isConfirmed, forms } = defined(this.#edit(key));
    return isConfirmed ?? this.#isFiles(key, forms);
  }

  /** @param {number} key @param {string[]} forms @param {boolean} confirms */
  #put(key, forms, confirms) {
    const isConfirmed = confirms && this.entries.isUnconfirmed(key);
    const isEdit = isConfirmed || !this.#isFiles(key, forms);
    const edit = { forms, over: this.entries.stampOf(key), isConfirmed };
    this.#keep(this.#messages[key].key, isEdit ? edit : null);
  }

  /** @param {string} name @param {Edit | null} edit */
  #keep(name, edit) {
    this.#work.setEdit(name, edit);
    const key = this.#messages.findIndex((message) => message.key === name);
    delete this.#compiled[key];
    delete this.#checked[key];
  }

  /**
   * Moves the edits that were typed over other entries into the forms of today's plural rule.
   * @param {Entries} before
   * @param {(key: number) => boolean} isWanted
   */
  #carryOver(before, isWanted) {
    if (!this.rule) return;
    for (const key of [...this.#messages.keys()].filter(isWanted)) {
      const edit = this.#stored(key);
      if (edit?.over !== before.stampOf(key)) continue;
      const { forms, dropped } = rearranged(edit.forms, before.rule, this.rule);
      this.#work.setAside(this.#messages[key].key, dropped);
      this.#put(key, forms, edit.isConfirmed ?? true);
    }
  }

  /** Not on news from another tab, whose file may be newer than this one's. */
  #tidy() {
    this.revision.forgetLapsed();
    this.#messages.forEach(({ key: name }, key) => {
      if (this.#stored(key) && !this.#edit(key)) this.#keep(name, null);
    });
  }

  /** @param {number} key @returns {CompiledEntry} */
  #compile(key) {
    const message = this.#messages[key];
    if (!message || message.bare || this.isSource) return {};
    if (this.#compiled[key]) return this.#compiled[key];
    const flags = this.entries.of(key)?.flags ?? flagsFor(message);
    const entry = this.isEdited(key)
      ? { source: message.source, forms: this.formsOf(key), flags }
      : this.entries.of(key);
    /** @param {string} text */
    const spell = (text) => this.#lettering.spell(text);
    this.#compiled[key] = formatOf(this.#data).compile(entry, message, this.rule, spell);
    return this.#compiled[key];
  }
}
