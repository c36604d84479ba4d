// One game in the browser's storage, which other tabs and other versions of the page share.

import { fromBase64, toBase64 } from "../../../pages/data.js";

/** @import { Store } from "../editing/store.js" */
/** @import { Bytes } from "../types.js" */

/**
 * @typedef {object} Game
 * @property {string} build the version of the page that saved it
 * @property {string} [layout] of its state, which version 0.1 did not note
 * @property {Bytes} state
 * @property {boolean} isPlayed whether a key has been pressed in it
 */

export class SavedGame {
  #store;
  #name;
  #seen = "null";

  /** @param {Store} store @param {string} slot */
  constructor(store, slot) {
    this.#store = store;
    this.#name = `play/${slot}`;
  }

  /** The game, unless it is as this tab last read or wrote it. */
  readIfNew() {
    const [before, record] = [this.#seen, this.#store.get(this.#name)];
    this.#seen = JSON.stringify(record);
    return this.#seen === before ? null : gameOf(record);
  }

  /** @param {Game} game */
  write(game) {
    this.#store.set(this.#name, recordOf(game));
    this.#seen = JSON.stringify(this.#store.get(this.#name)); // the storage may have refused it
  }

  /**
   * Keeps a game that this version cannot play, for the version that saved it.
   * @param {Game} game
   */
  setAside(game) {
    this.#store.set(`${this.#name}/${game.build}`, recordOf(game));
  }

  /** @param {string} build */
  readSetAside(build) {
    return gameOf(this.#store.get(`${this.#name}/${build}`));
  }
}

/** @param {Game} game */
function recordOf({ build, layout, state, isPlayed }) {
  return { build, layout, state: toBase64(state), isPlayed };
}

/**
 * Version 0.1 did not note whether a game had been played.
 * @param {any} record
 * @returns {Game | null}
 */
function gameOf(record) {
  if (!record) return null;
  try {
    return { ...record, state: fromBase64(record.state), isPlayed: record.isPlayed ?? true };
  } catch {
    return { build: "damaged", state: new Uint8Array(), isPlayed: true };
  }
}
