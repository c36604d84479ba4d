// The list of groups, and which of their items is in view.

import { pageData } from "../pages/data.js";
import { defined, messageOf } from "../pages/defined.js";
import { button, byId, count, element, fill, find } from "../pages/dom.js";
import { causeOf } from "./cause.js";
import { Decisions } from "./decisions.js";
import { bindKeys } from "./keys.js";
import { variantList } from "./variants.js";
import { Viewer } from "./viewer.js";

/** @import { Attributes, Content } from "../pages/types.js" */
/** @import { Group, GroupData, Item, ReportData } from "./types.js" */

const VIEWER_PADDING = 30;

export class Report {
  /** @type {Group | null} */
  group = null;
  /** @type {Item | null} */
  item = null;
  /** @type {HTMLElement[]} */
  thumbs = [];
  /** @type {boolean | "finished"} */
  busy = false;

  /** @param {ReportData} data */
  constructor(data) {
    this.data = data;
    this.groups = data.groups.map((group) => this.groupOf(group));
    for (const item of this.groups.flatMap((group) => group.items))
      if (item.picture !== undefined) Object.assign(item, data.pictures[item.picture]);
    this.viewer = new Viewer(data);
    this.decisions = data.review && new Decisions(data.review);
    fill(byId("name"), data.name);
    fill(byId("summary"), `${count(data.frames, "frame")} checked; found ${data.summary}`);
    fill(
      byId("groups"),
      this.groups.map((group) => group.button),
    );
    bindKeys(this);
    byId("finish").hidden = !this.decisions;
    byId("finish").onclick = () => this.finish();
    if (this.groups.length)
      this.open(this.groups.find((g) => this.isOpen(g.items)) ?? this.groups[0]);
    else fill(byId("viewer"), "Every frame equals its golden.");
  }

  /** @param {GroupData} given @returns {Group} */
  groupOf(given) {
    const items = given.variants.flat();
    const [{ id, name }] = items;
    const kind = element(id ? "span.tag" : "span.tag.fault", {}, given.kind);
    const size =
      items.length > 1 ? count(items.length, id?.endsWith(".txt") ? "list" : "frame") : name;
    const mark = element("span");
    const top = element("span.top", {}, kind, element("span.count", {}, size), mark);
    const label = [top, element("span.quiet", {}, given.title)];
    /** @type {Group} */
    const group = { ...given, items, mark, button: button(label, () => this.open(group)) };
    return group;
  }

  /** @param {Item[]} items */
  isOpen(items) {
    return Boolean(this.decisions && items[0].id && !this.decisions.of(items));
  }

  /** @param {Group} group */
  open(group) {
    this.group = group;
    const list = variantList(this.data, group, (item) => this.show(item));
    this.thumbs = list.buttons;
    fill(byId("title"), group.title);
    fill(byId("cause"), causeOf(group));
    fill(byId("variants"), list.parts);
    byId("left-out").hidden = !this.data.left_out;
    fill(byId("left-out"), this.data.left_out > 0 && leftOutNotice(this.data, group));
    group.button.scrollIntoView({ block: "nearest" });
    this.show(group.items.find((item) => this.isOpen([item])) ?? group.items[0]);
  }

  /** @param {Item} item */
  show(item) {
    const { items } = defined(this.group);
    this.item = item;
    const place = items.length > 1 && [
      action("←", () => this.stepItem(-1), { "aria-label": "Previous frame" }),
      element("span.quiet", {}, `${items.indexOf(item) + 1} of ${items.length}`),
      action("→", () => this.stepItem(1), { "aria-label": "Next frame" }),
    ];
    const bar = element(
      "div.bar",
      {},
      place,
      element("h3", {}, item.name),
      element("span.actions", { id: "item-actions" }),
    );
    fill(byId("viewer"), bar, this.viewer.parts(item, byId("viewer").clientWidth - VIEWER_PADDING));
    find(document, "main").scrollTop = 0;
    this.mark();
  }

