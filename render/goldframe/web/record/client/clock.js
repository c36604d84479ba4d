// Lets the app's time run along with the user's, as one short wait after another.

import { byId } from "../../pages/dom.js";

const STRIDE_MS = 100;

export class Clock {
  #wait;
  #timer = 0;
  #stride = STRIDE_MS;

  /** @param {(ms: number) => void} wait */
  constructor(wait) {
    this.#wait = wait;
    document.addEventListener("visibilitychange", () => this.stop());
  }

  /**
   * A wait that is shorter than a tick may change nothing.
   * @param {number} tickMs
   */
  setTick(tickMs) {
    this.#stride = tickMs * Math.ceil(STRIDE_MS / tickMs);
  }

  toggle() {
    if (this.#timer) return this.stop();
    this.#timer = setInterval(() => this.#wait(this.#stride), this.#stride);
    byId("run").setAttribute("aria-pressed", "true");
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId("run").setAttribute("aria-pressed", "false");
  }
}
