// The translation that is being worked on, its pictures, and verdicts that follow each edit.
//
// Events: "edit" (with the key) as soon as a string changes, and "checked" once `verdicts` hold.

import { FrameCache } from "../draw/frame-cache.js";
import { measuresByKey } from "../fit/measures.js";
import { verdictsOf } from "../fit/verdicts.js";
import { Translation } from "./translation.js";

const SLICE_MS = 10;

export class EditSession extends EventTarget {
  #built;
  #frame;
  #timer;

  // A language that the build lacks is drawn in the source language's place, from its states.
  constructor({ data, wasmApp, scenes, store }, file) {
    super();
    this.data = data;
    this.translation = new Translation(file, data, store);
    this.isEditable = Boolean(wasmApp) && !this.translation.isSource;
    const language = Math.max(
      0,
      data.languages.findIndex(({ code }) => code === file.code),
    );
    const lookUp = this.isEditable ? (key, count) => this.translation.lookUp(key, count) : null;
    const messages = data.searches[language];
    this.caches = {
      mine: new FrameCache(wasmApp, scenes[language], { language, lookUp, messages }),
      source: this.translation.isSource
        ? null
        : new FrameCache(wasmApp, scenes[0], { language: 0 }),
    };
    const fixed = scenes[language].flatMap((scene) => scene.frames).filter((frame) => !frame.state);
    this.#built = {
      verdicts: file.id === file.code ? data.languages[language].verdicts : null,
      fixedFrames: new Map(fixed.map((frame) => [frame.name, frame])),
    };
    this.#check(this.#drawAll(), Infinity);
    // Those that have a row. An app's own strings belong to the languages that draw them.
    this.keys = [...data.messages.keys()].filter((key) =>
      data.hasTables ? !data.messages[key].bare : this.verdicts[key].shown.length,
    );
  }

  on(type, listener) {
    this.addEventListener(type, (event) => listener(event.detail));
  }

  edit(key, forms) {
    this.translation.edit(key, forms);
    this.#changed([key]);
  }

  discard(key) {
    this.translation.discard(this.data.messages[key].key);
    this.#changed([key]);
  }

  // `change` may alter any entry: another tab has made edits, say.
  revise(change) {
    const { translation } = this;
    const stamp = (_, key) =>
      JSON.stringify([
        translation.formsOf(key),
        translation.isEdited(key),
        translation.conflictOf(key),
      ]);
    const before = this.data.messages.map(stamp);
    change(translation);
    this.#changed([...before.keys()].filter((key) => before[key] !== stamp(null, key)));
  }

  // How wide a text that has wrapped would be on one line, if the app and its fonts can tell.
  widthUnbroken({ frame, swaps, text }) {
    const advance = (font, space) =>
      font.glyphs.find(({ characters }) => characters.includes(space))?.advance;
    const areAlike = (font) => [undefined, advance(font, " ")].includes(advance(font, "\u00a0"));
    if (!this.isEditable || !frame.state || !this.data.fonts.every(areAlike)) return null;
    const { texts, probeErrors } = this.caches.mine.drawUnbroken(frame, swaps);
    const same = texts.find(
      ({ phrase, boxKey }) => phrase === text.phrase && boxKey === text.boxKey,
    );
    const lacksIt = probeErrors.some(({ kind, detail }) => kind === "missing" && detail === 0xa0);
    return same?.lines === 1 && !lacksIt ? same.needW : null;
  }

  close() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
  }

  #changed(keys) {
    this.isChecked = false;
    for (const key of keys) this.caches.mine.forget(key, this.#relativesOf(key));
    for (const key of keys) this.dispatchEvent(new CustomEvent("edit", { detail: key }));
    // The edited row's picture goes to the screen first.
    this.close();
    this.#frame = requestAnimationFrame(() => {
      this.#timer = setTimeout(() => this.#check(this.#drawAll(), SLICE_MS));
    });
  }

  #relativesOf(key) {
    const { messages } = this.data;
    const holdsIt = (other) => messages[other].values.some(({ keys }) => keys.includes(key));
    const holders = [key, ...[...messages.keys()].filter(holdsIt)];
    return [...new Set(holders.flatMap((holder) => [holder, ...messages[holder].family]))];
  }

  // Yields after each frame, so that typing need not wait.
  *#drawAll() {
    const [cache, drawings, doubts] = [this.caches.mine, [], []];
    for (const frame of cache.frames()) {
      const shown = { frame, swaps: [], picture: cache.draw(frame) };
      drawings.push(shown);
      if (!frame.state || shown.picture.crash) continue;
      const found = cache.search(frame);
      drawings.push(...found.drawings);
      for (const probeError of found.doubts)
        doubts.push({ ...shown, probeError, text: shown.picture.texts[probeError.text] });
      yield;
    }
    return { drawings, doubts };
  }

  #check(steps, slice) {
    const end = performance.now() + slice;
    let step = steps.next();
    while (!step.done && performance.now() < end) step = steps.next();
    if (!step.done) {
      this.#timer = setTimeout(() => this.#check(steps, slice));
      return;
    }
    Object.assign(
      this,
      verdictsOf(measuresByKey(step.value, this.data.messages), this, this.#built),
    );
    this.isChecked = true;
    this.dispatchEvent(new CustomEvent("checked"));
  }
}
