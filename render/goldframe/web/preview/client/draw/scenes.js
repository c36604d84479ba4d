// The build's frames, grouped into scenes, and what the page can do with each.

import { fromBase64, sameBytes } from "../../../pages/data.js";
import { defined } from "../../../pages/defined.js";
import { DrawnText } from "./log.js";
import { Crash } from "./wasm-app.js";

/** @import { AppData, BuiltFrame, Frame, Locale, Picture, PreviewData } from "../types.js" */
/** @import { Scene } from "../types.js" */
/** @import { WasmApp } from "./wasm-app.js" */

/**
 * For each language, its scenes.
 * @param {PreviewData} data
 * @param {WasmApp | null} wasmApp
 * @returns {Scene[][]}
 */
export function loadScenes(data, wasmApp) {
  const languages = data.languages.map(({ frames }, language) => {
    const scenes = new Map();
    for (const frame of frames.map((each) => loadFrame(each, wasmApp, { language }))) {
      if (!scenes.has(frame.scene))
        scenes.set(frame.scene, { name: frame.scene, language, frames: [] });
      scenes.get(frame.scene).frames.push(frame);
    }
    return [...scenes.values()];
  });
  if (!(wasmApp && data.app)) return languages;
  const all = languages.flat();
  for (const scene of all.filter(({ frames }) => frames[0].page)) {
    const versions = all.filter(({ name }) => name === scene.name);
    scene.nextPageKey =
      versions[0] === scene
        ? findNextPageKey(versions, wasmApp, data.app)
        : versions[0].nextPageKey;
  }
  return languages;
}

/** @param {string} scene @param {number | null} page */
export function frameName(scene, page) {
  return page ? `${scene}-${String(page).padStart(2, "0")}` : scene;
}

/**
 * @param {BuiltFrame} built
 * @param {WasmApp | null} wasmApp
 * @param {Locale} locale
 * @returns {Frame}
 */
function loadFrame({ scene, page, rows, texts, state: packed }, wasmApp, locale) {
  /** @type {Picture} */
  const recorded = {
    rows: fromBase64(rows),
    texts: texts.map((text) => new DrawnText(...text)),
    probeErrors: [],
    read: new Set(),
  };
  const state = wasmApp && packed ? fromBase64(packed) : null;
  const isFaithful =
    wasmApp &&
    state &&
    unlessCrashing(() => sameBytes(wasmApp.draw(state, locale).rows, recorded.rows));
  return { name: frameName(scene, page), scene, page, recorded, state: isFaithful ? state : null };
}

/**
 * A translation of another length needs other pages than the build's, and scenes are Python. But if
 * one key leads from each page to the next in every language, and does nothing on the last, then
 * the page can turn them as the scene did.
 * @param {Scene[]} versions
 * @param {WasmApp} wasmApp
 * @param {AppData} app
 */
function findNextPageKey(versions, wasmApp, app) {
  const frames = versions.flatMap((version) => version.frames);
  if (frames.length === versions.length || !frames.every((frame) => frame.state)) return undefined;
  /** @type {(key: number) => (scene: Scene) => boolean} */
  const turns =
    (key) =>
    ({ frames: pages, language }) => {
      const states = pages.map(({ state }) => defined(state));
      return states.every((state, at) =>
        sameBytes(wasmApp.press(state, { language }, key).state, states[at + 1] ?? state),
      );
    };
  return [...app.keys.keys()].find((key) => unlessCrashing(() => versions.every(turns(key))));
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
