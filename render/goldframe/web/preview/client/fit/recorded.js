// What the build or a server's trial found, on the frames that the page cannot draw itself. It
// counts only for the very text that was drawn, and whatever is not known is said.

import { count } from "../../../pages/dom.js";
import { DrawnText, NONE } from "../draw/log.js";
import { pixelsOf } from "../draw/scenes.js";
import { withoutVariant } from "../draw/variants.js";
import { overrun } from "./measures.js";
import { nameCharacter } from "./wording.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { BuiltText, Frame, Measure, Pass, Problem, Recorded } from "../types.js" */

// These can come of another string's growing.
const SIDE_EFFECTS = ["overflow", "collision", "offscreen", "invisible", "glyph", "crash"];

const LACKING = /^It has U\+([\dA-F]+)[^,]*, which the font lacks/;

/** @typedef {{ problem: Problem, frame: Frame | undefined, keys: number[] }} SideEffect */

/** @type {WeakMap<Pass, SideEffect[]>} */
const sideEffects = new WeakMap();

/**
 * `shown` is where the latest pictures show the string.
 * @param {number} key
 * @param {Measure[]} shown
 * @param {EditSession} session
 * @returns {Recorded}
 */
export function recordedOf(key, shown, session) {
  const { data, recording, stamps, translation } = session;
  const pass = recording.passOf(key);
  const isConcerned = !data.app || shown.some(({ frame }) => !frame.state);
  const failed = failedScene(key, shown, pass, session);
  const { problems = [], doubts = [], twins = [], ...measured } = pass.verdicts[key] ?? {};
  // Drawing in the browser cannot make up for a variant that fails, or that hides its texts.
  const unseen = translation.problemOf(key) ? [] : [...doubts, ...(failed ? [failed] : [])];
  const whileLive = isConcerned ? [] : unseen.map(unchecked);
  if (pass.stamps?.[key] !== stamps[key])
    return { problems: isConcerned ? whyNotDrawn(key, session) : whileLive, twins: [] };
  const [tightest, outer] = [measured.tightest, measured.outer].map(
    (each) => each && measureOf(each, pass),
  );
  const found = [
    ...problems
      .filter(({ frame }) => pass.frames.has(frame))
      .map(({ kind, message, through, variants, ...about }) =>
        reworded({ kind, message, through, variants }, measureOf(about, pass), data.names),
      ),
    ...sideEffectsOf(pass, session).flatMap((each) =>
      each.keys.includes(key) ? each.problem : [],
    ),
  ];
  if (!isConcerned || translation.problemOf(key))
    return { problems: [...found, ...whileLive], tightest, twins };
  const hasCrashed = found.some(({ kind }) => kind === "crash");
  const gaps = [
    ...doubts,
    !hasCrashed && failed,
    !data.app &&
      isAsBefore(key, pass, session) &&
      "The app draws it just as it did before this edit.",
  ].flatMap((gap) => gap || []);
  if (!(data.app || found.length || gaps.length))
    gaps.push(...whyNotMeasured(tightest ?? outer, shown, session));
  const waiting = pass.isWhole ? [] : whyNotWhole(pass, session);
  return { problems: [...found, ...gaps.map(unchecked), ...waiting], tightest, outer, twins };
}

/**
 * The faults that edits have brought about on screens that show none of the edited strings.
 * @param {EditSession} session
 * @returns {Problem[]}
 */
export function unattributedOf(session) {
  return sideEffectsOf(session.recording.whole, session).flatMap(({ problem, frame, keys }) =>
    frame && !keys.length ? { ...problem, measure: { frame, swaps: [] } } : [],
  );
}

/** @param {string} message */
function unchecked(message) {
  return { kind: "unchecked", message };
}

