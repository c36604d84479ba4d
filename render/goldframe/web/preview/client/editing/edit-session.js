// The translation that is being worked on, its pictures, and verdicts that follow each edit.
//
// Events: "edit" (with the key) as soon as a string changes, and "checked" once `verdicts` hold,
// and "drawn" when a server has sent new pictures.
// After "reshaped" the strings have other plural forms, and a new session must take over.

import { defined } from "../../../pages/defined.js";
import { FrameCache } from "../draw/frame-cache.js";
import { Recording } from "../draw/recording.js";
import { Trials } from "../draw/trials.js";
import { measuresByKey } from "../fit/measures.js";
import { withTraits } from "../fit/traits.js";
import { verdictsOf } from "../fit/verdicts.js";
import { isBlank } from "../po/catalog.js";
import { pluralForms } from "../po/plural.js";
import { Translation } from "./translation.js";

/** @import { Drawn, Font, Frame, FrameCaches, Locale, OpenFile } from "../types.js" */
/** @import { Problem, Project, TextError, Verdict } from "../types.js" */

const SLICE_MS = 10;

export class EditSession extends EventTarget {
  /** @type {Verdict[]} */
  verdicts = []; // by key
  /** @type {Problem[]} */
  unattributed = []; // those of no string
  isChecked = false;
  /** @type {Trials | null} */
  trials = null;
  #frame = 0;
  #timer = 0;

  /**
   * A language that the build lacks is drawn in the source language's place, from its states.
   * @param {Project} project
   * @param {OpenFile} file
   */
  constructor(project, file) {
    super();
    const { data, variants, scenesOf, server, openFiles } = project;
    this.data = data;
    this.variants = variants;
    this.translation = new Translation(file, project);
    this.hasPlurals = data.messages.some(({ counted }) => counted !== null);
    this.isEditable = !this.translation.isSource;
    this.stamps = this.translation.stamps;
    const language = Math.max(
      0,
      data.languages.findIndex(({ code }) => code === file.code),
    );
    /** @type {Locale["lookUp"]} */
    const lookUp = this.isEditable ? (key, count) => this.translation.lookUp(key, count) : null;
    const messages = data.searches[language];
    /** @type {FrameCaches} */
    this.caches = {
      mine: new FrameCache(variants, scenesOf(language), { language, lookUp, messages }),
      source: this.translation.isSource
        ? null
        : new FrameCache(variants, scenesOf(0), { language: 0 }),
    };
    this.recording = new Recording(project, language, this.translation.builtStamps);
    if (server && this.isEditable && !project.data.whyNotRedrawn)
      this.trials = new Trials(server, this, () => this.#takeTrial());
    this.trials?.follow(null);
    this.#check(this.#drawAll(), Infinity);
    /** Those that have a row. */
    this.keys = openFiles.keysOf(file).filter((key) => this.#hasRow(key));
  }

  /** @param {"edit" | "drawn" | "checked" | "reshaped"} type @param {(key: number) => void} listener */
  on(type, listener) {
    this.addEventListener(type, (event) => listener(/** @type {CustomEvent} */ (event).detail));
  }

  /** @param {number} key @param {string[]} forms */
  edit(key, forms) {
    this.translation.edit(key, forms);
    this.#changed([key]);
  }

  /**
   * `change` may alter any entry: another tab has made edits, say.
   * @param {(translation: Translation) => void} change
   */
  revise(change) {
    const { translation } = this;
    const shape = () => translation.rule && pluralForms(translation.rule);
    /** @param {number} key */
    const stamp = (key) =>
      JSON.stringify([
        translation.formsOf(key),
        translation.isEdited(key),
        translation.entries.isUnconfirmed(key),
        translation.problemOf(key),
        translation.conflictOf(key),
        translation.asidesOf(key),
      ]);
    const [oldShape, before] = [shape(), [...this.data.messages.keys()].map(stamp)];
    change(translation);
    if (shape() !== oldShape) this.dispatchEvent(new CustomEvent("reshaped"));
    else this.#changed([...before.keys()].filter((key) => before[key] !== stamp(key)));
  }

  /** For when the verdicts are needed at once. */
  finishCheck() {
    if (this.isChecked) return;
    this.#stopCheck();
    this.#check(this.#drawAll(), Infinity);
  }

  /**
   * How wide a text that has wrapped would be on one line, if the app and its fonts can tell.
   * @param {TextError} error
   */
  widthUnbroken({ frame, swaps, text }) {
    /** @param {Font} font @param {string} space */
    const advance = (font, space) =>
      font.glyphs.find(({ characters }) => characters.includes(space))?.advance;
    /** @param {Font} font */
    const areAlike = (font) => [undefined, advance(font, " ")].includes(advance(font, "\u00a0"));
    if (!this.isEditable || !frame.state || !this.data.fonts.every(areAlike)) return null;
    const { texts, probeErrors } = this.caches.mine.drawUnbroken(frame, swaps);
    const same = texts.find(
      ({ phrase, boxKey }) => phrase === text.phrase && boxKey === text.boxKey,
    );
    const lacksIt = probeErrors.some(({ kind, detail }) => kind === "missing" && detail === 0xa0);
    return same?.lines === 1 && !lacksIt ? same.needW : null;
  }

  /**
   * Whether the frame's picture is of another text than the string has now.
   * @param {Frame} frame
   * @param {number} key
   */
  isOutdated(frame, key) {
    const { data, recording, stamps, translation } = this;
    if (frame.state || !data.messages[key]) return false;
    const drawn = recording.stampIn(frame, key);
    return drawn === undefined ? translation.isDrawn(key) : drawn !== stamps[key];
  }

  /** Whether some verdict is still to come. */
  get isBusy() {
    return !this.isChecked || Boolean(this.trials?.isBusy);
  }

  close() {
    this.#stopCheck();
    this.trials?.close();
  }

  /**
   * Texts that are in no file belong to the languages that draw them, and an entry that is blank in
   * the source to those that have words for it.
   * @param {number} key
   */
  #hasRow(key) {
    const { bare, source, entry } = this.data.messages[key];
    if (!this.data.format) return this.verdicts[key].shown.length > 0;
    if (!entry || (entry.isInSource && !source.every(isBlank))) return !bare;
    const { translation } = this;
    const forms = [translation.formsOf(key), translation.entries.formsOf(key)].flat();
    return this.isEditable && (!forms.every(isBlank) || translation.isDisputed(key));
  }

  #takeTrial() {
    this.caches.mine.replace(this.recording.scenes);
    this.isChecked = false;
    this.finishCheck();
    this.dispatchEvent(new CustomEvent("drawn"));
  }

