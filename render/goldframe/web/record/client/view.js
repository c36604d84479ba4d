// Shows the server's state. A part is made anew only if it has changed, which keeps its focus and
// selection, and keeps a screen reader from repeating it.

import { byId, element, fill, find } from "../../pages/dom.js";
import { faultNotice, picture } from "./frames.js";

/** @import { State } from "./types.js" */

const SCREEN_ROOM = 512;
const MARGINS = 60;
const CLOSED =
  "The app has closed, so its frame is crossed out and keys do nothing. Step back to play on, or " +
  "save this frame to check that these steps close it.";
/** @type {Map<string, string>} */
const shown = new Map();

/** @param {string} part @param {unknown} value @param {() => void} paint */
export function ifChanged(part, value, paint) {
  const text = JSON.stringify(value);
  if (shown.get(part) !== text) paint();
  shown.set(part, text);
}

/** @param {State} state */
export function showState(state) {
  const { frame, problem, failure, warnings, languages, modules, saved } = state;
  const faults = frame?.faults ?? [];
  const room = Math.min(SCREEN_ROOM, innerWidth - MARGINS);
  ifChanged("screen", [frame, room], () => {
    const words = frame?.texts.join(", ") || "nothing that goldframe can read";
    const alt = frame?.hasClosed ? "The screen is crossed out" : `The screen says: ${words}`;
    fill(byId("screen"), frame?.png ? picture(frame.png, alt, faults, room) : "No frame");
  });
  byId("device").classList.toggle("stale", problem !== null);
  byId("turning").hidden = !state.turns;
  ifChanged("faults", [faults, frame?.hasClosed], () => {
    const closed = frame?.hasClosed && element("p.notice", { id: "closed" }, CLOSED);
    fill(byId("faults"), closed, faults.map(faultNotice));
  });
  ifChanged("notices", [problem, failure, warnings], () => {
    const warned = warnings.map((line) => element("p.notice.warn", {}, line));
    fill(byId("notices"), noticeOf(state), warned);
  });
  ifChanged("languages", languages, () => fill(byId("lang"), options(languages)));
  ifChanged("lang", [state.lang, languages], () => {
    byId("lang", HTMLSelectElement).value = state.lang;
  });
  ifChanged("modules", modules, () => fill(byId("modules"), options(modules)));
  ifChanged("saved", saved, () => {
    byId("saved").hidden = !saved.length;
    fill(byId("saved"), `Saved ${saved.join(", ")}. You can play on from here.`);
  });
  showSteps(state);
}

/**
 * An empty field is not marked until the user has tried to save.
 * @param {State} state
 * @param {boolean} isInsistent
 */
export function showObjection({ objection, name }, isInsistent) {
  const marked = objection && (isInsistent || name[objection.field]) ? objection : null;
  for (const field of ["module", "function"])
    byId(field).setAttribute("aria-invalid", String(marked?.field === field));
  const hint = objection ? "" : `Its frames will be called ${name.module}/${name.function}.`;
  const text = marked?.message ?? hint;
  ifChanged("objection", text, () => fill(byId("objection"), text));
  byId("objection").classList.toggle("bad", marked !== null);
}

/** @param {{ saved: string[], unsaved: string | null }} ending */
export function showEnding({ saved, unsaved }) {
  const heading = element("h1", { tabindex: -1 }, "The recording is finished");
  const said = saved.length ? `Saved ${saved.join(", ")}.` : "Nothing was saved.";
  const left = unsaved && [
    element("p", {}, "These steps were not saved:"),
    element("pre.source", {}, unsaved),
  ];
  const closing = element("p.quiet", {}, "You can close this page.");
  for (const part of ["header", "main"]) find(document, part).hidden = true;
  document.body.append(element("main.ending", {}, heading, element("p", {}, said), left, closing));
  heading.focus();
}

/** @param {State} state */
function showSteps({ source, taken, steps }) {
  ifChanged("source", source, () => {
    fill(byId("source"), source).scrollTo(0, byId("source").scrollHeight);
  });
  byId("count").textContent = taken < steps ? `${taken} of ${steps}` : String(taken);
  const limits = { back: 0, restart: 0, forward: steps };
  for (const [id, limit] of Object.entries(limits))
    byId(id).setAttribute("aria-disabled", String(taken === limit));
}

/** @param {State} state */
function noticeOf({ problem, failure, frame }) {
  /** @param {string} heading @param {string} text @param {string} advice */
  const notice = (heading, text, advice) =>
    element(
      "div.notice.bad",
      {},
      element("strong", {}, heading),
      element("pre", {}, text),
      element("p", {}, advice),
    );
  if (problem)
    return notice("The app cannot be played", problem, "Mend this. Your steps are kept.");
  if (!failure) return null;
  const made = notice(
    `The app ${failure.kind === "hang" ? "hung" : "crashed"} in ${failure.lang}`,
    failure.message,
    frame
      ? "It is back at the step before. Play on, or mend it and these steps will be replayed:"
      : "It does not start. Mend it, and your steps will be replayed.",
  );
  if (frame) made.append(element("pre.source", {}, failure.source));
  return made;
}

/** @param {string[]} values */
function options(values) {
  return values.map((value) => element("option", { value }, value));
}
