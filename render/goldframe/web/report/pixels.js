// Frames on canvases. A frame is rows of bits, the high bit leftmost, as base64.

import { fromBase64 } from "../pages/data.js";
import { defined } from "../pages/defined.js";
import { element } from "../pages/dom.js";

/** @import { Area, Item, PictureOptions, PixelReader, ReportData } from "./types.js" */

const PAPER = "#ffffff";
const INK = "#111111";
const KEPT = "#cfcfcf";
const ADDED = "#0046c8";
const REMOVED = "#d9480f";
const OUTLINE = "#e0007a";
const MARGIN = 4;
const LEAST_WIDTH = 64;

/** @param {string} text @param {number} width @returns {PixelReader} */
export function reader(text, width) {
  const rows = fromBase64(text);
  const stride = (width + 7) >> 3;
  return (x, y) => (rows[y * stride + (x >> 3)] >> (7 - (x & 7))) & 1;
}

/**
 * `area` is [left, top, width, height]. With `was`, it is a diff: added pixels are solid and
 * removed ones hollow, so that they differ in shape as well as in colour.
 * @param {PictureOptions} options
 */
export function picture({ now, was, area, scale, outlines = [], colourAt }) {
  const [left, top, width, height] = area;
  const canvas = element("canvas", { width: width * scale, height: height * scale });
  const pen = defined(canvas.getContext("2d"));
  /**
   * @param {string} colour
   * @param {number} x
   * @param {number} y
   * @param {number} [inset]
   */
  const square = (colour, x, y, inset = 0) => {
    pen.fillStyle = colour;
    pen.fillRect(x * scale + inset, y * scale + inset, scale - 2 * inset, scale - 2 * inset);
  };
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const ink = now(left + x, top + y);
      const before = was ? was(left + x, top + y) : ink;
      if (ink) square(!was ? INK : before ? KEPT : (colourAt?.(left + x, top + y) ?? ADDED), x, y);
      if (ink || !before) continue;
      square(colourAt?.(left + x, top + y) ?? REMOVED, x, y);
      if (scale > 2) square(PAPER, x, y, scale > 6 ? 2 : 1);
    }
  }
  for (const box of outlines) outline(pen, box, area, scale);
  return canvas;
}

/**
 * Kept inside the picture, so that a box which is off screen still shows where it left.
 * @param {CanvasRenderingContext2D} pen
 * @param {Area} box
 * @param {Area} area
 * @param {number} scale
 */
function outline(pen, [x, y, w, h], [left, top, width, height], scale) {
  /** @param {number} from @param {number} length @param {number} limit */
  const span = (from, length, limit) => {
    const start = Math.max(1, Math.min(from * scale - 2, limit * scale - 8));
    return [start, Math.max(7, Math.min((from + length) * scale + 2, limit * scale - 1) - start)];
  };
  const [across, wide] = span(x - left, w, width);
  const [down, high] = span(y - top, h, height);
  pen.lineWidth = 2;
  for (const [colour, dashes] of Object.entries({ [PAPER]: [], [OUTLINE]: [5, 3] })) {
    pen.strokeStyle = colour;
    pen.setLineDash(dashes);
    pen.strokeRect(across, down, wide, high);
  }
}

/** @param {Item["bounds"]} bounds @param {ReportData["size"]} size @returns {Area} */
export function areaRound(bounds, [width, height]) {
  if (!bounds) return [0, 0, width, height];
  /**
   * @param {number} from
   * @param {number} to
   * @param {number} least
   * @param {number} limit
   */
  const around = (from, to, least, limit) => {
    const length = Math.min(limit, Math.max(least, to - from + 1 + 2 * MARGIN));
    return [Math.max(0, Math.min(limit - length, (from + to + 1 - length) >> 1)), length];
  };
  const [left, wide] = around(bounds[0], bounds[2], LEAST_WIDTH, width);
  const [top, high] = around(bounds[1], bounds[3], 0, height);
  return [left, top, wide, high];
}

/** @param {number} was @param {number} now */
export function swatch(was, now) {
  return picture({ now: () => now, was: () => was, area: [0, 0, 1, 1], scale: 10 });
}
