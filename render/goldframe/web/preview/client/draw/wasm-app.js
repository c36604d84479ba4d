// The app's C, running in WebAssembly behind bridge.c. States go in and come out as bytes.

import { fromBase64 } from "../../../pages/data.js";
import { defined, messageOf } from "../../../pages/defined.js";
import { frameLength } from "../../../pages/frames.js";
import { NONE, readPicture, readSwaps, writeSwaps } from "./log.js";

/** @import { AppData, Bridge, Bytes, Locale, Picture, Screen, SearchResult } from "../types.js" */
/** @import { Swap } from "../types.js" */

// Far more than a screen has: it ends a loop that some translation has made endless.
const MAX_LOOK_UPS = 100_000;
const MAX_SEARCH_MS = 5000; // for one frame, during which the page stands still

/**
 * One call into the app. `placed` has the address of each pattern that it was given.
 * @typedef {object} Call
 * @property {Locale} locale
 * @property {Set<number>} read
 * @property {Map<Bytes, number>} placed
 * @property {number} used
 * @property {number} lookUps
 * @property {number} began
 * @property {SearchResult} [found]
 */

export class Crash extends Error {
  /** @param {string} cause @param {Set<number>} read */
  constructor(cause, read) {
    super(cause);
    this.read = read;
  }
}

/** @param {AppData} app @param {Screen} screen */
export async function loadWasmApp(app, screen) {
  return new WasmApp(await WebAssembly.compile(fromBase64(app.wasm)), screen, app.errorKinds);
}

// Each result's `read` holds the keys that the app looked up.
export class WasmApp {
  #module;
  #rowBytes;
  #errorKinds;
  /** @type {Bridge | null} */
  #app = null;
  /** @type {Call | null} */
  #call = null;
  /** @type {Locale | null} */
  #searched = null; // the locale that the fit search has learned from

  /** @param {WebAssembly.Module} module @param {Screen} screen @param {string[]} errorKinds */
  constructor(module, screen, errorKinds) {
    this.#errorKinds = errorKinds;
    this.#module = module;
    this.#rowBytes = frameLength({ ...screen, size: [screen.width, screen.height] });
  }

  /** @param {Locale} locale @param {number} seed */
  start(locale, seed) {
    return this.#step(null, locale, (app) => app.page_start(locale.language, seed));
  }

  /** @param {Bytes} state @param {Locale} locale @param {number} key */
  press(state, locale, key) {
    return this.#step(state, locale, (app) => app.page_key(key));
  }

  /** @param {Bytes} state @param {Locale} locale */
  tick(state, locale) {
    return this.#step(state, locale, (app) => app.page_tick());
  }

