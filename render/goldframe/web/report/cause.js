// The edits that changed a group's frames, or why they are not known, and what became of texts.

import { count, element } from "../pages/dom.js";
import { editMark } from "./whose.js";

/** @import { Edit, GroupData, Hunk, Item } from "./types.js" */

const EFFECTS = {
  joint: "This edit changes these frames only together with other edits.",
  masked: "By itself this edit changes these frames, but other edits hide that or do the same.",
};

/** @param {GroupData} group */
export function causeOf({ edits = [], note }) {
  const isShared = edits.length > 1;
  return [
    Boolean(note) && element("p.notice", {}, note),
    isShared && element("p.quiet", {}, `${edits.length} edits changed each of these frames.`),
    edits.map((edit, at) => editCard(edit, isShared && editMark(at))),
  ];
}

/** @param {Item} item */
export function textsOf({ texts = [] }) {
  return texts.length > 0 && element("span.texts", {}, texts.join("\n"));
}

/** @param {Edit} edit @param {HTMLElement | false} mark */
function editCard({ hunks, effect }, mark) {
  const [first, ...rest] = hunks;
  return element(
    "div.edit",
    {},
    hunkParts(first, mark),
    effect !== "own" && element("p.quiet", {}, EFFECTS[effect]),
    rest.length > 0 &&
      element(
        "details",
        { open: rest.length < 4 },
        element(
          "summary.quiet",
          {},
          `It builds only together with ${count(rest.length, "more hunk")}`,
        ),
        rest.map((hunk) => hunkParts(hunk, false)),
      ),
  );
}

/** @param {Hunk} hunk @param {HTMLElement | false} mark */
function hunkParts({ place: [file, line], removed, added, event }, mark) {
  /** @param {string} text @param {string} sign */
  const signed = (text, sign) => text.replace(/^/gm, `${sign} `);
  return [
    element("p.place", {}, mark, event ? `${file} ${event}` : `${file}:${line}`),
    removed !== "" && element("del", {}, signed(removed, "-")),
    added !== "" && element("ins", {}, signed(added, "+")),
  ];
}
