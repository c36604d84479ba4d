// What has been accepted and rejected, as the server of `goldframe review` has it.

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

  async post(route, fields = {}) {
    const body = JSON.stringify({ run: this.run, ...fields });
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    const response = await fetch(route, request).catch(() => {
      throw new Error("goldframe review is no longer running, so nothing was written.");
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    return answer;
  }
}
