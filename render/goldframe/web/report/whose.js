// For a frame that several edits changed: which pixels are whose, and what each edit does to it.

import { element } from "../pages/dom.js";
import { ONE_BIT } from "../pages/frames.js";
import { areaRound, picture } from "./pixels.js";

/** @import { Content } from "../pages/types.js" */
/** @import { Bounds, Frames, PixelReader, Screen } from "./types.js" */

// None is the diff's blue or orange. Each edit has a number and a picture too, for other eyes.
const COLOURS = ["#00875a", "#b3249b", "#8a6d00", "#007f99", "#6a3fd0"];
const SHARED = "#111111";
const SCALE = 4;

/** @param {number} at The edit's place in its group. */
export function editMark(at) {
  return mark(String(at + 1), colourOf(at));
}

/** @param {Screen} screen @param {Frames} frames */
export function whosePixels({ size, format }, { steps, was, now }) {
  if (!(steps.length && was && now)) return null;
  const pairs = steps.map(({ before, after }) => [before, after]);
  const area = areaRound(boundsOf([[was, now], ...pairs], size), size);
  const scale = area[2] * area[3] > (format === ONE_BIT ? 1 << 16 : 1 << 13) ? 1 : SCALE;
  /** @param {number} x @param {number} y */
  const colourAt = (x, y) => {
    const owners = [...pairs.keys()].filter(
      (at) => steps[at].isShown && pairs[at][0](x, y) !== now(x, y),
    );
    return owners.length === 1 ? colourOf(owners[0]) : SHARED;
  };
  const caption = ["Whose pixels: ", pairs.map((_, at) => editMark(at)), mark("several", SHARED)];
  const figures = pairs.map(([before, after], at) =>
    figure(
      [editMark(at), steps[at].isShown ? "This edit's part" : "Where nothing masks it"],
      picture({ format, was: before, now: after, area, scale, colourAt: () => colourOf(at) }),
    ),
  );
  const whole = figure(caption, picture({ format, was, now, area, scale, colourAt }));
  return element("div.whose", { id: "whose" }, whole, figures);
}

/** @param {number} at */
function colourOf(at) {
  return COLOURS[at % COLOURS.length];
}

/** @param {string} label @param {string} colour */
function mark(label, colour) {
  const made = element("span.edit-mark", {}, label);
  made.style.background = colour;
  return made;
}

/** @param {Content} caption @param {HTMLCanvasElement} canvas */
function figure(caption, canvas) {
  return element("figure", {}, element("figcaption", {}, caption), canvas);
}

/**
 * Round every pixel in which one of the pairs differs.
 * @param {PixelReader[][]} pairs
 * @param {Screen["size"]} size
 * @returns {Bounds}
 */
function boundsOf(pairs, [width, height]) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pairs.every(([was, now]) => was(x, y) === now(x, y))) continue;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    }
  }
  return [left, top, right, bottom];
}
