// The map: the screens as a tree of pictures, with the steps that lead from each to the next.

import { pageData } from "../pages/data.js";
import { button, byId, count, element, fill } from "../pages/dom.js";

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
    fill(byId("tree"), this.branches(null));
    this.showIn(this.language);
  }

  /** @param {string} language */
  showIn(language) {
    this.language = language;
    for (const [index, each] of this.buttons.entries()) fill(each, this.picture(index));
    if (this.buttons.length) this.select(this.selected);
  }

  /** @param {number | null} parent @returns {HTMLElement | false} */
  branches(parent) {
    const items = this.data.screens.flatMap((screen, index) => {
      if (screen.parent !== parent) return [];
      const way = screen.way.length > 0 && steps(screen.way, MOST_STEPS_ON_A_LINE);
      const line = way && element("div.way", {}, parent === null && "from the start", way);
      return element("li", {}, line, this.card(index), this.branches(index));
    });
    return items.length > 0 && element("ul", {}, items);
  }

  /** @param {number} index */
  card(index) {
    const { title, frames } = this.data.screens[index];
    const grid = element(
      "div.frames",
      {},
      frames.map((frame) => this.buttons[frame]),
    );
    const most = Math.max(1, Math.floor(CARD_WIDTH / this.data.size[0]));
    grid.style.setProperty("--columns", String(Math.min(frames.length, most)));
    return element("section.screen.card", {}, element("h2", { title }, title || "No text"), grid);
  }

  /** @param {number} index */
  nameOf(index) {
    return this.data.frames[index].name ?? "Shown by other scenes";
  }

  /** @param {number} index */
  picture(index, scale = 1) {
    const [width, height] = this.data.size.map((side) => side * scale);
    const png = this.data.frames[index].pictures[this.language];
    const src = png && `data:image/png;base64,${png}`;
    return element("img", { src, width, height, alt: this.nameOf(index) });
  }

  /** Marks the frames that one step leads to from this one. @param {number} index */
  select(index) {
    const frame = this.data.frames[index];
    const exits = frame.exits.filter(([, to]) => to !== index);
    this.selected = index;
    for (const [other, each] of this.buttons.entries()) {
      const leading = exits.filter(([, to]) => to === other).map(([step]) => step);
      each.setAttribute("aria-current", String(other === index));
      if (leading.length) each.dataset.steps = leading.join(", ");
      else delete each.dataset.steps;
    }
    const scale = Math.max(1, Math.floor(DETAIL_WIDTH / Math.max(...this.data.size)));
    fill(
      byId("details"),
      element("h2", {}, this.nameOf(index), frame.is_new && " (new)"),
      this.picture(index, scale),
      element("h3.quiet", {}, frame.route.length ? "From the start" : "This is the start."),
      steps(frame.route),
      exits.length > 0 && element("h3.quiet", {}, "One step leads to a frame like this"),
      exits.map(([step, to]) =>
        button([element("kbd", {}, step), this.picture(to)], () => this.go(to), { class: "exit" }),
      ),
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
  const apply = () => tree.style.setProperty("zoom", `${zoom.value}%`);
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
