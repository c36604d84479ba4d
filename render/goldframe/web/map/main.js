// The map: the screens as a tree of pictures, with the steps that lead from each to the next.

import { pageData } from "../pages/data.js";
import { button, byId, count, element, fill } from "../pages/dom.js";
import { sizeOfPng } from "../pages/frames.js";

/** @import { MapData, Stretch } from "./types.js" */

const CARD_WIDTH = 400;
const DETAIL_WIDTH = 300;
const MOST_STEPS_ON_A_LINE = 8;

class ScreenMap {
  /** @param {MapData} data */
  constructor(data) {
    this.data = data;
    this.language = data.languages[0];
    this.selected = 0;
    this.buttons = data.frames.map((_, index) =>
      button("", () => this.select(index), { class: "frame", title: this.nameOf(index) }),
    );
    fill(byId("tree"), this.branches(this.childrenOf(null)));
    this.showIn(this.language);
  }

  /** @param {string} language */
  showIn(language) {
    this.language = language;
    for (const [index, each] of this.buttons.entries()) fill(each, this.picture(index));
    if (this.buttons.length) this.select(this.selected);
  }

  /** @param {number | null} parent */
  childrenOf(parent) {
    return this.data.screens.flatMap((screen, index) => (screen.parent === parent ? index : []));
  }

  /** @param {number[]} screens @returns {HTMLElement | false} */
  branches(screens) {
    const items = screens.map((index) => element("li", {}, this.rows(index, false)));
    return items.length > 0 && element("ul", {}, items);
  }

  /**
   * A tree would grow too wide. So screens in single file wrap like words, and a screen that the
   * same steps lead on to, as to the next item of a menu, goes below.
   * @param {number} index @param {boolean} isBelow @returns {HTMLElement[]}
   */
  rows(index, isBelow) {
    const { screens } = this.data;
    const file = [index];
    let children = this.childrenOf(index);
    for (; children.length === 1; children = this.childrenOf(children[0])) file.push(children[0]);
    if (!children.length) {
      const stops = file.map((each) =>
        element("div.row", {}, this.stop(each, isBelow && each === index)),
      );
      return [element("div.file", {}, stops)];
    }
    children = this.childrenOf(index);
    const way = JSON.stringify(screens[index].way);
    const repeats = (/** @type {number} */ each) => JSON.stringify(screens[each].way) === way;
    const next = children.find(
      (each) => repeats(each) && (isBelow || this.childrenOf(each).some(repeats)),
    );
    const others = this.branches(children.filter((each) => each !== next));
    const row = element("div.row", {}, this.stop(index, isBelow), others);
    row.classList.toggle("continued", next !== undefined);
    return [row, ...(next === undefined ? [] : this.rows(next, true))];
  }

  /** A screen, after the steps that lead to it. @param {number} index @param {boolean} isBelow */
  stop(index, isBelow) {
    const { way, parent } = this.data.screens[index];
    const from = parent === null && "from the start";
    const line = element(
      isBelow ? "div.way.below" : "div.way",
      {},
      from,
      steps(way, MOST_STEPS_ON_A_LINE),
    );
    return [way.length > 0 && line, this.card(index)];
  }

  /** @param {number} index */
  card(index) {
    const { title, frames } = this.data.screens[index];
    const grid = element(
      "div.frames",
      {},
      frames.map((frame) => this.buttons[frame]),
    );
    const most = Math.max(1, Math.floor(CARD_WIDTH / this.sizeOf(frames[0])[0]));
    grid.style.setProperty("--columns", String(Math.min(frames.length, most)));
    return element("section.screen.card", {}, element("h2", { title }, title || "No text"), grid);
  }

  /** @param {number} index */
  nameOf(index) {
    return this.data.frames[index].name ?? "Shown by other scenes";
  }

  /** A language may have no picture of it. @param {number} index */
  sizeOf(index) {
    const { pictures } = this.data.frames[index];
    return sizeOfPng(pictures[this.language] ?? Object.values(pictures)[0]);
  }

  /** @param {number} index */
  picture(index, scale = 1) {
    const [width, height] = this.sizeOf(index).map((side) => side * scale);
    const png = this.data.frames[index].pictures[this.language];
    const src = png && `data:image/png;base64,${png}`;
    return element("img", { src, width, height, alt: this.nameOf(index) });
  }

