// One language's frames as today's edits draw them. A picture is kept until a string that was
// looked up for it changes, so a keystroke redraws only what it can have touched.

import { sameBytes } from "../../../pages/data.js";
import { frameName } from "./scenes.js";
import { Crash } from "./wasm-app.js";

const MAX_PAGES = 999;

export class FrameCache {
  #wasmApp;
  #scenes;
  #pictures = new Map(); // by frame, then by swaps
  #searches = new Map(); // by frame: { subject, found }
  #subjects = 0;
  #turned = new Map(); // by scene: { frames, read, isStale }

  constructor(wasmApp, scenes, locale) {
    this.#wasmApp = wasmApp;
    this.#scenes = new Map(scenes.map((scene) => [scene.name, scene]));
    this.locale = locale;
  }

  // `relatives` are the keys in whose place this one may stand, whole or as a value.
  forget(key, relatives) {
    this.#wasmApp?.forget(this.locale, key);
    for (const search of this.#searches.values()) {
      if (relatives.some((each) => search.found?.read.has(each))) search.found = null;
    }
    for (const pictures of this.#pictures.values()) {
      for (const [swaps, picture] of pictures) if (picture.read.has(key)) pictures.delete(swaps);
    }
    for (const turned of this.#turned.values()) turned.isStale ||= turned.read.has(key);
  }

  frames() {
    return [...this.#scenes.keys()].flatMap((name) => this.framesOf(name));
  }

  framesOf(name) {
    const scene = this.#scenes.get(name);
    if (scene?.nextPageKey === undefined || !this.locale.lookUp) return scene?.frames ?? [];
    if (this.#turned.get(name)?.isStale !== false) this.#turned.set(name, this.#turnPages(scene));
    return this.#turned.get(name).frames;
  }

  draw(frame, swaps = []) {
    if (!frame.state) return frame.recorded;
    if (!this.#pictures.has(frame)) this.#pictures.set(frame, new Map());
    const [pictures, id] = [this.#pictures.get(frame), swaps.map(swapId).join(" ")];
    if (!pictures.has(id)) pictures.set(id, this.#draw(frame, swaps));
    return pictures.get(id);
  }

  // The frame with its other values: { drawings, doubts }. A drawing is { frame, swaps, picture }.
  search(frame) {
    if (!this.#searches.has(frame)) this.#searches.set(frame, { subject: this.#subjects++ });
    const search = this.#searches.get(frame);
    return (search.found ??= this.#search(frame, search.subject));
  }

  #search(frame, subject) {
    const found = { drawings: [], doubts: [] };
    try {
      found.read = this.#wasmApp.search(frame.state, this.locale, subject, found).read;
    } catch (error) {
      found.drawings.push({ swaps: [], picture: crashed(error) });
      found.read = error.read;
    }
    for (const drawing of found.drawings) drawing.frame = frame;
    return found;
  }

  // With no-break spaces for spaces, which makes the app say how wide a text is on one line.
  drawUnbroken(frame, swaps) {
    const unbroken = (pattern) =>
      pattern &&
      Uint8Array.from([...pattern].flatMap((byte) => (byte === 0x20 ? [0xc2, 0xa0] : byte)));
    return this.#draw(frame, swaps, {
      ...this.locale,
      lookUp: (key, count) => unbroken(this.locale.lookUp(key, count)),
    });
  }

  #draw(frame, swaps, locale = this.locale) {
    try {
      return this.#wasmApp.draw(frame.state, locale, swaps);
    } catch (error) {
      return crashed(error);
    }
  }

  #turnPages(scene) {
    const before = this.#turned.get(scene.name)?.frames ?? [];
    const [states, read] = [[scene.frames[0].state], new Set()];
    try {
      while (states.length < MAX_PAGES) {
        const next = this.#wasmApp.press(states.at(-1), this.locale, scene.nextPageKey);
        next.read.forEach((key) => read.add(key));
        if (sameBytes(next.state, states.at(-1))) break;
        states.push(next.state);
      }
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      error.read.forEach((key) => read.add(key));
    }
    const frames = states.map((state, at) =>
      before[at] && sameBytes(before[at].state, state)
        ? before[at]
        : { name: frameName(scene.name, at + 1), scene: scene.name, page: at + 1, state },
    );
    for (const frame of before.filter((each) => !frames.includes(each))) {
      this.#pictures.delete(frame);
      this.#searches.delete(frame);
    }
    return { frames, read, isStale: false };
  }
}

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

function swapId({ asked, phrase, lastCall = 0 }) {
  return `${asked}>${phrase.id}<${lastCall}`;
}