  #stopCheck() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
  }

  /** @param {number[]} keys */
  #changed(keys) {
    this.isChecked = false;
    this.stamps = this.translation.stamps;
    if (keys.length) this.trials?.follow(keys.length === 1 ? keys[0] : null);
    for (const key of keys) this.caches.mine.forget(key, this.#relativesOf(key));
    for (const key of keys) this.dispatchEvent(new CustomEvent("edit", { detail: key }));
    // Without WebAssembly there is nothing to wait for, and the last text's verdict must go at once.
    if (!this.data.app) return this.finishCheck();
    // The edited row's picture goes to the screen first.
    this.#stopCheck();
    this.#frame = requestAnimationFrame(() => {
      this.#timer = setTimeout(() => this.#check(this.#drawAll(), SLICE_MS));
    });
  }

  /** @param {number} key */
  #relativesOf(key) {
    const { messages } = this.data;
    /** @param {number} other */
    const holdsIt = (other) => messages[other].values.some(({ keys }) => keys.includes(key));
    const holders = [key, ...[...messages.keys()].filter(holdsIt)];
    return [...new Set(holders.flatMap((holder) => [holder, ...messages[holder].family]))];
  }

  /**
   * Yields after each frame, so that typing need not wait.
   * @returns {Generator<void, Drawn>}
   */
  *#drawAll() {
    const cache = this.caches.mine;
    if (this.isEditable && this.data.app)
      cache.searchWith(
        withTraits(defined(cache.locale.messages), this.data.messages, this.translation),
      );
    const drawings = [];
    const doubts = [];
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

  /** @param {Generator<void, Drawn>} steps @param {number} slice */
  #check(steps, slice) {
    const end = performance.now() + slice;
    let step = steps.next();
    while (!step.done && performance.now() < end) step = steps.next();
    if (!step.done) {
      this.#timer = setTimeout(() => this.#check(steps, slice));
      return;
    }
    const measures = measuresByKey(step.value, this.data.messages);
    const { verdicts, unattributed } = verdictsOf(measures, this);
    this.verdicts = verdicts;
    this.unattributed = unattributed;
    this.isChecked = true;
    this.dispatchEvent(new CustomEvent("checked"));
  }
}
