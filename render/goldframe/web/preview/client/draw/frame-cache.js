// One language's frames as today's edits draw them. A picture is kept until a string that was
// looked up for it changes, so a keystroke redraws only what it can have touched.

import { sameBytes } from "../../../pages/data.js";
import { defined } from "../../../pages/defined.js";
import { frameName } from "./scenes.js";
import { Crash } from "./wasm-app.js";

/** @import { Bytes, Drawing, Frame, Locale, Picture, ProbeError, Scene } from "../types.js" */
/** @import { Pixels, SearchResult, Swap, Variant } from "../types.js" */

const MAX_PAGES = 999;

/** @typedef {{ drawings: Drawing[], doubts: ProbeError[], read: Set<number> }} FrameSearch */
/** @typedef {{ frames: Frame[], read: Set<number>, isStale: boolean }} Pages */

export class FrameCache {
  #variants;
  #asBuilt;
  #scenes;
  /** @type {Map<Frame, Map<string, Picture>>} */
  #pictures = new Map(); // by frame, then by swaps
  /** @type {Map<Frame, { subject: number, found: FrameSearch | null }>} */
  #searches = new Map();
  #subjects = 0;
  /** @type {Map<string, Pages>} */
  #turned = new Map(); // by scene

  /** @param {Variant[]} variants @param {Scene[]} scenes @param {Locale} locale */
  constructor(variants, scenes, locale) {
    this.#variants = variants;
    this.#asBuilt = scenes;
    this.#scenes = byName(scenes);
    this.locale = locale;
  }

  /**
   * These take the place of the build's.
   * @param {Scene[]} scenes
   */
  replace(scenes) {
    this.#scenes = byName([...this.#asBuilt, ...scenes]);
  }

  /**
   * `relatives` are the keys in whose place this one may stand, whole or as a value.
   * @param {number} key
   * @param {number[]} relatives
   */
  forget(key, relatives) {
    for (const { wasmApp } of this.#variants) wasmApp?.forget(this.locale, key);
    for (const search of this.#searches.values()) {
      if (relatives.some((each) => search.found?.read.has(each))) search.found = null;
    }
    for (const pictures of this.#pictures.values()) {
      for (const [swaps, picture] of pictures) if (picture.read.has(key)) pictures.delete(swaps);
    }
    for (const turned of this.#turned.values()) turned.isStale ||= turned.read.has(key);
  }

  /**
   * The searches that an edit bears on are forgotten already.
   * @param {number[]} messages
   */
  searchWith(messages) {
    if (messages.some((number, at) => number !== this.locale.messages?.[at]))
      this.locale = { ...this.locale, messages };
  }

  frames() {
    return [...this.#scenes.keys()].flatMap((name) => this.framesOf(name));
  }

  /** @param {string} name @returns {Frame[]} */
  framesOf(name) {
    const scene = this.#scenes.get(name);
    if (scene?.nextPageKey === undefined || !this.locale.lookUp) return scene?.frames ?? [];
    if (this.#turned.get(name)?.isStale !== false)
      this.#turned.set(name, this.#turnPages(scene, scene.nextPageKey));
    return defined(this.#turned.get(name)).frames;
  }

  /** @param {Frame} frame @param {Swap[]} [swaps] @returns {Picture<Pixels>} */
  draw(frame, swaps = []) {
    if (!frame.state) return defined(frame.recorded);
    if (!this.#pictures.has(frame)) this.#pictures.set(frame, new Map());
    const [pictures, id] = [defined(this.#pictures.get(frame)), swaps.map(swapId).join(" ")];
    if (!pictures.has(id)) pictures.set(id, this.#draw(frame, swaps));
    return defined(pictures.get(id));
  }

  /**
   * The frame with its other values.
   * @param {Frame} frame
   */
  search(frame) {
    const search = this.#searches.get(frame) ?? { subject: this.#subjects++, found: null };
    this.#searches.set(frame, search);
    search.found ??= this.#search(frame, search.subject);
    return search.found;
  }

  /** @param {Frame} frame @param {number} subject @returns {FrameSearch} */
  #search(frame, subject) {
    /** @type {SearchResult} */
    const found = { drawings: [], doubts: [] };
    let read;
    try {
      read = appOf(frame).search(defined(frame.state), this.locale, subject, found).read;
    } catch (error) {
      const picture = crashed(error);
      found.drawings.push({ swaps: [], picture });
      read = picture.read;
    }
    const drawings = found.drawings.map(({ swaps, picture }) => ({ frame, swaps, picture }));
    return { drawings, doubts: found.doubts, read };
  }

  /**
   * With no-break spaces for spaces, which makes the app say how wide a text is on one line.
   * @param {Frame} frame
   * @param {Swap[]} swaps
   */
  drawUnbroken(frame, swaps) {
    /** @param {Bytes | null} pattern */
    const unbroken = (pattern) =>
      pattern &&
      Uint8Array.from([...pattern].flatMap((byte) => (byte === 0x20 ? [0xc2, 0xa0] : byte)));
    return this.#draw(frame, swaps, {
      ...this.locale,
      lookUp: (key, count) => unbroken(this.locale.lookUp?.(key, count) ?? null),
    });
  }

  /** @param {Frame} frame @param {Swap[]} swaps @param {Locale} [locale] */
  #draw(frame, swaps, locale = this.locale) {
    try {
      return appOf(frame).draw(defined(frame.state), locale, swaps);
    } catch (error) {
      return crashed(error);
    }
  }

  /** @param {Scene} scene @param {number} nextPageKey @returns {Pages} */
  #turnPages(scene, nextPageKey) {
    const before = this.#turned.get(scene.name)?.frames ?? [];
    const states = [defined(scene.frames[0].state)];
    /** @type {Set<number>} */
    const read = new Set();
    try {
      while (states.length < MAX_PAGES) {
        const last = states[states.length - 1];
        const next = appOf(scene.frames[0]).press(last, this.locale, nextPageKey);
        for (const key of next.read) read.add(key);
        if (sameBytes(next.state, last)) break;
        states.push(next.state);
      }
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      for (const key of error.read) read.add(key);
    }
    const frames = states.map((state, at) =>
      before[at]?.state && sameBytes(before[at].state, state)
        ? before[at]
        : {
            name: frameName(scene.name, at + 1),
            variant: scene.frames[0].variant,
            screen: scene.frames[0].screen,
            scene: scene.name,
            page: at + 1,
            state,
          },
    );
    for (const frame of before.filter((each) => !frames.includes(each))) {
      this.#pictures.delete(frame);
      this.#searches.delete(frame);
    }
    return { frames, read, isStale: false };
  }
}

/** @param {Frame} frame */
function appOf({ variant }) {
  return defined(variant.wasmApp);
}

/** @param {Scene[]} scenes */
function byName(scenes) {
  return new Map(scenes.map((scene) => [scene.name, scene]));
}

/** @param {unknown} error @returns {Picture} */
function crashed(error) {
  if (!(error instanceof Crash)) throw error;
  return {
    rows: new Uint8Array(0),
    texts: [],
    probeErrors: [],
    read: error.read,
    crash: error.message,
  };
}

/** @param {Swap} swap */
function swapId({ asked, phrase, lastCall }) {
  return `${asked}>${phrase.id}<${lastCall}`;
}