  mark() {
    const [group, item, decisions] = [defined(this.group), defined(this.item), this.decisions];
    /** @param {HTMLElement} target @param {Item[]} items */
    const tag = (target, items) => {
      const state = items[0].id && decisions?.of(items);
      target.className = state ? `tag ${state}` : "";
      return fill(target, state);
    };
    for (const each of this.groups) {
      each.button.setAttribute("aria-current", String(each === group));
      tag(each.mark, each.items);
    }
    this.thumbs.forEach((thumb, at) => {
      thumb.setAttribute("aria-current", String(group.variants[at].includes(item)));
      tag(find(thumb, ":scope > :last-child"), group.variants[at]);
    });
    if (!decisions) return;
    const many = group.items.length > 1;
    /** @param {boolean} single @param {string} what @param {string} keys */
    const choices = (single, what, keys) => [
      tag(element("span"), single ? [item] : group.items),
      action([`Accept${what}`, element("kbd", {}, keys[0])], () => this.decide("accept", single), {
        class: single ? "small" : "primary",
      }),
      action([`Reject${what}`, element("kbd", {}, keys[1])], () => this.decide("reject", single), {
        class: single ? "small" : "",
      }),
    ];
    const cannot = element("span.quiet", {}, "A fault cannot be accepted: mend it, then reload.");
    fill(
      byId("group-actions"),
      item.id ? choices(false, many ? ` all ${group.items.length}` : "", "ar") : cannot,
    );
    fill(byId("item-actions"), item.id && many && choices(true, " this", "yn"));
    const left = this.groups.flatMap((each) => each.items).filter((each) => this.isOpen([each]));
    fill(byId("progress"), left.length ? `${left.length} to decide` : "All decided");
  }

  /** @param {number} step */
  stepGroup(step) {
    this.open(stepped(this.groups, defined(this.group), step));
  }

  /** @param {number} step */
  stepItem(step) {
    this.show(stepped(defined(this.group).items, defined(this.item), step));
  }

  /**
   * A group's decision spares frames that were decided one by one, unless all of them were.
   * @param {string} route
   * @param {boolean} [single]
   */
  decide(route, single = false) {
    const { group, item } = this;
    if (!(group && item?.id)) return;
    const open = group.items.filter((each) => this.isOpen([each]));
    this.attempt(async () => {
      await defined(this.decisions).decide(
        route,
        single ? [item] : open.length ? open : group.items,
      );
      const next = firstAfter(group.items, item, (each) => this.isOpen([each]));
      const nextGroup = firstAfter(this.groups, group, (each) => this.isOpen(each.items));
      if (this.group !== group || !nextGroup) this.mark();
      else if (next) this.show(next);
      else this.open(nextGroup);
    });
  }

  finish() {
    this.attempt(async () => {
      const { said } = await defined(this.decisions).post("finish");
      this.busy = "finished";
      fill(
        document.body,
        element("main", {}, element("p.notice.good", {}, `${said} You can close this page.`)),
      );
      this.group = null;
    });
  }

  /** @param {() => Promise<void>} work */
  async attempt(work) {
    if (this.busy) return;
    this.busy = true;
    const alert = byId("alert");
    try {
      await work();
      alert.hidden = true;
    } catch (error) {
      fill(
        alert,
        messageOf(error),
        " ",
        action("Reload", () => location.reload()),
      );
      alert.hidden = false;
    }
    if (this.busy === true) this.busy = false;
  }
}

/** @param {ReportData} data @param {Group} group */
function leftOutNotice(data, group) {
  const here = group.items.filter((item) => item.left_out).length;
  return (
    `To stay small, this page leaves out ${count(data.left_out, "picture")}, ${here} of them in ` +
    "this group. To see them, run the command again with a pattern or --lang."
  );
}

/** @param {Content} label @param {() => void} onclick @param {Attributes} [attributes] */
function action(label, onclick, attributes = {}) {
  return button(label, onclick, { class: "small", ...attributes });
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

/**
 * @template T
 * @param {T[]} list
 * @param {T} current
 * @param {(each: T) => boolean} wanted
 */
function firstAfter(list, current, wanted) {
  const at = list.indexOf(current) + 1;
  return [...list.slice(at), ...list.slice(0, at)].find(wanted);
}

pageData().then((data) => new Report(data));
