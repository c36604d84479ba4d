// The build's frames, grouped into scenes, and what the page can do with each.

import { fromBase64, inflate, sameBytes } from "../../../pages/data.js";
import { defined } from "../../../pages/defined.js";
import { ONE_BIT } from "../../../pages/frames.js";
import { DrawnText } from "./log.js";
import { variantNamed } from "./variants.js";
import { Crash } from "./wasm-app.js";

/** @import { BuiltFrame, Frame, Pixels, PreviewData, Scene, Screen } from "../types.js" */
/** @import { Variant } from "../types.js" */

/**
 * Gives each language's scenes. Where they are only pictures, they are unpacked when asked for.
 * @param {PreviewData} data
 * @param {Variant[]} variants
 * @returns {Promise<(language: number) => Scene[]>}
 */
export async function loadScenes(data, variants) {
  /** @type {Scene[][]} */
  const languages = [];
  /** @param {number} language */
  const scenesOf = (language) => {
    languages[language] ??= recordedScenes(data.languages[language].frames, language, variants);
    return languages[language];
  };
  if (!data.app) return scenesOf;
  const all = [...data.languages.keys()].flatMap(scenesOf);
  for (const { frames, language } of all)
    for (const frame of frames) {
      const [{ state, variant }, { rows }] = [frame, defined(frame.recorded)];
      const built = typeof rows === "string" ? await inflate(rows) : rows;
      const isFaithful =
        state &&
        unlessCrashing(() =>
          sameBytes(defined(variant.wasmApp).draw(state, { language }).rows, built),
        );
      if (!isFaithful) frame.state = null;
    }
  for (const scene of all.filter(({ frames }) => frames[0].page)) {
    const versions = all.filter(({ name }) => name === scene.name);
    scene.nextPageKey = versions[0] === scene ? findNextPageKey(versions) : versions[0].nextPageKey;
  }
  return scenesOf;
}

/** @param {BuiltFrame[]} frames @param {number} language @param {Variant[]} variants */
export function recordedScenes(frames, language, variants) {
  /** @type {Map<string, Scene>} */
  const scenes = new Map();
  for (const frame of frames.map((each) => loadFrame(each, variantNamed(variants, each.variant)))) {
    const scene = scenes.get(frame.scene) ?? { name: frame.scene, language, frames: [] };
    scenes.set(scene.name, scene);
    scene.frames.push(frame);
  }
  return [...scenes.values()];
}

/** @param {string} packed @param {Screen} screen @returns {Pixels} */
export function pixelsOf(packed, { format }) {
  return format === ONE_BIT ? fromBase64(packed) : packed;
}

/** @param {string} scene @param {number | null} page */
export function frameName(scene, page) {
  return page ? `${scene}-${String(page).padStart(2, "0")}` : scene;
}

/** @param {BuiltFrame} built @param {Variant} variant @returns {Frame} */
function loadFrame({ scene, page, rows, texts, state, isTurned, hasClosed }, variant) {
  const { width, height } = variant.screen;
  const recorded = {
    rows: pixelsOf(rows, variant.screen),
    texts: texts.map((text) => new DrawnText(...text)),
    probeErrors: [],
    read: new Set(),
  };
  const name = frameName(scene, page);
  return {
    name,
    variant,
    screen: isTurned ? { ...variant.screen, width: height, height: width } : variant.screen,
    scene,
    page,
    recorded,
    hasClosed,
    packed: rows,
    state: state ? fromBase64(state) : null,
  };
}

/**
 * A translation of another length needs other pages than the build's, and scenes are Python. But if
 * one key leads from each page to the next in every language, and does nothing on the last, then
 * the page can turn them as the scene did.
 * @param {Scene[]} versions
 */
function findNextPageKey(versions) {
  const frames = versions.flatMap((version) => version.frames);
  if (frames.length === versions.length || !frames.every((frame) => frame.state)) return undefined;
  const [wasmApp, { keyCount }] = [defined(frames[0].variant.wasmApp), frames[0].variant];
  /** @type {(key: number) => (scene: Scene) => boolean} */
  const turns =
    (key) =>
    ({ frames: pages, language }) => {
      const states = pages.map(({ state }) => defined(state));
      return states.every((state, at) =>
        sameBytes(wasmApp.press(state, { language }, key).state, states[at + 1] ?? state),
      );
    };
  return [...Array(keyCount).keys()].find((key) =>
    unlessCrashing(() => versions.every(turns(key))),
  );
}

/** @param {() => boolean} test */
function unlessCrashing(test) {
  try {
    return test();
  } catch (error) {
    if (error instanceof Crash) return false;
    throw error;
  }
}
