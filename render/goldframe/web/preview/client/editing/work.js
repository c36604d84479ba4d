// What a translator has done to one file, as the browser keeps it, under KIND/FILE/NAME.
//
// An edit never takes the place of one that its tab had not seen. That one is set aside, for the
// translator to use or discard.

/** @import { Edit, WorkItems } from "../types.js" */
/** @import { Store } from "./store.js" */

/** @typedef {keyof WorkItems} Kind */

/** @type {Kind[]} */
const KINDS = ["edit", "aside", "rule", "fate"];

export class Work {
  #store;
  #id;
  #owner;
  /** @type {Record<string, Map<string, any>>} */
  #items = {};

  /**
   * When another tab removes the file, the work stays in memory. At the next change it is written
   * again, if `restore` brings the file back.
   * @param {Store} store
   * @param {string} id
   * @param {{ isGone(): boolean, restore(): boolean }} [owner]
   */
  constructor(store, id, owner) {
    this.#store = store;
    this.#id = id;
    this.#owner = owner;
    this.#read();
  }

  reload() {
    if (!this.#owner?.isGone()) this.#read();
  }

  /** @template {Kind} K @param {K} kind @returns {Map<string, WorkItems[K]>} */
  all(kind) {
    return this.#items[kind];
  }

  /** @template {Kind} K @param {K} kind @param {string} name @param {WorkItems[K] | null} value */
  set(kind, name, value) {
    if (this.#owner?.isGone() && this.#owner.restore())
      for (const item of this.#everything()) this.set(...item);
    if (value) this.#items[kind].set(name, value);
    else this.#items[kind].delete(name);
    this.#store.set(`${kind}/${this.#id}/${name}`, value);
  }

  /** @param {string} key @param {Edit | null} edit */
  setEdit(key, edit) {
    /** @type {string[] | undefined} */
    const stored = this.#store.get(`edit/${this.#id}/${key}`)?.forms;
    const known = [this.all("edit").get(key)?.forms, edit?.forms];
    if (stored && !known.some((forms) => areSame(forms, stored))) this.setAside(key, stored);
    this.set("edit", key, edit && { ...edit, follows: stored ?? null });
  }

  /** @param {string} key @param {string[]} forms */
  setAside(key, forms) {
    if (forms.some(Boolean)) this.set("aside", asideName(key, forms), { key, forms });
  }

  /** @param {string} key @param {string[]} forms */
  discardAside(key, forms) {
    this.set("aside", asideName(key, forms), null);
  }

  /**
   * Moves what was typed. Edits that the other has for the same keys are set aside.
   * @param {Work} other
   */
  handTo(other) {
    for (const [key, edit] of [...this.all("edit")]) {
      const theirs = other.all("edit").get(key)?.forms;
      if (theirs && !areSame(theirs, edit.forms)) other.setAside(key, theirs);
      other.setEdit(key, edit);
      this.set("edit", key, null);
    }
    for (const { key, forms } of [...this.all("aside").values()]) {
      other.setAside(key, forms);
      this.discardAside(key, forms);
    }
  }

  clear() {
    for (const [kind, name] of this.#everything()) this.set(kind, name, null);
  }

  #read() {
    for (const kind of KINDS) this.#items[kind] = this.#store.within(`${kind}/${this.#id}/`);
  }

  /** @returns {[Kind, string, any][]} */
  #everything() {
    return KINDS.flatMap((kind) =>
      [...this.#items[kind]].map((item) => /** @type {[Kind, string, any]} */ ([kind, ...item])),
    );
  }
}

/**
 * Whether the store's item is a part of someone's work.
 * @param {string} name
 */
export function isWork(name) {
  return ["file", ...KINDS].includes(name.split("/")[0]);
}

/**
 * Tabs see each other's writes a moment late, so two that write at once both find the old text in
 * the store. Only the news of the later write tells what it really replaced.
 * @param {Store} store
 * @param {string} name
 * @param {Edit | null} before
 * @param {Edit | null} after
 */
export function rescueOverwritten(store, name, before, after) {
  const [kind, id, ...rest] = name.split("/");
  if (kind !== "edit" || !before || after?.follows === undefined) return;
  if (![after.follows, after.forms].some((forms) => areSame(forms, before.forms)))
    new Work(store, id).setAside(rest.join("/"), before.forms);
}

/** @param {string[] | null | undefined} one @param {string[]} other */
export function areSame(one, other) {
  return one?.join("\0") === other.join("\0");
}

/**
 * It holds the text, so that two tabs which set the same text aside make one item.
 * @param {string} key
 * @param {string[]} forms
 */
function asideName(key, forms) {
  return JSON.stringify([key, ...forms]);
}
