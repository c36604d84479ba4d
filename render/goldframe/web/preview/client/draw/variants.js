// The variants of a suite, each with its screen and its own WebAssembly. A suite that has none has
// one without a name.

import { defined } from "../../../pages/defined.js";
import { loadWasmApp } from "./wasm-app.js";

/** @import { Frame, PreviewData, Variant } from "../types.js" */

/** @param {PreviewData} data @returns {Promise<Variant[]>} */
export function loadVariants({ variant, screen, app, otherVariants }) {
  const all = [{ name: variant, screen, app }, ...otherVariants];
  return Promise.all(
    all.map(async (each, index) => ({
      name: each.name,
      index,
      screen: each.screen,
      keyCount: each.app?.keys.length ?? 0,
      wasmApp: each.app && (await loadWasmApp(each.app, each.screen)),
    })),
  );
}

/** @param {Variant[]} variants @param {string} name */
export function variantNamed(variants, name) {
  return defined(variants.find((variant) => variant.name === name));
}

/**
 * It is the same for the frames that stand side by side.
 * @param {Frame} frame
 * @param {"name" | "scene"} [which]
 */
export function withoutVariant(frame, which = "name") {
  return frame.variant.name ? frame[which].slice(frame.variant.name.length + 1) : frame[which];
}
