// After a decision the page moves on. A second click or key must not decide what it moved on to.

/** @import { Scope } from "./types.js" */

const DOUBLE_CLICK_MS = 500; // the longest that desktops take by default

export class Pause {
  /** @type {Scope[]} */
  #scopes = [];
  #timer = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {Scope} scope */
  holds(scope) {
    return this.#scopes.includes(scope);
  }

  /** @param {Scope[]} scopes */
  start(scopes) {
    clearTimeout(this.#timer);
    this.#scopes = scopes;
    if (scopes.length) this.#timer = setTimeout(() => this.end(), DOUBLE_CLICK_MS);
    this.#onChange();
  }

  /** A burst of presses counts as one, however long it is. */
  prolong() {
    this.start(this.#scopes);
  }

  end() {
    this.start([]);
  }
}
