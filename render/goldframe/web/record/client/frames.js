// Frames and their faults as elements. A frame is shown as the PNG that its golden would be.

import { element } from "../../pages/dom.js";
import { sizeOfPng } from "../../pages/frames.js";

/** @import { Fault } from "./types.js" */

const SMALL = 260;

/**
 * Enlarged by a whole number, to at most `room` each way.
 * @param {string} png
 * @param {string} alt
 * @param {Fault[]} faults those to outline
 * @param {number} [room]
 */
export function picture(png, alt, faults, room = SMALL) {
  const [width, height] = sizeOfPng(png);
  const image = element("img", { src: `data:image/png;base64,${png}`, alt, decoding: "sync" });
  image.style.aspectRatio = `${width} / ${height}`;
  const outlines = faults.flatMap(({ outline }) => {
    if (!outline) return [];
    const [x, y, w, h] = outline.map((n, at) => `${(100 * n) / (at % 2 ? height : width)}%`);
    const box = element("span");
    Object.assign(box.style, { left: x, top: y, width: w, height: h });
    return [box];
  });
  const made = element("div.picture", {}, image, outlines);
  made.style.width = `${width * Math.max(1, Math.floor(room / Math.max(width, height)))}px`;
  return made;
}

/** @param {Fault} fault */
export function faultNotice(fault) {
  return element(
    `div.notice.${fault.isWarning ? "warn" : "bad"}`,
    {},
    element("strong", {}, fault.isWarning ? `warning: ${fault.kind}` : fault.kind),
    element("pre", {}, fault.line),
    fault.png && picture(fault.png, "The worst case, which has this fault", [fault]),
  );
}
