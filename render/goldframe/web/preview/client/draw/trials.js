// Has the server draw what is typed: first on the scenes that show the string, and then on all.
//
// There is one request at a time, so answers come in order. Each is filed under the texts that were
// sent, whatever has been typed since.

import { messageOf } from "../../../pages/defined.js";
import { areSame } from "../editing/work.js";
import { withoutVariant } from "./variants.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Server } from "../editing/server.js" */

const PAUSE_MS = 150; // in typing, before the string is drawn
const REST_MS = 400; // after that, before all scenes are, which the next key would have to wait for
const RETRY_MS = 3000;
const FIRST_SCENES = 6;

export class Trials {
  /** @type {{ stamps: string[], cause: string, isOfText: boolean } | null} */
  #failure = null;
  #server;
  #session;
  #onNews;
  /** @type {number | null} */
  #typedIn = null;
  /** @type {{ isWhole: boolean, stop: AbortController } | null} */
  #request = null;
  #timer = 0;
  #isClosed = false;

  /** @param {Server} server @param {EditSession} session @param {() => void} onNews */
  constructor(server, session, onNews) {
    this.#server = server;
    this.#session = session;
    this.#onNews = onNews;
  }

  /** Why today's texts cannot be drawn. */
  get failure() {
    return this.#failure && areSame(this.#failure.stamps, this.#session.stamps)
      ? this.#failure
      : null;
  }

  get isBusy() {
    return !this.failure && this.#isBehind;
  }

  /** @param {number | null} key The string that has just been typed in, if one has. */
  follow(key) {
    this.#typedIn = key;
    if (this.#request?.isWhole) this.#request.stop.abort();
    this.#drawAfter(PAUSE_MS);
  }

  close() {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    this.#request?.stop.abort();
  }

  /** An app in WebAssembly needs the server only for the strings on frames that it cannot draw. */
  get #isBehind() {
    const { data, recording, stamps } = this.#session;
    /** @param {number} key */
    const matters = (key) => !data.app || recording.placesOf(key).length > 0;
    /** @param {number} key */
    const isDrawn = (key) =>
      recording.passOf(key).isWhole && recording.whole.stamps?.[key] === stamps[key];
    return [...stamps.keys()].some((key) => !isDrawn(key) && matters(key));
  }

  /** @param {number} delay */
  #drawAfter(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#draw();
    }, delay);
  }

  async #draw() {
    if (this.#request || this.#isClosed || this.failure?.isOfText || !this.#isBehind) return;
    const { recording, stamps, translation } = this.#session;
    if (areSame(recording.built.stamps, stamps)) {
      recording.takeBuilt();
      this.#onNews();
      return;
    }
    const { key, scenes } = this.#plan();
    const stop = new AbortController();
    this.#request = { isWhole: key === null, stop };
    let delay = REST_MS;
    try {
      const bytes = translation.bytes();
      const answer = await this.#server.draw(translation.file, bytes, scenes, stop.signal);
      this.#failure =
        "failure" in answer ? { stamps, cause: answer.failure, isOfText: true } : null;
      if (!("failure" in answer)) recording.takeTrial(answer, stamps, key);
    } catch (error) {
      if (!stop.signal.aborted)
        this.#failure = { stamps, cause: messageOf(error), isOfText: false };
      delay = RETRY_MS;
    }
    this.#request = null;
    if (this.#isClosed) return;
    this.#onNews();
    const hasTyped = stop.signal.aborted || !areSame(this.#session.stamps, stamps);
    if (!this.#timer) this.#drawAfter(hasTyped ? 0 : delay);
  }

  /**
   * Null stands for all the strings, and for all the scenes.
   * @returns {{ key: number | null, scenes: string[] | null }}
   */
  #plan() {
    const [{ data, recording, stamps }, key] = [this.#session, this.#typedIn];
    if (data.app) return { key: null, scenes: recording.built.scenes.map(({ name }) => name) };
    if (key === null || recording.passOf(key).stamps?.[key] === stamps[key])
      return { key: null, scenes: null };
    const { problems = [], tightest, outer } = recording.passOf(key).verdicts[key] ?? {};
    const telling = [...problems, tightest, outer].map(
      (each) => each && recording.passOf(key).frames.get(each.frame),
    );
    const places = recording.placesOf(key).map(({ frame }) => frame);
    const frames = [...telling.flatMap((frame) => frame ?? []), ...places];
    const order = [...new Set(frames.map((frame) => withoutVariant(frame, "scene")))];
    const isFirst = new Set(
      order.slice(0, Math.ceil(FIRST_SCENES / this.#session.variants.length)),
    );
    const chosen = frames.filter((frame) => isFirst.has(withoutVariant(frame, "scene")));
    const first = [...new Set(chosen.map(({ scene }) => scene))];
    const isPart = first.length > 0 && first.length < recording.scenes.length;
    return isPart ? { key, scenes: first } : { key: null, scenes: null };
  }
}
