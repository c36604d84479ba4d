// A PO file with the plural rule that the translator has set, and its unused entries moved or
// deleted. Edits lie over the result, so the page judges the very entries that it will write.
// An app's own file may have entries for other uses, so none of them counts as unused.
//
// Each decision remembers what it was made over, and lapses if the file has something else there.

import { defined } from "../../../pages/defined.js";
import { isPo } from "../formats/format.js";
import { cldrRule } from "../po/language.js";
import { parsePluralForms, pluralForms } from "../po/plural.js";
import { idOf, unusedEntries, withFates, withRule } from "../po/revise.js";
import { Entries } from "./entries.js";
import { areSame } from "./work.js";

/** @import { Entry, OpenFile, Parsed, PluralRule, PreviewData } from "../types.js" */
/** @import { Work } from "./work.js" */

const RULE = "plural";

export class Revision {
  #work;
  #madeFrom;
  /** @type {Entry[]} */
  #unusedInFile;

  /** @param {OpenFile} file @param {Work} work @param {PreviewData} data */
  constructor({ parsed, code }, work, data) {
    const { messages, cldr, hasTables } = data;
    const po = isPo(parsed) ? parsed : null;
    this.#work = work;
    this.#madeFrom = decisionsIn(work);
    this.given = new Entries(parsed, data);
    this.#unusedInFile = po && hasTables ? unusedEntries(po, messages) : [];
    /** @type {{ entry: Entry, key: string | null }[]} */
    this.decided = [];
    for (const entry of this.#unusedInFile) {
      const fate = work.all("fate").get(idOf(entry));
      if (!(fate && areSame(fate.forms, entry.forms))) continue;
      const isFree = !this.decided.some(({ key }) => key === fate.key);
      if (fate.key === null || (isFree && messages.some(({ key }) => key === fate.key)))
        this.decided.push({ entry, key: fate.key });
    }
    const set = work.all("rule").get(RULE);
    this.isRuleSet = set?.over === this.#givenRule;
    const needsRule =
      hasTables && !this.given.rule && messages.some(({ counted }) => counted !== null);
    const rule = this.isRuleSet ? set?.value : needsRule && cldrRule(code, cldr);
    let revised = po;
    if (revised && this.decided.length)
      revised = withFates(
        revised,
        new Map(this.decided.map(({ entry, key }) => [idOf(entry), key])),
      );
    if (revised && rule) revised = withRule(revised, parsePluralForms(rule));
    this.entries = revised === po ? this.given : new Entries(revised, data);
    this.unused = revised && hasTables ? unusedEntries(revised, messages) : [];
  }

  /** @param {Parsed | null} parsed */
  isCurrent(parsed) {
    return parsed === this.given.parsed && this.#madeFrom === decisionsIn(this.#work);
  }

  /** @param {PluralRule} rule */
  setRule(rule) {
    const [value, over] = [pluralForms(rule), this.#givenRule];
    this.#work.set("rule", RULE, value === over ? null : { value, over });
  }

  /**
   * Gives an unused entry a key. Null deletes the entry, and undefined leaves it as it was.
   * @param {Entry} entry
   * @param {string | null | undefined} key
   */
  decide(entry, key) {
    const id = idOf(entry);
    const { forms } = defined(this.#unusedInFile.find((each) => idOf(each) === id));
    this.#work.set("fate", id, key === undefined ? null : { key, forms });
  }

  forgetLapsed() {
    const inForce = this.decided.map(({ entry }) => idOf(entry));
    for (const id of [...this.#work.all("fate").keys()])
      if (!inForce.includes(id)) this.#work.set("fate", id, null);
    if (this.#work.all("rule").size && !this.isRuleSet) this.#work.set("rule", RULE, null);
  }

  get #givenRule() {
    return this.given.rule && pluralForms(this.given.rule);
  }
}

/** @param {Work} work */
function decisionsIn(work) {
  return JSON.stringify([...work.all("rule"), ...[...work.all("fate")].sort()]);
}
