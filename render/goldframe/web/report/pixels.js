// Frames and their diffs on canvases.

import { defined } from "../pages/defined.js";
import { element } from "../pages/dom.js";
import { canvasOf, colourOf, imageOf, ONE_BIT } from "../pages/frames.js";

/** @import { Area, Item, PictureOptions, ReportData } from "./types.js" */

const PAPER = "#ffffff";
const INK = "#111111";
const KEPT = "#cfcfcf";
const ADDED = "#0046c8";
const REMOVED = "#d9480f";
const CHANGED = "#e0007a";
const OUTLINE = "#e0007a";
const MARGIN = 4;
const LEAST_WIDTH = 64;

/** @param {PictureOptions} options */
export function picture(options) {
  const canvas = options.format === ONE_BIT ? inOneBit(options) : inColour(options);
  const pen = defined(canvas.getContext("2d"));
  for (const box of options.outlines ?? []) outline(pen, box, options.area, options.scale);
  return canvas;
}

/**
 * In a diff, a pixel that differs at all has one strong colour, and the rest are pale greys.
 * @param {PictureOptions} options
 */
function inColour({ format, now, was, area, scale, colourAt }) {
  /** @param {number} x @param {number} y */
  const shown = (x, y) => {
    const colour = colourOf(now(x, y), format);
    if (!was) return colour;
    if (was(x, y) !== now(x, y)) return Number.parseInt((colourAt?.(x, y) ?? CHANGED).slice(1), 16);
    const grey = (3 * (colour >> 16) + 6 * ((colour >> 8) & 0xff) + (colour & 0xff)) / 10;
    return (191 + (grey >> 2)) * 0x010101;
  };
  return canvasOf(imageOf(shown, area), scale);
}

/**
 * In a diff, added pixels are solid and removed ones hollow, so that they differ in shape as well
 * as in colour.
 * @param {PictureOptions} options
 */
function inOneBit({ now, was, area, scale, colourAt }) {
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
    const wouldHideIt = length <= 2 && from >= 0 && from + length <= limit;
    if (wouldHideIt) return [from * scale - 2, length * scale + 4];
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

/** @param {ReportData["format"]} format @param {number} was @param {number} now */
export function swatch(format, was, now) {
  return picture({ format, now: () => now, was: () => was, area: [0, 0, 1, 1], scale: 10 });
}
