// The build's frames, grouped into scenes, and what the page can do with each.

import { fromBase64, sameBytes } from "../../../pages/data.js";
import { Text } from "./log.js";
import { Crash } from "./wasm-app.js";

// For each language, its scenes: { name, frames, nextPageKey }. A frame keeps its `state` only if the
// page draws from it what the build drew; any other is shown as it was `recorded`.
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

export function frameName(scene, page) {
  return page ? `${scene}-${String(page).padStart(2, "0")}` : scene;
}

function loadFrame({ scene, page, rows, texts, state: packed }, wasmApp, locale) {
  const recorded = {
    rows: fromBase64(rows),
    texts: texts.map((text) => new Text(...text)),
    probeErrors: [],
  };
  const state = wasmApp && packed ? fromBase64(packed) : null;
  const isFaithful =
    state && unlessCrashing(() => sameBytes(wasmApp.draw(state, locale).rows, recorded.rows));
  return { name: frameName(scene, page), scene, page, recorded, state: isFaithful ? state : null };
}

// A translation of another length needs other pages than the build's, and scenes are Python. But
// if one key leads from each page to the next in every language, and does nothing on the last,
// then the page can turn them as the scene did.
function findNextPageKey(versions, wasmApp, app) {
  const frames = versions.flatMap((version) => version.frames);
  if (frames.length === versions.length || !frames.every((frame) => frame.state)) return undefined;
  const turns =
    (key) =>
    ({ frames: pages, language }) =>
      pages.every(({ state }, at) =>
        sameBytes(
          wasmApp.press(state, { language }, key).state,
          (pages[at + 1] ?? pages[at]).state,
        ),
      );
  return [...app.keys.keys()].find((key) => unlessCrashing(() => versions.every(turns(key))));
}

function unlessCrashing(test) {
  try {
    return test();
  } catch (error) {
    if (error instanceof Crash) return false;
    throw error;
  }
}
