// What has been accepted and rejected, as the server of `goldframe review` has it.

import { ask } from "../pages/ask.js";

/** @import { Decision, Ending, Item, ReviewState } from "./types.js" */

const GONE = "goldframe review is no longer running, so nothing was written.";

export class Decisions {
  #state;
  #onChange;
  #otherTabs = new BroadcastChannel("goldframe review");

  /** @param {ReviewState} state @param {() => void} onChange */
  constructor(state, onChange) {
    this.#state = state;
    this.#onChange = onChange;
    this.#otherTabs.onmessage = ({ data }) => this.#take(data);
  }

  /** The decision that an undo would take back. */
  get last() {
    return this.#state.last;
  }

  /** @param {Item} item @returns {Decision | undefined} */
  of(item) {
    return item.id ? this.#state.decisions[item.id] : undefined;
  }

  /** @param {Item} item */
  isOpen(item) {
    return Boolean(item.id) && !this.of(item);
  }

  /**
   * Undefined while any of the items is undecided.
   * @param {Item[]} items
   */
  ofAll(items) {
    const made = new Set(items.map((item) => this.of(item)));
    return made.has(undefined) ? undefined : made.size > 1 ? "mixed" : [...made][0];
  }

  /** @param {"accept" | "reject"} route @param {Item[]} items */
  async decide(route, items) {
    await this.#post(route, { ids: items.map((item) => item.id) });
  }

  /** Returns whether the page has the frames that it was about. */
  async undo() {
    const isOwn = this.last?.run === this.#state.run;
    await this.#post("undo");
    return isOwn;
  }

  /** @returns {Promise<Ending>} */
  finish() {
    return this.#post("finish");
  }

  /** @param {string} route @param {Record<string, unknown>} [fields] */
  async #post(route, fields = {}) {
    const { run, turn } = this.#state;
    try {
      const answer = await ask(route, { run, turn, ...fields }, GONE);
      this.#take(answer);
      this.#otherTabs.postMessage(answer);
      return answer;
    } catch (error) {
      this.#take(await ask("decisions", null, GONE));
      throw error;
    }
  }

  /** @param {ReviewState} state */
  #take(state) {
    if (state.run !== this.#state.run) return;
    this.#state = state;
    this.#onChange();
  }
}
