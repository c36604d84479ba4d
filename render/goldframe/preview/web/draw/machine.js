// The app's C, running in WebAssembly behind bridge.c. States go in and come out as bytes.

import { fromBase64 } from "../../../pages/data.js";
import { MAX_VALUES, NONE, readPicture } from "./log.js";

// Far more than a screen has: it ends a loop that some translation has made endless.
const MAX_LOOK_UPS = 100_000;

export class Crash extends Error {}

export async function startMachine(app, screen) {
  return new Machine(await WebAssembly.compile(fromBase64(app.wasm)), screen);
}

// A `voice` is { language, lookUp }. lookUp(key, count) gives a pattern, or null for the English.
// Without a lookUp the app uses its own tables. Each result's `read` holds the keys looked up.
class Machine {
  #module;
  #rowBytes;
  #app = null;
  #call = null;

  constructor(module, screen) {
    this.#module = module;
    this.#rowBytes = Math.ceil(screen.width / 8) * screen.height;
  }

  start(voice, seed) {
    return this.#step(null, voice, (app) => app.page_start(voice.language, seed));
  }

  press(state, voice, key) {
    return this.#step(state, voice, (app) => app.page_key(key));
  }

  tick(state, voice) {
    return this.#step(state, voice, (app) => app.page_tick());
  }

  // Each swap is { asked, phrase }: the app asks for a key, and gets the phrase.
  draw(state, voice, swaps = []) {
    return this.#run(state, voice, (app) => {
      const fields = swaps.flatMap(({ asked, phrase }) => [asked, phrase.key, ...phrase.values]);
      new Int32Array(app.memory.buffer, app.page_swaps(), swaps.length * (2 + MAX_VALUES)).set(
        fields,
      );
      const log = app.page_draw(voice.language, swaps.length);
      return readPicture(app.memory.buffer, log, this.#rowBytes);
    });
  }

  #step(state, voice, action) {
    return this.#run(state, voice, (app) => {
      action(app);
      return { state: this.#state().slice() };
    });
  }

  #run(state, voice, action) {
    const call = (this.#call = { voice, read: new Set(), placed: new Map(), used: 0, lookUps: 0 });
    try {
      const app = (this.#app ??= this.#instantiate());
      if (state) this.#state().set(state);
      else this.#state().fill(0);
      app.page_translate(voice.lookUp ? voice.language : NONE);
      return { ...action(app), read: call.read };
    } catch (error) {
      this.#app = null; // its stack was left as it stood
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
      page: { look_up: (key, count) => this.#lookUp(key, count >>> 0) },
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
    const pattern = call.voice.lookUp(key, count);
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
