// The file's entries that the app does not use, each with ways to move or delete it.

import { button, byId, element, fill } from "../../../pages/dom.js";
import { linkTo } from "../editing/route.js";
import { idOf } from "../po/revise.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Entry } from "../types.js" */

const MOST_SHOWN = 50;

export class UnusedEntries {
  #session;
  #shown = "";

  /** @param {EditSession} session */
  constructor(session) {
    this.#session = session;
    session.on("checked", () => this.#show());
    this.#show();
  }

  #show() {
    const { translation, isEditable } = this.#session;
    const { unused, decided } = translation.revision;
    const shown = JSON.stringify([unused.map(idOf), decided]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    const hadFocus = byId("unused").contains(document.activeElement);
    fill(
      byId("unused"),
      decided.map(({ entry, key }) => this.#outcome(entry, key)),
      unused.slice(0, MOST_SHOWN).map((entry) => this.#card(entry)),
      isEditable &&
        unused.length > 1 &&
        element(
          "p",
          {},
          button(`Delete all ${unused.length} unused entries`, () => this.#decide(unused, null)),
        ),
    );
    if (hadFocus) byId("unused").focus({ preventScroll: true });
  }

  /** @param {Entry} entry */
  #card(entry) {
    const { messages } = this.#session.data;
    const isKnown = messages.some(({ key, bare }) => key === entry.key && !bare);
    const cause = isKnown
      ? "The file has another entry with this key, and the app uses that one."
      : `${entry.key ? "The app has no string with this key" : "This entry has no key"}, so it is not used.`;
    return element(
      "article.card.unused",
      { "aria-label": `Unused entry ${nameOf(entry)}` },
      element(
        "p.quiet",
        {},
        "Unused entry in the file: ",
        element("span.key", {}, entry.key || "no key"),
      ),
      entry.source.map((text) => element("p.source", {}, text)),
      entry.forms.map((text) => element("p.text", { dir: "auto" }, text)),
      element("p.said.bad", {}, element("b", { "aria-hidden": "true" }, "✕"), cause),
      this.#session.isEditable && this.#choices(entry),
    );
  }

  /** @param {Entry} entry */
  #choices(entry) {
    const { data, translation, keys } = this.#session;
    const taken = translation.revision.decided.map(({ key }) => key);
    const free = keys.filter((key) => !taken.includes(data.messages[key].key));
    const lacking = free.filter((key) => !translation.formsOf(key).some(Boolean));
    /** @param {string} label @param {number[]} members */
    const group = (label, members) =>
      members.length > 0 &&
      element(
        "optgroup",
        { label },
        members
          .map((key) => data.messages[key])
          .map(({ key, source }) =>
            element("option", { value: key }, `${key}: ${source[0].slice(0, 40)}`),
          ),
      );
    const target = element(
      "select",
      {
        "aria-label": "The string to move it to",
        onchange: () => {
          move.disabled = !target.value;
        },
      },
      element("option", { value: "" }, "Choose a string…"),
      group("Untranslated", lacking),
      group(
        "In place of a translation",
        free.filter((key) => !lacking.includes(key)),
      ),
    );
    const likely = lacking.filter((key) => data.messages[key].source[0] === entry.source[0]);
    target.value = likely.length === 1 ? data.messages[likely[0]].key : "";
    const move = button("Move it there", () => this.#decide([entry], target.value), {
      disabled: !target.value,
    });
    return element(
      "div.tools",
      {},
      target,
      move,
      button("Delete it", () => this.#decide([entry], null)),
    );
  }

  /** @param {Entry} entry @param {string | null} key */
  #outcome(entry, key) {
    const lang = this.#session.translation.file.id;
    return element(
      "p.notice",
      {},
      element("span.key", {}, nameOf(entry)),
      key
        ? [" is moved to ", element("a.key", { href: linkTo({ lang, key }) }, key)]
        : " is deleted",
      ". ",
      button("Undo", () => this.#decide([entry], undefined), { class: "small" }),
    );
  }

  /** @param {Entry[]} entries @param {string | null | undefined} key */
  #decide(entries, key) {
    this.#session.revise((translation) => {
      for (const entry of entries) translation.revision.decide(entry, key);
      translation.refresh();
    });
  }
}

/** @param {Entry} entry */
function nameOf({ key, source }) {
  return key || source[0];
}
