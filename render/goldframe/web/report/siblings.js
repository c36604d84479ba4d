// The selected frame as every variant has it, side by side.

import { element } from "../pages/dom.js";

/** @import { Item, ReportData, Sibling } from "./types.js" */

const WIDEST = 320;
const MOST_SCALE = 3;

/** @param {ReportData} data @param {Item} item */
export function sideBySide({ siblings }, { key }) {
  const own = key !== undefined && siblings[key];
  return (
    own &&
    element(
      "section",
      { id: "siblings" },
      element("p.quiet", {}, `${key} in each variant`),
      element("div.panels", {}, own.map(figure)),
    )
  );
}

/** @param {Sibling} sibling */
function figure({ variant, state, png }) {
  const image = png && element("img", { alt: variant, src: `data:image/png;base64,${png}` });
  if (image)
    image.onload = () => {
      const scale = Math.min(MOST_SCALE, Math.floor(WIDEST / image.naturalWidth));
      image.width = image.naturalWidth * Math.max(1, scale);
    };
  return element("figure", {}, element("figcaption", {}, `${variant}: ${state}`), image);
}
