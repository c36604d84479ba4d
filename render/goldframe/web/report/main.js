// The list of groups, and which of their items is in view.

import { pageData } from "../pages/data.js";
import { button, byId, count, element, fill } from "../pages/dom.js";
import { Decisions } from "./decisions.js";
import { bindKeys } from "./keys.js";
import { variantList } from "./variants.js";
import { Viewer } from "./viewer.js";

const VIEWER_PADDING = 30;

class Report {
  constructor(data) {
    this.data = data;
    this.groups = data.groups.map((group) => ({ ...group, items: group.variants.flat() }));
    for (const item of this.groups.flatMap((group) => group.items))
      Object.assign(item, data.pictures[item.picture]);
    this.viewer = new Viewer(data);
    this.decisions = data.review && new Decisions(data.review);
    this.busy = false;
    fill(byId("name"), data.name);
    fill(byId("summary"), `${count(data.frames, "frame")} checked; found ${data.summary}`);
    fill(
      byId("groups"),
      this.groups.map((group) => (group.button = this.groupButton(group))),
    );
    bindKeys(this);
    byId("finish").hidden = !this.decisions;
    byId("finish").onclick = () => this.finish();
    if (this.groups.length)
      this.open(this.groups.find((g) => this.isOpen(g.items)) ?? this.groups[0]);
    else fill(byId("viewer"), "Every frame equals its golden.");
  }

  groupButton(group) {
    const [{ id, name }] = group.items;
    const kind = element(id ? "span.tag" : "span.tag.fault", {}, group.kind);
    const size =
      group.items.length > 1
        ? count(group.items.length, id?.endsWith(".txt") ? "list" : "frame")
        : name;
    group.mark = element("span");
    const top = element("span.top", {}, kind, element("span.count", {}, size), group.mark);
    return button([top, element("span.quiet", {}, group.title)], () => this.open(group));
  }

  isOpen(items) {
    return Boolean(this.decisions && items[0].id && !this.decisions.of(items));
  }

  open(group) {
    this.group = group;
    this.list = variantList(this.data, group, (item) => this.show(item));
    fill(byId("title"), group.title);
    fill(byId("variants"), this.list.parts);
    byId("left-out").hidden = !this.data.left_out;
    fill(byId("left-out"), this.data.left_out > 0 && leftOutNotice(this.data, group));
    group.button.scrollIntoView({ block: "nearest" });
    this.show(group.items.find((item) => this.isOpen([item])) ?? group.items[0]);
  }

  show(item) {
    const { items } = this.group;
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
    document.querySelector("main").scrollTop = 0;
    this.mark();
  }

  mark() {
    const { group, item, decisions } = this;
    const tag = (target, items) => {
      const state = items[0].id && decisions?.of(items);
      target.className = state ? `tag ${state}` : "";
      return fill(target, state);
    };
    for (const each of this.groups) {
      each.button.setAttribute("aria-current", each === group);
      tag(each.mark, each.items);
    }
    this.list.buttons.forEach((thumb, at) => {
      thumb.setAttribute("aria-current", group.variants[at].includes(item));
      tag(thumb.lastChild, group.variants[at]);
    });
    if (!decisions) return;
    const many = group.items.length > 1;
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

  stepGroup(step) {
    this.open(this.groups.at((this.groups.indexOf(this.group) + step) % this.groups.length));
  }

  stepItem(step) {
    const { items } = this.group;
    this.show(items.at((items.indexOf(this.item) + step) % items.length));
  }

  // A group's decision spares frames that were decided one by one, unless all of them were.
  decide(route, single = false) {
    const { group, item } = this;
    if (!item.id) return;
    const open = group.items.filter((each) => this.isOpen([each]));
    this.attempt(async () => {
      await this.decisions.decide(route, single ? [item] : open.length ? open : group.items);
      const next = firstAfter(group.items, item, (each) => this.isOpen([each]));
      const nextGroup = firstAfter(this.groups, group, (each) => this.isOpen(each.items));
      if (this.group !== group || !nextGroup) this.mark();
      else if (next) this.show(next);
      else this.open(nextGroup);
    });
  }

  finish() {
    this.attempt(async () => {
      const { said } = await this.decisions.post("finish");
      this.busy = "finished";
      fill(
        document.body,
        element("main", {}, element("p.notice.good", {}, `${said} You can close this page.`)),
      );
      this.group = null;
    });
  }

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
        error.message,
        " ",
        action("Reload", () => location.reload()),
      );
      alert.hidden = false;
    }
    if (this.busy === true) this.busy = false;
  }
}

function leftOutNotice(data, group) {
  const here = group.items.filter((item) => item.left_out).length;
  return (
    `To stay small, this page leaves out ${count(data.left_out, "picture")}, ${here} of them in ` +
    "this group. To see them, run the command again with a pattern or --lang."
  );
}

function action(label, onclick, attributes = {}) {
  return button(label, onclick, { class: "small", ...attributes });
}

function firstAfter(list, current, wanted) {
  const at = list.indexOf(current) + 1;
  return [...list.slice(at), ...list.slice(0, at)].find(wanted);
}

pageData().then((data) => new Report(data));
