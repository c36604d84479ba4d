// The keyboard, and the line that lists its keys.

import { byId, element, fill } from "../pages/dom.js";

/** @import { Report } from "./main.js" */

/** @typedef {[keys: string, what: string, actions: Record<string, () => void>]} Binding */

/** @param {Report} report */
export function bindKeys(report) {
  /** @type {Binding[]} */
  const moving = [
    [
      "j k",
      "next, previous group",
      { j: () => report.stepGroup(1), k: () => report.stepGroup(-1) },
    ],
    [
      "→ ←",
      "next, previous frame",
      { ArrowRight: () => report.stepItem(1), ArrowLeft: () => report.stepItem(-1) },
    ],
    ["b", "stop or turn the blink", { b: () => report.viewer.step() }],
  ];
  /** @type {Binding[]} */
  const deciding = [
    [
      "a r",
      "accept, reject the group",
      { a: () => report.decide("accept"), r: () => report.decide("reject") },
    ],
    [
      "y n",
      "accept, reject the frame",
      { y: () => report.decide("accept", true), n: () => report.decide("reject", true) },
    ],
    ["q", "finish", { q: () => report.finish() }],
  ];
  const table = report.decisions ? [...moving, ...deciding] : moving;
  const actions = Object.assign({}, ...table.map((row) => row[2]));
  /** @param {string} keys */
  const kbds = (keys) => keys.split(" ").map((key) => [element("kbd", {}, key), " "]);
  fill(
    byId("keys"),
    table.map(([keys, what]) => element("span", {}, kbds(keys), what)),
  );
  addEventListener("keydown", (event) => {
    // By the key's place too, so that the letters work on a Georgian keyboard.
    const key = /^[ -~]+$/.test(event.key)
      ? event.key
      : event.code.replace("Key", "").toLowerCase();
    const held = event.repeat && "aryn".includes(key);
    if (!actions[key] || held || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (report.group || key === "q") actions[key]();
  });
}
