// A virtual device: the app's own keys, ticks and pictures. Its game is kept in the browser.

import { sameBytes } from "../../../pages/data.js";
import { defined } from "../../../pages/defined.js";
import { byId, fill, find } from "../../../pages/dom.js";
import { Crash } from "../draw/wasm-app.js";
import { paint, setCssNumbers } from "../views/screen.js";
import { Keypad } from "./keypad.js";
import { SavedGame } from "./saved-game.js";

/** @import { WasmApp } from "../draw/wasm-app.js" */
/** @import { Store } from "../editing/store.js" */
/** @import { Bytes, GameData, Locale, Picture } from "../types.js" */
/** @import { Game } from "./saved-game.js" */

const TICKS_BETWEEN_SAVES = 40;
const FROM_ANOTHER_TAB = "This game has gone on in another tab. Here it waits for your next key.";
const FROM_ANOTHER_VERSION =
  "This game is from another version of the page, and waits for your next key. If it looks " +
  "wrong, start afresh.";
const SET_ASIDE =
  "Your last game is from another version of the page, and cannot go on in this one. It is kept " +
  "for that version.";

export class Player {
  element = find(document.importNode(byId("device", HTMLTemplateElement).content, true), ".device");
  /** @type {(picture: Picture) => void} */
  onPicture = () => {};
  #data;
  #wasmApp;
  #store;
  #build;
  #keypad;
  /** @type {SavedGame | null} */
  #saved = null;
  /** @type {Locale} */
  #locale = { language: 0 };
  /** @type {Bytes | null} */
  #state = null;
  /** @type {Bytes | null} */
  #rows = null;
  #isPlayed = false;
  #isWaiting = false; // its clock stands, so that it writes over nothing until a key is pressed
  #clock = 0;
  #unsaved = 0;

  /** @param {GameData} data @param {WasmApp} wasmApp @param {Store} store */
  constructor(data, wasmApp, store) {
    this.#data = data;
    this.#wasmApp = wasmApp;
    this.#store = store;
    this.#build = [data.app.code, ...data.languages.map(({ code }) => code)].join();
    this.#keypad = new Keypad(this.element, data.app.keys, (name) => this.#press(name));
    setCssNumbers(this.element, { width: data.screen.width, height: data.screen.height });
    store.watch(() => this.#catchUp());
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
  }

  /**
   * Resumes the game that was kept under that name.
   * @param {string} slot
   * @param {Locale} locale
   */
  load(slot, locale) {
    this.#save();
    [this.#saved, this.#locale] = [new SavedGame(this.#store, slot), locale];
    const last = this.#saved.readIfNew();
    if (last && this.#resume(last)) {
      if (last.build !== this.#build) this.#wait(FROM_ANOTHER_VERSION);
      return;
    }
    const own = last && this.#saved.readSetAside(this.#build);
    if (!(own && this.#resume(own))) this.#begin(this.#newState());
    if (last?.isPlayed) this.#say("warn", SET_ASIDE);
  }

  restart() {
    if (confirm("Give up this game, and start afresh?")) this.#begin(this.#newState());
  }

  /** @param {Bytes} state @param {string} name */
  startFrom(state, name) {
    if (!this.#isPlayed || confirm(`Give up this game, and start from ${name}?`))
      this.#begin(state);
  }

  run() {
    this.pause();
    this.#keypad.listen();
    const { tickMs } = this.#data.app;
    if (tickMs) this.#clock = setInterval(() => this.#tick(), tickMs);
    this.element.focus({ preventScroll: true });
  }

  pause() {
    clearInterval(this.#clock);
    this.#keypad.stop();
    this.#save();
  }

  #newState() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return this.#wasmApp.start(this.#locale, seed).state;
  }

  /** @param {Bytes} state */
  #begin(state) {
    this.#catchUp();
    this.#take(state, false);
    this.#step(() => ({ state }), TICKS_BETWEEN_SAVES);
    this.element.focus({ preventScroll: true });
  }

  /**
   * Returns whether it could. A member that stays in its place may still have a new meaning.
   * @param {Game} game
   */
  #resume(game) {
    const { build, state, isPlayed } = game;
    if (build !== this.#build && !this.#canRead(game)) {
      defined(this.#saved).setAside(game);
      return false;
    }
    this.#take(state, isPlayed);
    this.#step(() => ({ state }), 0);
    return true;
  }

  /** @param {Game} game */
  #canRead({ layout, state }) {
    if (layout && layout !== this.#data.app.layout) return false;
    if (state.length !== this.#newState().length) return false;
    try {
      this.#wasmApp.draw(state, this.#locale);
      return true;
    } catch (error) {
      if (error instanceof Crash) return false;
      throw error;
    }
  }

  /** @param {Bytes} state @param {boolean} isPlayed */
  #take(state, isPlayed) {
    [this.#state, this.#isPlayed, this.#rows, this.#unsaved] = [state, isPlayed, null, 0];
    this.#stopWaiting();
  }

  /** The browser's word of another tab's save may come late, so each write looks first. */
  #catchUp() {
    const newer = this.#saved?.readIfNew();
    if (newer && this.#resume(newer)) this.#wait(FROM_ANOTHER_TAB);
  }

  /** @param {string} why */
  #wait(why) {
    this.#isWaiting = true;
    this.#say("warn", why);
  }

  #stopWaiting() {
    this.#isWaiting = false;
    find(this.element, ".notice").hidden = true;
  }

  /** @param {string} name */
  #press(name) {
    const key = this.#data.app.keys.indexOf(name);
    if (key < 0) return;
    this.#catchUp();
    if (this.#isWaiting) this.#stopWaiting();
    this.#isPlayed = true;
    this.#step((state) => this.#wasmApp.press(state, this.#locale, key), TICKS_BETWEEN_SAVES);
  }

  #tick() {
    if (!document.hidden && !this.#isWaiting)
      this.#step((state) => this.#wasmApp.tick(state, this.#locale), 1);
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
      this.#save();
      this.#state = null;
      this.#say("bad", `The app has crashed: ${error.message}. Reload the page, or start afresh.`);
    }
  }

  /** @param {Picture} picture */
  #show(picture) {
    if (this.#rows && sameBytes(picture.rows, this.#rows)) return;
    const { screen } = this.#data;
    this.#rows = picture.rows;
    paint(find(this.element, "canvas", HTMLCanvasElement), screen, [
      { rows: picture.rows, top: 0, height: screen.height },
    ]);
    this.onPicture(picture);
  }

  /** @param {"warn" | "bad"} tone @param {string} words */
  #say(tone, words) {
    const notice = fill(find(this.element, ".notice"), words);
    Object.assign(notice, { className: `notice ${tone}`, hidden: false });
    notice.scrollIntoView({ block: "nearest" });
  }

  #save() {
    this.#catchUp();
    const [build, { layout }, state] = [this.#build, this.#data.app, this.#state];
    if (this.#unsaved && state)
      this.#saved?.write({ build, layout, state, isPlayed: this.#isPlayed });
    this.#unsaved = 0;
  }
}
