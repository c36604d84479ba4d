// Pixels on a canvas, one for one. CSS enlarges them and gives a 1-bit screen's paper its colour.

import { inflate } from "../../../pages/data.js";
import { defined } from "../../../pages/defined.js";
import { element } from "../../../pages/dom.js";
import { colourOf, ONE_BIT, readerOf } from "../../../pages/frames.js";

/** @import { Content } from "../../../pages/types.js" */
/** @import { Box, Bytes, Screen, Strip } from "../types.js" */

const LARGE = 160; // a wider screen is not enlarged
const INK = 0x1c1206ff;

/** @type {WeakMap<HTMLCanvasElement, Strip[]>} */
const latest = new WeakMap();

/**
 * The canvas gets its size at once. Pixels that are still deflated follow a moment later.
 * @param {HTMLCanvasElement} canvas
 * @param {Omit<Screen, "height">} screen
 * @param {Strip[]} strips
 */
export function paint(canvas, screen, strips) {
  const { width } = screen;
  const height = Math.max(
    1,
    strips.reduce((sum, strip) => sum + strip.height + (strip.gap ?? 0), 0),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  latest.set(canvas, strips);
  const ready = strips.flatMap(({ rows }) => (typeof rows === "string" ? [] : [rows]));
  if (ready.length === strips.length) put(canvas, screen, strips, ready);
  else
    Promise.all(strips.map(({ rows }) => (typeof rows === "string" ? inflate(rows) : rows))).then(
      (frames) => latest.get(canvas) === strips && put(canvas, screen, strips, frames),
    );
  return canvas;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Omit<Screen, "height">} screen
 * @param {Strip[]} strips
 * @param {Bytes[]} frames For each strip.
 */
function put(canvas, { width, format }, strips, frames) {
  const image = new ImageData(width, canvas.height);
  const pixels = new DataView(image.data.buffer);
  let at = 0;
  for (const [strip, { top, height, gap = 0 }] of strips.entries()) {
    const read = readerOf(frames[strip], { size: [width, top + height], format });
    for (let y = top; y < top + height; y++) {
      for (let x = 0; x < width; x++, at += 4) {
        if (format !== ONE_BIT) pixels.setUint32(at, (colourOf(read(x, y), format) << 8) | 0xff);
        else if (read(x, y)) pixels.setUint32(at, INK);
      }
    }
    at += 4 * gap * width;
  }
  // Kept off the graphics card, where each of hundreds would be a layer.
  defined(canvas.getContext("2d", { willReadFrequently: true })).putImageData(image, 0, 0);
}

/**
 * `overlays` are elements that were placed on it.
 * @param {Screen} screen
 * @param {Strip[]} strips
 * @param {string} label
 * @param {Content} overlays
 */
export function screenOf(screen, strips, label, overlays) {
  const canvas = paint(element("canvas", { role: "img", "aria-label": label }), screen, strips);
  return setCssNumbers(
    element(screen.width > LARGE ? "div.lcd.large" : "div.lcd", {}, canvas, overlays),
    {
      width: screen.width,
      height: canvas.height,
    },
  );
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
