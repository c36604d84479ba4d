// The app's C, running in WebAssembly behind bridge.c. States go in and come out as bytes.

import { fromBase64 } from "../../../pages/data.js";
import { NONE, readPicture, readSwaps, writeSwaps } from "./log.js";

// Far more than a screen has: it ends a loop that some translation has made endless.
const MAX_LOOK_UPS = 100_000;
const MAX_SEARCH_MS = 5000; // for one frame, during which the page stands still

export class Crash extends Error {}

export async function loadWasmApp(app, screen) {
  return new WasmApp(await WebAssembly.compile(fromBase64(app.wasm)), screen, app.errorKinds);
}

// A `locale` is { language, lookUp }. lookUp(key, count) gives a pattern, or null for the English.
// Without a lookUp the app uses its own tables. Each result's `read` holds the keys looked up.
// For the fit search a locale also has `messages`, as GfSearch in gf_host.h does.
class WasmApp {
  #module;
  #rowBytes;
  #errorKinds;
  #app = null;
  #call = null;
  #searched = null; // the locale that the fit search has learned from

  constructor(module, screen, errorKinds) {
    this.#errorKinds = errorKinds;
    this.#module = module;
    this.#rowBytes = Math.ceil(screen.width / 8) * screen.height;
  }

  start(locale, seed) {
    return this.#step(null, locale, (app) => app.page_start(locale.language, seed));
  }

  press(state, locale, key) {
    return this.#step(state, locale, (app) => app.page_key(key));
  }

  tick(state, locale) {
    return this.#step(state, locale, (app) => app.page_tick());
  }

  draw(state, locale, swaps = []) {
    return this.#run(state, locale, (app) => {
      writeSwaps(app.memory.buffer, app.page_swaps(), swaps);
      const log = app.page_draw(locale.language, swaps.length);
      return readPicture(app.memory.buffer, log, this.#rowBytes, this.#errorKinds);
    });
  }

  // Runs the fit search of search.c on one frame, whose number is `subject`. It adds the drawings
  // that tell something to `found.drawings`, and what it could not do to `found.doubts`.
  search(state, locale, subject, found) {
    return this.#run(state, locale, (app) => {
      if (this.#searched !== locale) {
        new Int32Array(app.memory.buffer, app.page_messages()).set(locale.messages);
        app.page_forget(NONE);
        this.#searched = locale;
      }
      Object.assign(this.#call, { found, began: performance.now() });
      app.page_search(locale.language, subject);
    });
  }

  // The key's text has changed.
  forget(locale, key) {
    if (this.#searched === locale) this.#app.page_forget(key);
  }

  #found(log, swapsAt, swapCount, isMeasure) {
    const [{ buffer }, { found, read }] = [this.#app.memory, this.#call];
    const picture = {
      ...readPicture(buffer, log, isMeasure ? 0 : this.#rowBytes, this.#errorKinds),
      read,
    };
    if (isMeasure) picture.probeErrors = [];
    found.drawings.push({ swaps: readSwaps(buffer, swapsAt, swapCount), picture });
  }

  // It is asked before every drawing.
  #patience(made, inSight) {
    const spent = performance.now() - this.#call.began;
    this.#call.lookUps = 0;
    return Number(spent < MAX_SEARCH_MS / 10 || (spent / made) * (made + inSight) < MAX_SEARCH_MS);
  }

  #step(state, locale, action) {
    return this.#run(state, locale, (app) => {
      action(app);
      return { state: this.#state().slice() };
    });
  }

  #run(state, locale, action) {
    const call = (this.#call = { locale, read: new Set(), placed: new Map(), used: 0, lookUps: 0 });
    try {
      const app = (this.#app ??= this.#instantiate());
      if (state) this.#state().set(state);
      else this.#state().fill(0);
      app.page_translate(locale.lookUp ? locale.language : NONE);
      return { ...action(app), read: call.read };
    } catch (error) {
      this.#app = this.#searched = null; // its stack was left as it stood
      throw Object.assign(new Crash(error.message), { read: call.read });
    }
  }

  #state() {
    return new Uint8Array(
      this.#app.memory.buffer,
      this.#app.page_state(),
      this.#app.page_state_bytes(),
    );
  }

  // An app that was linked with a C library finds that every call to the system fails.
  #instantiate() {
    const notSupported = 52;
    const { exports } = new WebAssembly.Instance(this.#module, {
      page: {
        look_up: (key, count) => this.#lookUp(key, count >>> 0),
        found: (_, ...drawing) => this.#found(...drawing),
        doubt: (_, text, kind, detail) =>
          this.#call.found.doubts.push({ kind: this.#errorKinds[kind], text, detail }),
        patience: (made, inSight) => this.#patience(made, inSight),
      },
      wasi_snapshot_preview1: new Proxy({}, { get: () => () => notSupported }),
    });
    exports._initialize?.();
    return exports;
  }

  // The probe knows a string by its address, so each pattern gets one of its own.
  #lookUp(key, count) {
    const [app, call] = [this.#app, this.#call];
    if (++call.lookUps > MAX_LOOK_UPS) throw new Error("it never finishes");
    call.read.add(key);
    const pattern = call.locale.lookUp(key, count);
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
