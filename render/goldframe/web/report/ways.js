// Every distinct change of a group, small, so that none is accepted unseen.

import { defined } from "../pages/defined.js";
import { count, element } from "../pages/dom.js";
import { ONE_BIT } from "../pages/frames.js";
import { textsOf } from "./cause.js";
import { hasFault } from "./choices.js";
import { areaRound, picture } from "./pixels.js";
import { withFrames } from "./unpacking.js";

/** @import { Group, Item, ReportData } from "./types.js" */

const WIDEST_IN_COLOUR = 330;

/**
 * Pictures are drawn as they scroll into view, since a group may have thousands.
 * @param {ReportData} data
 * @param {Group} group
 * @param {(item: Item) => void} select
 */
export function wayList(data, group, select) {
  /** @type {Map<Element, () => void>} */
  const waiting = new Map();
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) continue;
      watcher.unobserve(target);
      defined(waiting.get(target))();
    }
  });
  const buttons = group.ways.map((items) => {
    const [item] = items;
    const rows = item.actual ?? item.golden;
    const screen = item.screen ?? data;
    const area = areaRound(item.bounds, screen.size);
    const most = screen.format === ONE_BIT ? Infinity : Math.floor(WIDEST_IN_COLOUR / area[2]);
    const scale = Math.max(1, Math.min(most, item.bounds ? 3 : 2));
    const blank = rows && element("canvas", { width: area[2] * scale, height: area[3] * scale });
    if (blank) {
      const options = { format: screen.format, area, scale, outlines: item.outlines };
      waiting.set(blank, () =>
        withFrames(screen, { ...item, steps: [] }, ({ was, now }) =>
          blank.replaceWith(picture({ ...options, now: defined(now ?? was), was: now && was })),
        ),
      );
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