  /** Marks the frames that one step leads to from this one. @param {number} index */
  select(index) {
    const frame = this.data.frames[index];
    const ends = [...new Set(frame.exits.map(([, to]) => to))].filter((to) => to !== index);
    this.selected = index;
    for (const [other, each] of this.buttons.entries()) {
      each.setAttribute("aria-current", String(other === index));
      each.classList.toggle("next", ends.includes(other));
    }
    const scale = Math.max(1, Math.floor(DETAIL_WIDTH / Math.max(...this.sizeOf(index))));
    fill(
      byId("details"),
      element("h2", {}, this.nameOf(index), frame.is_new && " (new)"),
      this.picture(index, scale),
      element("h3.quiet", {}, frame.route.length ? "From the start" : "This is the start."),
      steps(frame.route),
      ends.length > 0 &&
        element("h3.quiet", {}, "Any one of these steps leads to a frame like this"),
      ends.map((end) => {
        const keys = frame.exits.map(([step, to]) => to === end && element("kbd", {}, step));
        const label = [element("span.steps", {}, keys), this.picture(end)];
        return button(label, () => this.go(end), { class: "exit" });
      }),
    );
  }

  /** @param {number} index */
  go(index) {
    this.select(index);
    this.buttons[index].scrollIntoView({ block: "nearest", inline: "nearest" });
    this.buttons[index].focus();
  }

  /** @param {string} query */
  find(query) {
    const matches = this.data.frames.map(({ name, words }) =>
      [name ?? "", ...words].join("\n").toLowerCase().includes(query.trim().toLowerCase()),
    );
    for (const [index, each] of this.buttons.entries())
      each.classList.toggle("dimmed", !matches[index]);
    if (query) this.buttons[matches.indexOf(true)]?.scrollIntoView({ block: "nearest" });
  }
}

/** A route that is too long for a line of the tree is only counted. @param {Stretch[]} route */
function steps(route, most = Infinity) {
  if (route.flatMap(([body]) => body).length > most) {
    const total = route.reduce((sum, [body, times]) => sum + body.length * times, 0);
    return element("div.steps", {}, count(total, "step"));
  }
  const stretches = route.map(([body, times]) => {
    const keys = body.map((step) => element("kbd", {}, step));
    return times === 1 ? keys : element("span.steps.loop", {}, keys, `× ${times}`);
  });
  return element("div.steps", {}, stretches);
}

/** @param {string} title @param {string[]} lines @param {boolean} open */
function list(title, lines, open) {
  const heading = element("summary", {}, `${title} (${lines.length})`);
  const items = lines.map((line) => element("pre", {}, line));
  return lines.length > 0 && element("details", { open }, heading, items);
}

function connectZoom() {
  const [tree, zoom] = [byId("tree"), byId("zoom", HTMLInputElement)];
  const apply = () => {
    tree.style.setProperty("zoom", `${zoom.value}%`);
    tree.classList.toggle("shrunk", Number(zoom.value) < 100);
  };
  zoom.addEventListener("input", apply);
  byId("fit").addEventListener("click", () => {
    const share = byId("view").clientWidth / tree.getBoundingClientRect().width;
    const step = Number(zoom.step);
    zoom.value = String(step * Math.floor((share * Number(zoom.value)) / step));
    apply();
  });
}

async function main() {
  /** @type {MapData} */
  const data = await pageData();
  const map = new ScreenMap(data);
  const [language, search] = [
    byId("language", HTMLSelectElement),
    byId("search", HTMLInputElement),
  ];
  byId("title").textContent = data.name;
  fill(
    byId("others"),
    data.others.map(([name, href]) => [element("a", { href }, name), " "]),
  ).hidden = !data.others.length;
  byId("counts").textContent =
    `${count(data.frames.length, "frame")} of ${count(data.screens.length, "screen")}`;
  fill(
    language,
    data.languages.map((code) => element("option", {}, code)),
  ).hidden = data.languages.length < 2;
  language.addEventListener("change", () => map.showIn(language.value));
  search.addEventListener("input", () => map.find(search.value));
  fill(
    byId("lists"),
    list("Findings", data.faults, true),
    list("Never reached", data.unreached, false),
  );
  connectZoom();
}

main();
