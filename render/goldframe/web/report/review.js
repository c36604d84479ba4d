// The controls of `goldframe review`. They are made once, so that a pressed one keeps the focus.

import { messageOf } from "../pages/defined.js";
import { button, byId, count, fill, find } from "../pages/dom.js";
import { frameChoice, groupChoice } from "./choices.js";
import { Decisions } from "./decisions.js";
import { endingOf } from "./ending.js";
import { Pause } from "./pause.js";

/** @import { Report } from "./main.js" */
/** @import { Group, Item, ReviewState, Route, Scope } from "./types.js" */

/** @type {["group" | "frame", Route][]} */
const DECIDING = [
  ["group", "accept"],
  ["group", "reject"],
  ["frame", "accept"],
  ["frame", "reject"],
];

export class Review {
  isFinished = false;
  #report;
  #decisions;
  #pause = new Pause(() => this.#showButtons());
  #isBusy = false;

  /** @param {Report} report @param {ReviewState} state */
  constructor(report, state) {
    this.#report = report;
    this.#decisions = new Decisions(state, () => this.#showDecisions());
    for (const [scope, route] of DECIDING)
      this.#wire(`${scope}-${route}`, () => this.decide(scope, route));
    this.#wire("undo", () => this.undo());
    this.#wire("finish", () => this.finish());
  }

  /** Goes to the first item that is undecided. */
  begin() {
    this.#showDecisions();
    const group = this.#report.groups.find((each) => this.firstOpen(each));
    if (group) this.#report.open(group);
  }

  /** @param {Group} group */
  firstOpen(group) {
    return group.items.find((item) => this.#decisions.isOpen(item));
  }

  /** Whoever goes somewhere means to be there. */
  onShow() {
    this.#pause.end();
    this.#showDecisions();
  }

  /** @param {"group" | "frame"} scope @param {Route} route */
  decide(scope, route) {
    const { group, item } = this.#report;
    if (!(group && item) || this.#isRepeat(scope)) return;
    const { items, question } = this.#choice(scope, route, group, item);
    if (!items.length || (question && !confirm(question))) return;
    this.#attempt(async () => {
      try {
        await this.#decisions.decide(route, items);
        if (this.#report.item === item) this.#moveOn(group, item);
      } finally {
        const isSameGroup = scope === "frame" && this.#report.group === group;
        this.#pause.start(isSameGroup ? ["frame"] : ["group", "frame"]);
      }
    });
  }

  undo() {
    const ids = new Set(this.#decisions.last?.ids);
    if (!ids.size || this.#isRepeat("undo")) return;
    this.#attempt(async () => {
      if (!(await this.#decisions.undo())) return location.reload();
      /** @param {Item} item */
      const isUndone = (item) => ids.has(item.id ?? "");
      const group = this.#report.groups.find((each) => each.items.some(isUndone));
      if (group) this.#report.open(group, group.items.find(isUndone));
      this.#pause.start(["group", "frame", "undo"]);
    });
  }

  finish() {
    this.#attempt(async () => {
      const ending = await this.#decisions.finish();
      this.isFinished = true;
      fill(document.body, endingOf(ending, this.#report.groups, this.#decisions));
      find(document, "h1").focus();
    });
  }

  /** @param {string} id @param {() => void} action */
  #wire(id, action) {
    byId(id).hidden = false;
    // A desktop may be set to wait longer than the pause, for a second click or to repeat a key.
    byId(id).onclick = (event) => (event.detail > 1 ? this.#pause.prolong() : action());
    byId(id).onkeydown = (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    };
  }

  /** @param {Scope} scope */
  #isRepeat(scope) {
    if (!this.#pause.holds(scope)) return this.#isBusy;
    this.#pause.prolong();
    return true;
  }

  /** @param {"group" | "frame"} scope @param {Route} route @param {Group} group @param {Item} item */
  #choice(scope, route, group, item) {
    return scope === "group"
      ? groupChoice(route, group, this.#decisions)
      : frameChoice(route, item, this.#decisions);
  }

  /** @param {Group} group @param {Item} item */
  #moveOn(group, item) {
    const next = firstAfter(group.items, item, (each) => this.#decisions.isOpen(each));
    const nextGroup = firstAfter(this.#report.groups, group, (each) => this.firstOpen(each));
    if (next) this.#report.show(next);
    else if (nextGroup) this.#report.open(nextGroup);
  }

  /** @param {() => Promise<void>} work */
  async #attempt(work) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const alert = byId("alert");
    try {
      await work();
      alert.hidden = true;
    } catch (error) {
      const reload = button("Reload", () => location.reload(), { class: "small" });
      fill(alert, messageOf(error), " ", reload).hidden = false;
    }
    this.#isBusy = false;
  }

  #showDecisions() {
    if (this.isFinished) return;
    const { groups, group, item, thumbs } = this.#report;
    for (const each of groups) this.#tag(each.mark, each.items);
    group?.ways.forEach((way, at) => {
      this.#tag(find(thumbs[at], ":scope > :last-child"), way);
    });
    this.#tag(byId("group-decision"), group?.items ?? []);
    this.#tag(byId("frame-decision"), item ? [item] : []);
    const left = groups
      .flatMap((each) => each.items)
      .filter((each) => this.#decisions.isOpen(each));
    fill(byId("progress"), left.length ? `${left.length} to decide` : "All decided");
    this.#showButtons();
  }

  #showButtons() {
    if (this.isFinished) return;
    const { group, item } = this.#report;
    const { last } = this.#decisions;
    const undone = last && `: ${count(last.ids.length, "change")} ${last.decision}`;
    this.#label("undo", `Undo${undone ?? ""}`, Boolean(last) && !this.#pause.holds("undo"));
    byId("group-actions").hidden = byId("frame-actions").hidden = !item?.id;
    byId("no-actions").hidden = !item || Boolean(item.id);
    if (!(group && item)) return;
    for (const [scope, route] of DECIDING) {
      const { label, items } = this.#choice(scope, route, group, item);
      this.#label(`${scope}-${route}`, label, items.length > 0 && !this.#pause.holds(scope));
    }
  }

  /**
   * A button that is really disabled would lose the focus.
   * @param {string} id
   * @param {string} label
   * @param {boolean} isEnabled
   */
  #label(id, label, isEnabled) {
    find(byId(id), "span").textContent = label;
    byId(id).ariaDisabled = String(!isEnabled);
  }

  /** @param {HTMLElement} target @param {Item[]} items */
  #tag(target, items) {
    const state = this.#decisions.ofAll(items);
    fill(target, state).className = state ? `tag ${state}` : "";
  }
}

/**
 * @template T
 * @param {T[]} list
 * @param {T} current
 * @param {(each: T) => unknown} wanted
 */
function firstAfter(list, current, wanted) {
  const at = list.indexOf(current) + 1;
  return [...list.slice(at), ...list.slice(0, at)].find(wanted);
}
