// The page's requests, one at a time and in order, so that no key overtakes another.

import { ask } from "../../pages/ask.js";

const GONE = "goldframe record is no longer running.";

export class Connection {
  /** How many requests are waiting or under way. */
  pending = 0;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #dropped = 0;

  /**
   * `answered` has run before the next request is sent.
   * @param {string} path
   * @param {Record<string, unknown> | null} fields
   * @param {(answer: any) => void} answered
   */
  send(path, fields, answered) {
    const dropped = this.#dropped;
    this.pending++;
    const done = this.#last
      .then(async () => {
        if (path !== "/step" || dropped === this.#dropped) answered(await ask(path, fields, GONE));
      })
      .finally(() => this.pending--);
    this.#last = done.catch(() => {});
    return done;
  }

  /** Those that wait were meant for a frame that the app has not reached. */
  dropSteps() {
    this.#dropped++;
  }
}
