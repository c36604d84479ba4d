// Frames of every format: how many bytes they take, what each pixel is, and how it looks.

import { fromBase64 } from "./data.js";
import { defined } from "./defined.js";
import { element } from "./dom.js";

/** @import { Area, Format, PixelReader, Screen } from "./types.js" */

export const ONE_BIT = "1-bit";
const PAPER = 0xffffff;
const INK = 0x111111;
/** The bits that the screen has for each channel, as in model/colour_frame.py. */
const DEPTHS = { grey2: [2], grey4: [4], grey8: [8], rgb565: [5, 6, 5], rgb888: [8, 8, 8] };

/** The length of `Frame.data` in Python, and of `GfLog.rows` in C. @param {Screen} screen */
export function frameLength({ size: [width, height], format }) {
  return height * (format === ONE_BIT ? (width + 7) >> 3 : width * DEPTHS[format].length);
}

/**
 * A pixel's value is 1 for ink and 0 for blank, or a grey from 0 to 255, or 0xRRGGBB.
 * @param {Uint8Array} bytes
 * @param {Screen} screen
 * @returns {PixelReader}
 */
export function readerOf(bytes, { size: [width], format }) {
  const stride = (width + 7) >> 3;
  if (format === ONE_BIT) return (x, y) => (bytes[y * stride + (x >> 3)] >> (7 - (x & 7))) & 1;
  if (DEPTHS[format].length === 1) return (x, y) => bytes[y * width + x];
  return (x, y) => {
    const at = 3 * (y * width + x);
    return (bytes[at] << 16) | (bytes[at + 1] << 8) | bytes[at + 2];
  };
}

/** From its header. @param {string} png in base64 @returns {Screen["size"]} */
export function sizeOfPng(png) {
  const header = new DataView(fromBase64(png.slice(0, 32)).buffer);
  return [header.getUint32(16), header.getUint32(20)];
}

/** How a value looks, as 0xRRGGBB. @param {number} value @param {Format} format */
export function colourOf(value, format) {
  if (format === ONE_BIT) return value ? INK : PAPER;
  return DEPTHS[format].length === 1 ? value * 0x010101 : value;
}

/** @param {number} colour */
export function hexOf(colour) {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/**
 * As the golden has it, and then as the framebuffer does. An edited golden may have one that no
 * framebuffer can.
 * @param {number} value
 * @param {Format} format
 */
export function describeValue(value, format) {
  if (format === ONE_BIT) return value ? "ink" : "blank";
  const depths = DEPTHS[format];
  const written = depths.length === 1 ? `grey ${value}` : hexOf(value);
  if (depths[0] === 8) return written;
  let own = 0;
  for (const [at, bits] of depths.entries()) {
    const sample = (value >> (8 * (depths.length - 1 - at))) & 0xff;
    const level = sample >> (8 - bits);
    const repeated = level.toString(2).padStart(bits, "0").repeat(4).slice(0, 8);
    if (Number.parseInt(repeated, 2) !== sample) return `${written} (not in ${format})`;
    own = (own << bits) | level;
  }
  if (depths.length === 1) return `${written} (level ${own})`;
  return `${written} (0x${own.toString(16).toUpperCase().padStart(4, "0")})`;
}

/**
 * For `putImageData()`.
 * @param {(x: number, y: number) => number} colourAt gives 0xRRGGBB
 * @param {Area} area
 */
export function imageOf(colourAt, [left, top, width, height]) {
  const image = new ImageData(width, height);
  const pixels = new DataView(image.data.buffer);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      pixels.setUint32(4 * (y * width + x), (colourAt(left + x, top + y) << 8) | 0xff);
  return image;
}

/** Each pixel becomes a square of `scale`. @param {ImageData} image @param {number} scale */
export function canvasOf(image, scale) {
  const { width, height } = image;
  const small = element("canvas", { width, height });
  defined(small.getContext("2d")).putImageData(image, 0, 0);
  const canvas = element("canvas", { width: width * scale, height: height * scale });
  const pen = defined(canvas.getContext("2d"));
  pen.imageSmoothingEnabled = false;
  pen.drawImage(small, 0, 0, canvas.width, canvas.height);
  return canvas;
}