  /**
   * @param {Bytes} state
   * @param {Locale} locale
   * @param {Swap[]} [swaps]
   * @returns {Picture}
   */
  draw(state, locale, swaps = []) {
    return this.#run(state, locale, (app) => {
      writeSwaps(app.memory.buffer, app.page_swaps(), swaps);
      const log = app.page_draw(locale.language, swaps.length);
      return readPicture(app.memory.buffer, log, this.#rowBytes, this.#errorKinds);
    });
  }

  /**
   * Runs the fit search of search.c on one frame, whose number is `subject`. It adds the drawings
   * that tell something to `found.drawings`, and what it could not do to `found.doubts`.
   * @param {Bytes} state
   * @param {Locale} locale
   * @param {number} subject
   * @param {SearchResult} found
   */
  search(state, locale, subject, found) {
    return this.#run(state, locale, (app) => {
      if (this.#searched !== locale) {
        new Int32Array(app.memory.buffer, app.page_messages()).set(defined(locale.messages));
        app.page_forget(NONE);
        this.#searched = locale;
      }
      Object.assign(defined(this.#call), { found, began: performance.now() });
      app.page_search(locale.language, subject);
      return {};
    });
  }

  /**
   * The key's text has changed.
   * @param {Locale} locale
   * @param {number} key
   */
  forget(locale, key) {
    if (this.#searched === locale) this.#app?.page_forget(key);
  }

  /**
   * @param {number} log
   * @param {number} swapsAt
   * @param {number} swapCount
   * @param {number} isMeasure
   */
  #found(log, swapsAt, swapCount, isMeasure) {
    const [{ buffer }, { found, read }] = [defined(this.#app).memory, defined(this.#call)];
    const picture = {
      ...readPicture(buffer, log, isMeasure ? 0 : this.#rowBytes, this.#errorKinds),
      read,
    };
    if (isMeasure) picture.probeErrors = [];
    found?.drawings.push({ swaps: readSwaps(buffer, swapsAt, swapCount), picture });
  }

  /**
   * The fit search asks this before every drawing.
   * @param {number} made
   * @param {number} inSight
   */
  #shouldGoOn(made, inSight) {
    const call = defined(this.#call);
    const spent = performance.now() - call.began;
    call.lookUps = 0;
    return Number(spent < MAX_SEARCH_MS / 10 || (spent / made) * (made + inSight) < MAX_SEARCH_MS);
  }

  /** @param {Bytes | null} state @param {Locale} locale @param {(app: Bridge) => void} action */
  #step(state, locale, action) {
    return this.#run(state, locale, (app) => {
      action(app);
      return { state: stateOf(app).slice() };
    });
  }

  /**
   * @template {object} Result
   * @param {Bytes | null} state
   * @param {Locale} locale
   * @param {(app: Bridge) => Result} action
   * @returns {Result & { read: Set<number> }}
   */
  #run(state, locale, action) {
    /** @type {Set<number>} */
    const read = new Set();
    this.#call = { locale, read, placed: new Map(), used: 0, lookUps: 0, began: 0 };
    try {
      this.#app ??= this.#instantiate();
      const app = this.#app;
      if (state) stateOf(app).set(state);
      else stateOf(app).fill(0);
      app.page_translate(locale.lookUp ? locale.language : NONE);
      return { ...action(app), read };
    } catch (error) {
      this.#app = this.#searched = null; // its stack was left as it stood
      throw new Crash(messageOf(error), read);
    }
  }

  /**
   * An app that was linked with a C library finds that every call to the system fails.
   * @returns {Bridge}
   */
  #instantiate() {
    const notSupported = 52;
    /** @type {Record<string, (...numbers: number[]) => unknown>} */
    const page = {
      look_up: (key, count) => this.#lookUp(key, count >>> 0),
      found: (_, log, swapsAt, count, isMeasure) => this.#found(log, swapsAt, count, isMeasure),
      doubt: (_, text, kind, detail) =>
        this.#call?.found?.doubts.push({ kind: this.#errorKinds[kind], text, detail }),
      patience: (made, inSight) => this.#shouldGoOn(made, inSight),
    };
    const instance = new WebAssembly.Instance(this.#module, {
      page,
      wasi_snapshot_preview1: new Proxy({}, { get: () => () => notSupported }),
    });
    const exports = /** @type {Bridge} */ (instance.exports);
    exports._initialize?.();
    return exports;
  }

  /**
   * The probe knows a string by its address, so each pattern gets one of its own.
   * @param {number} key
   * @param {number} count
   */
  #lookUp(key, count) {
    const [app, call] = [defined(this.#app), defined(this.#call)];
    if (++call.lookUps > MAX_LOOK_UPS) throw new Error("it never finishes");
    call.read.add(key);
    const pattern = call.locale.lookUp?.(key, count);
    if (!pattern) return 0;
    if (!call.placed.has(pattern)) {
      if (call.used + pattern.length >= app.page_text_bytes())
        throw new Error("the text is too long");
      const room = new Uint8Array(
        app.memory.buffer,
        app.page_text() + call.used,
        pattern.length + 1,
      );
      room.set(pattern);
      room[pattern.length] = 0;
      call.placed.set(pattern, room.byteOffset);
      call.used += room.length;
    }
    return call.placed.get(pattern);
  }
}

/** @param {Bridge} app */
function stateOf(app) {
  return new Uint8Array(app.memory.buffer, app.page_state(), app.page_state_bytes());
}
