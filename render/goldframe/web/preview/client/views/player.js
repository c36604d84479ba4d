// A virtual device: the app's own keys, ticks and pictures. Its state is kept in the browser.

import { fromBase64, sameBytes, toBase64 } from "../../../pages/data.js";
import { defined } from "../../../pages/defined.js";
import { button, byId, fill, find } from "../../../pages/dom.js";
import { Crash } from "../draw/wasm-app.js";
import { paint, setCssNumbers } from "./screen.js";

/** @import { WasmApp } from "../draw/wasm-app.js" */
/** @import { Store } from "../editing/store.js" */
/** @import { Bytes, GameData, Locale, Picture } from "../types.js" */

/** @type {Record<string, string>} */
const KEYBOARD = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "ok",
  " ": "ok",
  Backspace: "back",
  Escape: "back",
};
const REPEATING = ["up", "down", "left", "right"];
const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [400, 120];
const TICKS_BETWEEN_SAVES = 40;

export class Player {
  element = find(document.importNode(byId("device", HTMLTemplateElement).content, true), ".device");
  /** @type {(picture: Picture) => void} */
  onPicture = () => {};
  #data;
  #wasmApp;
  #store;
  #slot = "";
  /** @type {Locale} */
  #locale = { language: 0 };
  /** @type {Bytes | null} */
  #state = null;
  /** @type {Bytes | null} */
  #rows = null;
  #isRunning = false;
  #clock = 0;
  #held = 0;
  #unsaved = 0;

  /** @param {GameData} data @param {WasmApp} wasmApp @param {Store} store */
  constructor(data, wasmApp, store) {
    this.#data = data;
    this.#wasmApp = wasmApp;
    this.#store = store;
    setCssNumbers(this.element, { ...data.screen }).classList.toggle(
      "wide",
      data.screen.width > data.screen.height,
    );
    const { keys } = data.app;
    const others = keys.filter((key) => !Object.values(KEYBOARD).includes(key));
    fill(
      find(this.element, ".other-keys"),
      others.map((key, at) => button(key, () => {}, { "data-key": key, title: `Key ${at + 1}` })),
    );
    for (const control of this.element.querySelectorAll("button")) {
      const name = defined(control.dataset.key);
      control.hidden = !keys.includes(name);
      this.#wire(control, name);
    }
    addEventListener("keydown", (event) =>
      this.#onKey(event, KEYBOARD[event.key] ?? others[Number(event.key) - 1]),
    );
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
  }

  /**
   * Resumes the game that was kept under that name. One from other C would be nonsense to this.
   * @param {string} slot
   * @param {Locale} locale
   */
  load(slot, locale) {
    this.#save();
    [this.#slot, this.#locale] = [`play/${slot}`, locale];
    const kept = this.#store.get(this.#slot);
    if (kept?.build === this.#build) this.startFrom(fromBase64(kept.state));
    else this.restart();
  }

  restart() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.startFrom(this.#wasmApp.start(this.#locale, seed).state);
  }

  /** @param {Bytes} state */
  startFrom(state) {
    [this.#state, this.#rows] = [state, null];
    find(this.element, ".notice").hidden = true;
    this.#step(() => ({ state }), TICKS_BETWEEN_SAVES);
    this.element.focus({ preventScroll: true });
  }

  run() {
    this.pause();
    this.#isRunning = true;
    const { tickMs } = this.#data.app;
    const tick = () =>
      document.hidden || this.#step((state) => this.#wasmApp.tick(state, this.#locale), 1);
    if (tickMs) this.#clock = setInterval(tick, tickMs);
  }

  pause() {
    this.#isRunning = false;
    clearInterval(this.#clock);
    clearTimeout(this.#held);
    this.#save();
  }

  get #build() {
    return [this.#data.app.code, ...this.#data.languages.map(({ code }) => code)].join();
  }

  /** @param {string} name */
  #press(name) {
    const key = this.#data.app.keys.indexOf(name);
    if (key >= 0)
      this.#step((state) => this.#wasmApp.press(state, this.#locale, key), TICKS_BETWEEN_SAVES);
  }

  /** @param {(state: Bytes) => { state: Bytes }} move @param {number} weight */
  #step(move, weight) {
    if (!this.#state) return;
    try {
      const { state } = move(this.#state);
      if (this.#rows && sameBytes(state, this.#state)) return;
      this.#show(this.#wasmApp.draw(state, this.#locale));
      this.#state = state;
      this.#unsaved += weight;
      if (this.#unsaved >= TICKS_BETWEEN_SAVES) this.#save();
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      this.#state = null;
      fill(
        find(this.element, ".notice"),
        `The app has crashed: ${error.message}. Start afresh.`,
      ).hidden = false;
    }
  }

  /** @param {Picture} picture */
  #show(picture) {
    if (this.#rows && sameBytes(picture.rows, this.#rows)) return;
    const { width, height } = this.#data.screen;
    this.#rows = picture.rows;
    paint(find(this.element, "canvas", HTMLCanvasElement), width, [
      { rows: picture.rows, top: 0, height },
    ]);
    this.onPicture(picture);
  }

  #save() {
    if (this.#unsaved && this.#state)
      this.#store.set(this.#slot, { build: this.#build, state: toBase64(this.#state) });
    this.#unsaved = 0;
  }

  /**
   * Fields, links and the page's own buttons keep their keys.
   * @param {KeyboardEvent} event
   * @param {string | undefined} name
   */
  #onKey(event, name) {
    const { target } = event;
    const isFree =
      target === document.body || (target instanceof Node && this.element.contains(target));
    if (!this.#isRunning || !name || !isFree || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    if (!event.repeat || REPEATING.includes(name)) this.#press(name);
  }

  /** @param {HTMLElement} control @param {string} name */
  #wire(control, name) {
    /** @param {number} delay */
    const hold = (delay) => {
      this.#press(name);
      if (REPEATING.includes(name)) this.#held = setTimeout(hold, delay, REPEAT_EVERY_MS);
    };
    const release = () => clearTimeout(this.#held);
    Object.assign(control, {
      onpointerup: release,
      onpointerleave: release,
      onpointercancel: release,
    });
    control.onpointerdown = (event) => {
      if (event.button) return;
      release();
      hold(REPEAT_AFTER_MS);
    };
    control.oncontextmenu = (event) => event.preventDefault();
    // A screen reader clicks without a pointer.
    control.onclick = (event) => event.detail || event.pointerType || this.#press(name);
  }
}
