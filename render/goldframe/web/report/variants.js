// Every distinct change of a group, small, so that none is accepted unseen.

import { defined } from "../pages/defined.js";
import { count, element } from "../pages/dom.js";
import { picture, reader } from "./pixels.js";

/** @import { Area, Group, Item, PictureOptions, ReportData } from "./types.js" */

const MARGIN = 4;
const LEAST_WIDTH = 64;

/**
 * Pictures are drawn as they scroll into view, since a group may have thousands.
 * @param {ReportData} data
 * @param {Group} group
 * @param {(item: Item) => void} select
 */
export function variantList(data, group, select) {
  /** @type {Map<Element, () => PictureOptions>} */
  const waiting = new Map();
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      watcher.unobserve(target);
      target.replaceWith(picture(defined(waiting.get(target))()));
    }
  });
  const buttons = group.variants.map((items) => {
    const [item] = items;
    const rows = item.actual ?? item.golden;
    const area = areaOf(item, data.size);
    const scale = item.bounds ? 3 : 2;
    const blank = rows && element("canvas", { width: area[2] * scale, height: area[3] * scale });
    if (blank) {
      const [width] = data.size;
      waiting.set(blank, () => ({
        now: reader(rows, width),
        was: item.bounds && item.golden ? reader(item.golden, width) : null,
        area,
        scale,
        outlines: item.outlines,
      }));
      watcher.observe(blank);
    }
    const label = items.length > 1 ? `${items.length} frames alike` : item.name;
    const attributes = { type: "button", title: item.name, onclick: () => select(item) };
    return element("button", attributes, blank, element("span.quiet", {}, label), element("span"));
  });
  const what = group.kind === "changed" ? "distinct change" : "item";
  const heading = element("p.quiet", {}, `All ${count(buttons.length, what)} in this group`);
  return {
    buttons,
    parts: buttons.length > 1 ? [heading, element("div.thumbs", {}, buttons)] : [],
  };
}

/** @param {Item} item @param {ReportData["size"]} size @returns {Area} */
function areaOf({ bounds }, [width, height]) {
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