/** @param {number} key @param {EditSession} session @returns {Problem[]} */
function whyNotDrawn(key, { data, translation, trials }) {
  if (translation.problemOf(key)?.kind === "untranslated" && !translation.isEdited(key)) return [];
  if (trials?.failure) return [problemOfFailure(trials.failure)];
  if (trials) return [{ kind: "pending", message: "Drawing it…" }];
  if (translation.problemOf(key)) return [];
  if (data.app)
    return [unchecked("Not fully checked: it is on a screen that cannot be redrawn here.")];
  return [unchecked("Not measured: this page cannot redraw the app.")];
}

/** @param {Pass} pass @param {EditSession} session @returns {Problem[]} */
function whyNotWhole(pass, { trials }) {
  const soFar = `Checked on ${count(pass.frames.size, "screen")} so far.`;
  if (trials?.failure) return [unchecked(soFar), problemOfFailure(trials.failure)];
  return [{ kind: "pending", message: `${soFar} Checking all the others…` }];
}

/** @param {{ cause: string, isOfText: boolean }} failure @returns {Problem} */
function problemOfFailure({ cause, isOfText }) {
  if (!isOfText) return unchecked(`Not measured: ${cause}.`);
  const message = "Not drawn: the app cannot be built with these edits.";
  return { kind: "build", message, details: cause };
}

/**
 * A text that is larger than its box without a finding is exempt, or seems to scroll.
 * @param {Measure | undefined} measure
 * @param {Measure[]} shown
 * @param {EditSession} session
 */
function whyNotMeasured(measure, shown, { data }) {
  if (measure && overrun(measure.text) < 0)
    return ["It is larger than its box, where the app may scroll it or allow that."];
  if (measure || (data.findsUndrawn && !shown.length)) return [];
  return ["Not measured: no screen is known to show it."];
}

/**
 * A scene that fails in one variant is taken to show there what it shows in the others.
 * @param {number} key
 * @param {Measure[]} shown
 * @param {Pass} pass
 * @param {EditSession} session
 */
function failedScene(key, shown, pass, { recording, variants }) {
  const failures = Object.keys(pass.failures);
  if (!failures.length) return undefined;
  const frames = [...recording.placesOf(key), ...shown].map(({ frame }) => frame);
  const scenes = new Set(frames.map((frame) => withoutVariant(frame, "scene")));
  const scene = failures.find((name) =>
    scenes.has(variants[0].name ? name.slice(name.indexOf("/") + 1) : name),
  );
  return scene && `Not measured on ${scene}, which the app fails to draw.`;
}

/**
 * So it would be if the app's C were not made from the file. Tracing cannot tell that, since it
 * finds the typed words in any capitals, and within longer texts.
 * @param {number} key
 * @param {Pass} pass
 * @param {EditSession} session
 */
function isAsBefore(key, pass, session) {
  const { data, recording, translation } = session;
  const { built } = recording;
  const { source, counted } = data.messages[key];
  if (data.hasTables || counted !== null || !built.stamps || !isChanged(key, pass, session))
    return false;
  const [typed] = translation.formsOf(key);
  /** @param {Measure} measure */
  const nameOf = ({ frame, text }) => JSON.stringify([frame.name, text.x, text.y, text.string]);
  const before = new Set(built.shown.flat().map(nameOf));
  /** @param {Measure} measure */
  const isOld = (measure) => before.has(nameOf(measure)) && measure.text.string !== typed;
  const isConfirmed = [source[0], translation.built?.formsOf(key)[0]].includes(typed);
  return !isConfirmed && pass.shown[key].length > 0 && pass.shown[key].every(isOld);
}

/** @param {number} key @param {Pass} pass @param {EditSession} session */
function isChanged(key, pass, { recording: { built }, translation }) {
  return built.stamps ? built.stamps[key] !== pass.stamps?.[key] : translation.isDrawn(key);
}

/**
 * The faults that the build did not have, and that are not those of an edited string. Each is laid
 * to the edited strings on its screen.
 * @param {Pass} pass
 * @param {EditSession} session
 */
