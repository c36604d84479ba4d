// What this PC's build of the app drew, for the frames that the page cannot draw itself: at first
// when the page was built, and then in each trial that a server has run.
//
// Each of these passes remembers the texts that it was drawn with, as stamps. Its verdict on a
// string holds only while the string has that stamp.

import { measuresByKey } from "../fit/measures.js";
import { DrawnText } from "./log.js";
import { recordedScenes } from "./scenes.js";

/** @import { Drawings, Frame, Measure, Pass, Project, Scene } from "../types.js" */

export class Recording {
  #data;
  #variants;
  #language;
  #inSource;
  /** @type {Pass[]} */
  #byKey = [];
  /** @type {Map<string, { scene: Scene, pass: Pass }>} */
  #scenes = new Map();
  /** @type {Map<number, Frame[]>} */
  #changedBy = new Map();

  /**
   * There are no `stamps` for a language that the build lacks.
   * @param {Project} project
   * @param {number} language
   * @param {string[] | null} stamps
   */
  constructor({ data, variants, scenesOf }, language, stamps) {
    this.#variants = variants;
    this.#data = data;
    this.#language = language;
    const [own, source] = [language, 0].map((each) => scenesOf(each).filter(hasFixedFrame));
    this.built = this.#pass(data.languages[language], own, stamps, true);
    this.#inSource = this.#pass(data.languages[0], source, null, true).shown;
    /** The latest pass over all the scenes. */
    this.whole = this.built;
    this.takeBuilt();
  }

  get scenes() {
    return [...this.#scenes.values()].map(({ scene }) => scene);
  }

  /** @param {number} key */
  passOf(key) {
    return this.#byKey[key] ?? this.whole;
  }

  /**
   * The text that the frame was drawn with for a key.
   * @param {Frame} frame
   * @param {number} key
   */
  stampIn(frame, key) {
    return this.#scenes.get(frame.scene)?.pass.stamps?.[key];
  }

  /**
   * Where to look for a string that the latest pictures are not known to show.
   * @param {number} key
   * @returns {Measure[]}
   */
  placesOf(key) {
    const known = [this.built.shown[key], this.#inSource[key]].find(({ length }) => length);
    /** @param {Frame} frame */
    const whole = ({ screen }) => DrawnText.filling(key, screen.width, screen.height);
    const changed = this.#changedBy.get(key) ?? [];
    return known ?? changed.map((frame) => ({ frame, swaps: [], text: whole(frame) }));
  }

  /** The texts are those of the build again. */
  takeBuilt() {
    this.#scenes.clear();
    this.#changedBy.clear();
    this.#take(this.built, null);
  }

  /**
   * With a key, only some scenes were drawn, to judge that string.
   * @param {Drawings} answer
   * @param {string[]} stamps
   * @param {number | null} key
   */
  takeTrial(answer, stamps, key) {
    const scenes = recordedScenes(answer.frames, this.#language, this.#variants);
    const pass = this.#pass(answer, scenes, stamps, key === null);
    if (pass.isWhole) this.#noteChanges(pass);
    this.#take(pass, key);
  }

  /**
   * A scene that has failed keeps its last pictures.
   * @param {Pass} pass
   * @param {number | null} key
   */
  #take(pass, key) {
    for (const scene of pass.scenes) this.#scenes.set(scene.name, { scene, pass });
    if (key === null) [this.whole, this.#byKey] = [pass, []];
    else this.#byKey[key] = pass;
  }

  /**
   * An app whose texts goldframe cannot see still shows which frames an edit changes.
   * @param {Pass} pass
   */
  #noteChanges(pass) {
    const { frames, stamps } = this.whole;
    /** @param {Frame} frame */
    const isNew = ({ name, packed }) => frames.get(name)?.packed !== packed;
    const changed = [...pass.frames.values()].filter(isNew);
    const edited = [...this.#data.messages.keys()].filter(
      (key) => stamps && stamps[key] !== pass.stamps?.[key],
    );
    if (edited.length === 1 && changed.length) this.#changedBy.set(edited[0], changed);
  }

  /**
   * @param {Drawings} drawings
   * @param {Scene[]} scenes
   * @param {string[] | null} stamps
   * @param {boolean} isWhole
   * @returns {Pass}
   */
  #pass({ verdicts, failures, strays }, scenes, stamps, isWhole) {
    const fixed = scenes.flatMap((scene) => scene.frames).filter((frame) => !frame.state);
    const drawings = fixed.flatMap((frame) =>
      frame.recorded ? { frame, swaps: [], picture: frame.recorded } : [],
    );
    const { keys } = measuresByKey({ drawings, doubts: [] }, this.#data.messages);
    const frames = new Map(fixed.map((frame) => [frame.name, frame]));
    const shown = keys.map((each) => each.shown);
    return { verdicts, failures, strays, scenes, frames, shown, stamps, isWhole };
  }
}

/** @param {Scene} scene */
function hasFixedFrame({ frames }) {
  return frames.some((frame) => !frame.state);
}
