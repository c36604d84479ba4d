// The list of groups, and which of their items is in view.

import { pageData } from "../pages/data.js";
import { defined } from "../pages/defined.js";
import { button, byId, count, element, fill, find } from "../pages/dom.js";
import { causeOf } from "./cause.js";
import { hasFault } from "./choices.js";
import { bindKeys } from "./keys.js";
import { Review } from "./review.js";
import { Viewer } from "./viewer.js";
import { wayList } from "./ways.js";

/** @import { Group, GroupData, Item, ReportData } from "./types.js" */

export class Report {
  /** @type {Group | null} */
  group = null;
  /** @type {Item | null} */
  item = null;
  /** @type {HTMLElement[]} */
  thumbs = [];

  /** @param {ReportData} data */
  constructor(data) {
    this.data = data;
    for (const group of data.groups) for (const way of group.ways) complete(way, data);
    this.groups = data.groups.map((group) => this.groupOf(group));
    this.viewer = new Viewer(data);
    this.review = data.review && new Review(this, data.review);
    const against = data.against ? ` against ${data.against}` : "";
    fill(byId("name"), data.name);
    fill(
      byId("summary"),
      `${count(data.frames, "frame")} checked${against}; found ${data.summary}`,
    );
    fill(
      byId("groups"),
      this.groups.map((group) => group.button),
    );
    bindKeys(this);
    byId("previous").onclick = () => this.stepItem(-1);
    byId("next").onclick = () => this.stepItem(1);
    this.review?.begin();
    if (!this.groups.length) fill(byId("frame"), "Every frame equals its golden.");
    else if (!this.group) this.open(this.groups[0]);
  }

  /** @param {GroupData} given @returns {Group} */
  groupOf(given) {
    const items = given.ways.flat();
    const [{ id, name }] = items;
    const noun = given.kind === "boxes" ? "list" : given.kind === "stale" ? "change" : "frame";
    const kind = element(id ? "span.tag" : "span.tag.fault", {}, given.kind);
    const size = element("span.count", {}, items.length > 1 ? count(items.length, noun) : name);
    const faulty = items.filter(hasFault).length;
    const mark = element("span");
    const label = [
      element("span.top", {}, kind, size, mark),
      element("span.quiet", {}, given.title),
      faulty > 0 && element("span.tag.fault", {}, `${faulty} with a fault`),
    ];
    /** @type {Group} */
    const group = { ...given, items, noun, mark, button: button(label, () => this.open(group)) };
    return group;
  }

  /** @param {Group} group @param {Item} [item] */
  open(group, item = this.review?.firstOpen(group) ?? group.items[0]) {
    this.group = group;
    const list = wayList(this.data, group, (each) => this.show(each));
    this.thumbs = list.buttons;
    fill(byId("title"), group.title);
    fill(byId("cause"), causeOf(group));
    fill(byId("notices"), faultNotice(this.data, group), leftOutNotice(this.data, group));
    fill(byId("ways"), list.parts);
    for (const each of this.groups) each.button.ariaCurrent = String(each === group);
    group.button.scrollIntoView({ block: "nearest" });
    this.show(item);
  }

  /** @param {Item} item */
  show(item) {
    const { items, ways } = defined(this.group);
    this.item = item;
    byId("steps").hidden = items.length < 2;
    fill(byId("place"), `${items.indexOf(item) + 1} of ${items.length}`);
    fill(byId("frame-name"), item.name);
    this.viewer.show(item, byId("frame"));
    this.thumbs.forEach((thumb, at) => {
      thumb.ariaCurrent = String(ways[at].includes(item));
    });
    find(document, "main").scrollTop = 0;
    this.review?.onShow();
  }

  /** @param {number} step */
  stepGroup(step) {
    if (this.group) this.open(stepped(this.groups, this.group, step));
  }

  /** @param {number} step */
  stepItem(step) {
    if (this.group) this.show(stepped(this.group.items, defined(this.item), step));
  }
}

/**
 * Gives each item what the page's data holds elsewhere.
 * @param {Item[]} way
 * @param {ReportData} data
 */
function complete(way, { pictures, review }) {
  const objections = review?.objections ?? {};
  for (const item of way) {
    if (item.picture !== undefined) Object.assign(item, pictures[item.picture]);
    item.unseen = way[0].left_out;
    item.refused = Object.hasOwn(objections, item.id ?? "");
    if (item.refused)
      item.faults = [...new Set([...(item.faults ?? []), objections[`${item.id}`]])];
  }
}

/** @param {ReportData} data @param {Group} group */
function faultNotice(data, { items, noun }) {
  const faulty = items.filter(hasFault).length;
  const [has, them] = faulty > 1 ? ["have", "them"] : ["has", "it"];
  const rule = data.review && ` Accepting the group leaves ${them} out.`;
  const said = `${count(faulty, noun)} of this group ${has} a fault.`;
  return faulty > 0 && element("p.notice.bad", {}, said, rule);
}

/** @param {ReportData} data @param {Group} group */
function leftOutNotice(data, group) {
  if (!data.left_out) return null;
  const here = group.items.filter((item) => item.left_out).length;
  return element(
    "p.notice",
    {},
    `To stay small, this page leaves out ${count(data.left_out, "picture")}, ${here} of them in `,
    "this group. To see them, run the command again with a pattern, --lang or --variant.",
    data.review && " A change that the page cannot show cannot be accepted here.",
  );
}

/**
 * @template T
 * @param {T[]} list
 * @param {T} current
 * @param {number} step
 */
function stepped(list, current, step) {
  return list[(list.indexOf(current) + step + list.length) % list.length];
}

pageData().then((data) => new Report(data));
