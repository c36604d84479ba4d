// What has been accepted and rejected, as the server of `goldframe review` has it.

import { ask } from "../pages/ask.js";

/** @import { Item, Review } from "./types.js" */

const GONE = "goldframe review is no longer running, so nothing was written.";

export class Decisions {
  /** @param {Review} review */
  constructor({ run, decisions }) {
    this.run = run;
    this.byId = new Map(Object.entries(decisions));
  }

  /**
   * "accepted", "rejected", "mixed", or undefined while any of the items is undecided.
   * @param {Item[]} items
   */
  of(items) {
    const made = new Set(items.map((item) => this.byId.get(item.id ?? "")));
    return made.has(undefined) ? undefined : made.size > 1 ? "mixed" : [...made][0];
  }

  /** @param {string} route @param {Item[]} items */
  async decide(route, items) {
    const answer = await this.post(route, { ids: items.map((item) => item.id) });
    this.byId = new Map(Object.entries(answer.decisions));
  }

  /** @param {string} route @param {Record<string, unknown>} [fields] */
  post(route, fields = {}) {
    return ask(route, { run: this.run, ...fields }, GONE);
  }
}
