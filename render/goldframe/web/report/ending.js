// The page after Finish: what a check still fails on.

import { count, element } from "../pages/dom.js";

/** @import { Decisions } from "./decisions.js" */
/** @import { Ending, Group, Item } from "./types.js" */

const MOST_NAMED = 8;
const OUTDATED =
  "Files have changed since these frames were drawn, so this may be out of date. The terminal " +
  "has the result of a new check.";

/** @param {Ending} ending @param {Group[]} groups @param {Decisions} decisions */
export function endingOf({ said, current }, groups, decisions) {
  const sections = [
    section("Undecided", groups, (item) => decisions.isOpen(item), "Review again to decide."),
    section(
      "Rejected",
      groups,
      (item) => decisions.of(item) === "rejected",
      "Mend what draws them. While they stay as they are, goldframe update leaves them out.",
    ),
    section("Faults", groups, (item) => !item.id, "No golden can mend these."),
  ].filter(Boolean);
  const verdict = sections.length ? "The check still fails." : "Nothing is left to fail.";
  const tone = sections.length ? "bad" : current ? "good" : "warn";
  return element(
    "main.ending",
    {},
    element("h1", { tabindex: -1 }, "The review is finished"),
    element(`p.notice.${tone}`, {}, `${said} ${verdict}`),
    !current && element("p.notice.warn", {}, OUTDATED),
    sections,
    element("p.quiet", {}, "You can close this page."),
  );
}

/**
 * @param {string} heading
 * @param {Group[]} groups
 * @param {(item: Item) => boolean} belongs
 * @param {string} advice
 */
function section(heading, groups, belongs, advice) {
  const entries = groups.flatMap((group) => {
    const items = group.items.filter(belongs);
    return items.length ? [entry(group, items)] : [];
  });
  if (!entries.length) return null;
  const parts = [element("h2", {}, heading), element("p.quiet", {}, advice)];
  return element("section", {}, parts, element("ul", {}, entries));
}

/** @param {Group} group @param {Item[]} items */
function entry(group, items) {
  const lines = items.flatMap((item) => (item.id ? item.name : (item.faults ?? [])));
  const more = lines.length > MOST_NAMED && `\nand ${count(lines.length - MOST_NAMED, "other")}`;
  return element(
    "li",
    {},
    `${group.kind}: ${group.title}`,
    element("pre.quiet", {}, lines.slice(0, MOST_NAMED).join("\n"), more),
  );
}
