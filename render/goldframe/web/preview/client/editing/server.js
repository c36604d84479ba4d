// The page's side of `goldframe preview --serve`.

import { ask } from "../../../pages/ask.js";
import { toBase64 } from "../../../pages/data.js";
import { messageOf } from "../../../pages/defined.js";

/** @import { Bytes, OpenFile } from "../types.js" */

const GONE = "goldframe is no longer serving this page";
const POLL_MS = 700;
const QUIET_MS = 1500; // a reload waits until typing has paused for this long

export class Server {
  #version;
  #lastKey = -Infinity;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} version */
  constructor(version) {
    this.#version = version;
  }

  /**
   * Reloads the page when the project has changed. `onTrouble` gets a message, or null once it is
   * over.
   * @param {(trouble: string | null) => void} onTrouble
   */
  watch(onTrouble) {
    for (const type of ["keydown", "input"])
      addEventListener(type, () => {
        this.#lastKey = performance.now();
      });
    const poll = async () => {
      try {
        await this.#inTurn(() => this.#reloadIfChanged(onTrouble));
      } catch (error) {
        onTrouble(messageOf(error));
      }
      setTimeout(poll, POLL_MS);
    };
    poll();
  }

  /**
   * Gives the saved file's digest.
   * @param {OpenFile} file
   * @param {Bytes} bytes
   * @returns {Promise<string>}
   */
  save({ code, base }, bytes) {
    return this.#inTurn(async () => {
      const fields = { lang: code, base, po: toBase64(bytes), version: this.#version };
      const saved = await ask("/save", fields, GONE);
      this.#version = saved.version;
      return saved.digest;
    });
  }

  /** @param {(trouble: string | null) => void} onTrouble */
  async #reloadIfChanged(onTrouble) {
    const { version, failure } = await ask(`/status?version=${this.#version}`, null, GONE);
    onTrouble(failure && `The project has changed, but cannot be built.\n${failure}`);
    const isBusy =
      performance.now() - this.#lastKey < QUIET_MS || document.querySelector("dialog[open]");
    if (!failure && version !== this.#version && !isBusy) location.reload();
  }

  /**
   * A poll that crossed a save would take the page's own change for news.
   * @template Result
   * @param {() => Promise<Result>} request
   */
  #inTurn(request) {
    const result = this.#queue.then(request);
    this.#queue = result.catch(() => {});
    return result;
  }
}
