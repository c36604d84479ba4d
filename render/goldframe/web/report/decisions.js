// What has been accepted and rejected, as the server of `goldframe review` has it.

import { ask } from "../pages/ask.js";

const GONE = "goldframe review is no longer running, so nothing was written.";

export class Decisions {
  constructor({ run, decisions }) {
    this.run = run;
    this.byId = new Map(Object.entries(decisions));
  }

  // "accepted", "rejected", "mixed", or undefined while any of the items is undecided.
  of(items) {
    const made = new Set(items.map((item) => this.byId.get(item.id)));
    return made.has(undefined) ? undefined : made.size > 1 ? "mixed" : [...made][0];
  }

  async decide(route, items) {
    const answer = await this.post(route, { ids: items.map((item) => item.id) });
    this.byId = new Map(Object.entries(answer.decisions));
  }

  post(route, fields = {}) {
    return ask(route, { run: this.run, ...fields }, GONE);
  }
}
