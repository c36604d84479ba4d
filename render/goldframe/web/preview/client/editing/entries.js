// What a file has for each of the app's strings, before any edit.

import { formatOf, isPo } from "../formats/format.js";
import { pluralRule } from "../po/msgfmt.js";
import { ENGLISH } from "../po/plural.js";
import { areSame } from "./work.js";

/** @import { Parsed, PreviewData } from "../types.js" */

export class Entries {
  #messages;
  #entries;
  /** @type {string[]} */
  #stamps = [];

  /**
   * Without a file, they are those of the source language.
   * @param {Parsed | null} parsed
   * @param {PreviewData} data
   */
  constructor(parsed, data) {
    this.parsed = parsed;
    this.rule = isPo(parsed) ? pluralRule(parsed) : null;
    this.#messages = data.messages;
    this.#entries = parsed ? formatOf(data).entriesOf(parsed, data.messages) : [];
  }

  /** @param {number} key */
  of(key) {
    return this.#entries[key];
  }

  /**
   * As many as the string has in this language.
   * @param {number} key
   * @param {string[]} [texts]
   */
  formsOf(key, texts = this.parsed ? this.of(key)?.forms : this.#messages[key].source) {
    const length = this.#messages[key].counted === null ? 1 : (this.rule ?? ENGLISH).forms;
    return Array.from({ length }, (_, form) => texts?.[form] ?? "");
  }

  /**
   * Whether the entry is fuzzy, was made from another English, or has too many or too few forms.
   * @param {number} key
   */
  isUnconfirmed(key) {
    const entry = this.of(key);
    if (!entry) return false;
    const isMiscounted = Boolean(this.rule) && entry.forms.length !== this.formsOf(key).length;
    return entry.fuzzy || isMiscounted || !areSame(entry.source, this.#messages[key].source);
  }

  /**
   * What an edit remembers of the entry that it was typed over. Browsers have these stored, so
   * their form must stay as it is.
   * @param {number} key
   */
  stampOf(key) {
    const { source, counted } = this.#messages[key];
    const rule = counted !== null && this.rule?.expression;
    this.#stamps[key] ??= JSON.stringify([
      source,
      this.formsOf(key),
      this.of(key)?.fuzzy ?? false,
      rule,
    ]);
    return this.#stamps[key];
  }
}
