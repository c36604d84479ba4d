// Every distinct change of a group, small, so that none is accepted unseen.

import { defined } from "../pages/defined.js";
import { count, element } from "../pages/dom.js";
import { textsOf } from "./cause.js";
import { hasFault } from "./choices.js";
import { areaRound, picture, reader } from "./pixels.js";

/** @import { Group, Item, PictureOptions, ReportData } from "./types.js" */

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
    const area = areaRound(item.bounds, data.size);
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
    const faulty = items.filter(hasFault).length;
    const attributes = { type: "button", title: item.name, onclick: () => select(item) };
    return element(
      "button",
      attributes,
      blank,
      element("span.quiet", {}, label),
      textsOf(item),
      faulty > 0 && element("span.tag.fault", {}, items.length > 1 && `${faulty} `, "with a fault"),
      element("span"),
    );
  });
  const what = group.kind === "changed" ? "distinct change" : "item";
  const heading = element("p.quiet", {}, `All ${count(buttons.length, what)} in this group`);
  return {
    buttons,
    parts: buttons.length > 1 ? [heading, element("div.thumbs", {}, buttons)] : [],
  };
}
