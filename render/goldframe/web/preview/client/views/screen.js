// Pixels on a canvas, one for one. CSS enlarges them and gives the paper its colour.

import { defined } from "../../../pages/defined.js";
import { element } from "../../../pages/dom.js";

/** @import { Content } from "../../../pages/types.js" */
/** @import { Box, Strip } from "../types.js" */

const INK = [28, 18, 6, 255];

/** @param {HTMLCanvasElement} canvas @param {number} width @param {Strip[]} strips */
export function paint(canvas, width, strips) {
  const height = Math.max(
    1,
    strips.reduce((sum, strip) => sum + strip.height + (strip.gap ?? 0), 0),
  );
  const [image, stride] = [new ImageData(width, height), Math.ceil(width / 8)];
  const [pixels, ink] = [
    new Uint32Array(image.data.buffer),
    new Uint32Array(Uint8Array.from(INK).buffer)[0],
  ];
  let at = 0;
  for (const { rows, top, height: length, gap = 0 } of strips) {
    for (let y = top; y < top + length; y++) {
      for (let x = 0; x < width; x++, at++)
        if (rows[y * stride + (x >> 3)] & (0x80 >> (x & 7))) pixels[at] = ink;
    }
    at += gap * width;
  }
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  // Kept off the graphics card, where each of hundreds would be a layer.
  defined(canvas.getContext("2d", { willReadFrequently: true })).putImageData(image, 0, 0);
  return canvas;
}

/**
 * `overlays` are elements that were placed on it.
 * @param {number} width
 * @param {Strip[]} strips
 * @param {string} label
 * @param {Content} overlays
 */
export function screenOf(width, strips, label, overlays) {
  const canvas = paint(element("canvas", { role: "img", "aria-label": label }), width, strips);
  return setCssNumbers(element("div.lcd", {}, canvas, overlays), { width, height: canvas.height });
}

/** @param {HTMLElement} overlay @param {Box} box */
export function placed(overlay, { x, y, w, h }) {
  return setCssNumbers(overlay, { x, y, w, h });
}

/**
 * Hands numbers to the style sheet, as --name.
 * @param {HTMLElement} target
 * @param {Record<string, number>} numbers
 */
export function setCssNumbers(target, numbers) {
  for (const [name, number] of Object.entries(numbers))
    target.style.setProperty(`--${name}`, String(number));
  return target;
}