function sideEffectsOf(pass, session) {
  const known = sideEffects.get(pass);
  if (known) return known;
  const { data, recording } = session;
  const changed = new Set([...data.messages.keys()].filter((key) => isChanged(key, pass, session)));
  /** @param {string | undefined} scene */
  const changedOn = (scene) =>
    [...changed].filter((key) =>
      [...pass.shown[key], ...recording.placesOf(key)].some(({ frame }) => frame.scene === scene),
    );
  const crashes = Object.entries(pass.failures)
    .filter(([scene]) => !(scene in recording.built.failures))
    .map(([scene, details]) => ({
      problem: { kind: "crash", message: `The app fails on ${scene} with these edits.`, details },
      frame: undefined,
      keys: changedOn(scene),
    }));
  // One cause, such as a crash at the start, fails many scenes, and the first tells it best.
  const told = crashes.find(({ keys }) => keys.length)
    ? crashes
    : crashes.slice(0, 1).map((first) => ({ ...first, keys: [...changed] }));
  const firsts = told.map((crash, at) => ({
    ...crash,
    keys: crash.keys.filter((key) => !told.slice(0, at).some(({ keys }) => keys.includes(key))),
  }));
  const faults = newFaults(pass, changed, session).map(({ kind, message, frame: name }) => {
    const frame = pass.frames.get(name);
    const problem = { kind, message: `With these edits, on ${name}: ${message}` };
    return { problem, frame, keys: changedOn(frame?.scene) };
  });
  const found = pass === recording.built ? [] : [...firsts, ...faults];
  sideEffects.set(pass, found);
  return found;
}

/** @param {Pass} pass @param {Set<number>} changed @param {EditSession} session */
function newFaults(pass, changed, { data, recording: { built } }) {
  const ofOthers = data.messages.flatMap(({ key: name }, key) => {
    const before = built.verdicts[key]?.problems ?? [];
    const problems = changed.has(key) ? [] : (pass.verdicts[key]?.problems ?? []);
    /** @param {{ kind: string }} problem */
    const isTold = ({ kind }) =>
      before.some((old) => old.kind === kind) ||
      [...changed].some((word) =>
        pass.verdicts[word]?.problems?.some((each) => each.through === key && each.kind === kind),
      );
    return problems
      .filter((problem) => problem.through === undefined && !isTold(problem))
      .map((problem) => ({ ...problem, message: problem.message.replace(/^It/, () => name) }));
  });
  const strays = pass.strays.filter(
    ({ kind, subject }) =>
      !built.strays.some((old) => old.kind === kind && old.subject === subject),
  );
  return [...ofOthers, ...strays].filter(({ kind }) => SIDE_EFFECTS.includes(kind));
}

/**
 * @param {{ frame: string, text?: BuiltText, rows?: string }} about
 * @param {Pass} pass
 * @returns {Measure | undefined}
 */
function measureOf({ frame: name, text, rows }, pass) {
  const frame = pass.frames.get(name);
  if (!(frame && text)) return undefined;
  const pixels = rows ? pixelsOf(rows, frame.variant.screen) : undefined;
  return { frame, swaps: [], text: new DrawnText(...text), rows: pixels };
}

/**
 * A finding is worded for a programmer.
 * @param {Problem} problem
 * @param {Measure | undefined} measure
 * @param {Record<number, string>} names
 * @returns {Problem}
 */
function reworded(problem, measure, names) {
  const { kind, message } = problem;
  const tooWide = kind === "overflow" && measure ? measure.text.needW - measure.text.w : 0;
  if (tooWide > 0) return { ...problem, message: `Too wide by ${tooWide} px. ${message}`, measure };
  const detail = Number.parseInt(message.match(LACKING)?.[1] ?? "", 16);
  if (!(detail <= 0x10ffff)) return { ...problem, measure };
  return {
    ...problem,
    message: `The font lacks ${nameCharacter(detail, names)}.`,
    measure: measure && { ...measure, probeError: { kind: "missing", text: NONE, detail } },
  };
}
