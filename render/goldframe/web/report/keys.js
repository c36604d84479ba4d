// The keyboard, and the line that lists its keys.

import { byId, element, fill } from "../pages/dom.js";

/** @import { Report } from "./main.js" */
/** @import { Review } from "./review.js" */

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
  const table = [...moving, ...(report.review ? decidingKeys(report.review) : [])];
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
    if (!actions[key] || event.ctrlKey || event.metaKey || event.altKey) return;
    if (report.review?.isFinished) return;
    event.preventDefault();
    if (!event.repeat || moving.some((row) => key in row[2])) actions[key]();
  });
}

/** @param {Review} review @returns {Binding[]} */
function decidingKeys(review) {
  return [
    [
      "a r",
      "accept, reject the group",
      { a: () => review.decide("group", "accept"), r: () => review.decide("group", "reject") },
    ],
    [
      "y n",
      "accept, reject the frame",
      { y: () => review.decide("frame", "accept"), n: () => review.decide("frame", "reject") },
    ],
    ["u", "undo", { u: () => review.undo() }],
    ["q", "finish", { q: () => review.finish() }],
  ];
}
