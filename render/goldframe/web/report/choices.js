// What each of the deciding buttons would act on, and its label, which counts just that.

import { count } from "../pages/dom.js";

/** @import { Decisions } from "./decisions.js" */
/** @import { Choice, Group, Item, Route } from "./types.js" */

/** @type {Record<Route, { verb: string, made: string, opposite: string }>} */
const WORDS = {
  accept: { verb: "Accept", made: "accepted", opposite: "rejected" },
  reject: { verb: "Reject", made: "rejected", opposite: "accepted" },
};

/** @param {Item} item */
export function hasFault(item) {
  return Boolean(item.id && item.faults?.length);
}

/**
 * The undecided frames. Only when there are none does it offer to overturn, and then it asks.
 * @param {Route} route
 * @param {Group} group
 * @param {Decisions} decisions
 * @returns {Choice}
 */
export function groupChoice(route, group, decisions) {
  const { verb, opposite } = WORDS[route];
  const all = group.items.length;
  const fit = group.items.filter((item) => route === "reject" || !(hasFault(item) || item.unseen));
  const open = fit.filter((item) => decisions.isOpen(item));
  const overturned = fit.filter((item) => decisions.of(item) === opposite);
  if (overturned.length && !group.items.some((item) => decisions.isOpen(item))) {
    const what = `${count(overturned.length, group.noun)} of this group that you have ${opposite}`;
    const label = `${verb} ${overturned.length} ${opposite}…`;
    return { items: overturned, label, question: `${verb} the ${what}?` };
  }
  const share = open.length < all ? ` ${open.length} of ${all}` : ` all ${all}`;
  return { items: open, label: verb + (all > 1 ? share : "") };
}

/**
 * @param {Route} route
 * @param {Item} item
 * @param {Decisions} decisions
 * @returns {Choice}
 */
export function frameChoice(route, item, decisions) {
  const { verb, made } = WORDS[route];
  const isBarred = route === "accept" && (item.unseen || item.refused);
  const despite = route === "accept" && hasFault(item) && !isBarred ? " with its fault" : "";
  const items = item.id && !isBarred && decisions.of(item) !== made ? [item] : [];
  return { items, label: `${verb} this${despite}` };
}
