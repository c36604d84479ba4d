// What each row says: the entry's own problem, what the fit search found, and what was recorded
// in frames that the page cannot redraw.

import { GLYPH_ERRORS } from "../draw/log.js";
import { hasText, lowestOf, tightestOf, wordsIn } from "./measures.js";
import { recordedOf, unattributedOf } from "./recorded.js";
import { explain, linesOfRoom } from "./wording.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Translation } from "../editing/translation.js" */
/** @import { DrawError, Measure, Measures, PreviewData, Problem } from "../types.js" */
/** @import { TextError, Verdict } from "../types.js" */

const WARNINGS = ["untranslated", "unchecked", "pending", "stale"];

/** @param {Measures} found @param {EditSession} session */
export function verdictsOf(found, session) {
  const { data, translation } = session;
  /** @param {DrawError} drawError */
  const toProblem = (drawError) => {
    const hasWrapped =
      hasText(drawError) &&
      drawError.probeError.kind === "overflow" &&
      !drawError.text.scrolls &&
      drawError.text.lines > 1 &&
      linesOfRoom(drawError.text, found.pitches(drawError)) === 1;
    const measure = {
      ...drawError,
      unbroken: hasWrapped ? session.widthUnbroken(drawError) : null,
    };
    return { ...explain(measure, data, found.pitches), measure };
  };
  /** @type {Verdict[]} */
  const verdicts = data.messages.map((_, key) => {
    const { shown, boxes, outerBoxes, counts } = found.keys[key];
    const drawErrors = found.keys[key].drawErrors.filter(
      (drawError) => !isOfAWord(drawError, data, translation),
    );
    const recorded = recordedOf(key, shown, session);
    const [measured, asValue] = [recorded.tightest, recorded.outer].map((one) =>
      one ? [one] : [],
    );
    const unattributed = translation.isEdited(key)
      ? found.unattributed.filter((drawError) => drawError.picture.read.has(key))
      : [];
    const outerDrawErrors = found.keys[key].outerDrawErrors.filter((drawError) =>
      isToBlame(key, drawError, found, data, translation),
    );
    /** @type {Problem[]} */
    const problems = [
      translation.problemOf(key) ?? [],
      translation.letteringOf(key).problems,
      distinct([...drawErrors, ...unattributed]).map(toProblem),
      distinct(outerDrawErrors).map((drawError) => ({
        ...toProblem(drawError),
        through: drawError.text.key,
      })),
      recorded.problems,
      data.findsUndrawn ? undrawn(shown) : [],
    ].flat();
    const tightest = tightestOf([...boxes.values(), ...measured]);
    const outer = tightestOf([...outerBoxes.values(), ...asValue]);
    const lowest = lowestOf(
      tightest ? [...boxes.values(), ...measured] : [...outerBoxes.values(), ...asValue],
    );
    return {
      state: stateOf(problems),
      problems,
      tightest,
      outer,
      lowest,
      counts,
      shown: shown.length || data.app || !data.format ? shown : session.recording.placesOf(key),
      twins: recorded.twins,
      pitches: found.pitches,
    };
  });
  const ofNumbers = verdicts.flatMap((verdict, key) =>
    data.messages[key].bare ? verdict.problems : [],
  );
  return {
    verdicts,
    unattributed: [
      ...distinct(found.unattributed).map(toProblem),
      ...ofNumbers.filter((p) => p.measure),
      ...unattributedOf(session),
    ],
  };
}

/** @param {Problem} problem */
export function isWarning({ kind }) {
  return WARNINGS.includes(kind);
}

/** @param {Problem[]} problems @returns {Verdict["state"]} */
function stateOf(problems) {
  if (!problems.every(isWarning)) return "problem";
  return problems.length ? "unfinished" : "fits";
}

/**
 * One for each thing to mend. Of overflows in a box that is the worst, and else the first seen.
 * @template {DrawError} T
 * @param {T[]} drawErrors
 * @returns {T[]}
 */
function distinct(drawErrors) {
  const causes = new Map();
  for (const drawError of drawErrors) {
    const { kind, detail } = drawError.probeError;
    const cause = [
      kind,
      drawError.frame.variant.name,
      drawError.text?.key,
      GLYPH_ERRORS.includes(kind) && detail,
      !drawError.text && drawError.frame.scene,
    ].join();
    const first = causes.get(cause) ?? drawError;
    causes.set(cause, kind === "overflow" ? tightestOf([first, drawError]) : first);
  }
  return [...causes.values()];
}

/** @param {number} key @param {DrawError} drawError @param {Translation} translation */
function hasGlyph(key, { probeError }, translation) {
  const character = String.fromCodePoint(Math.min(probeError.detail >>> 0, 0x10ffff));
  return translation.formsOf(key).join().includes(character);
}

/**
 * A glyph is the fault of each entry that has it, and not of the sentence round such a word.
 * @param {TextError} drawError
 * @param {PreviewData} data
 * @param {Translation} translation
 */
function isOfAWord(drawError, { messages }, translation) {
  /** @param {number} key */
  const hasIt = (key) => hasGlyph(key, drawError, translation);
  if (!GLYPH_ERRORS.includes(drawError.probeError.kind) || hasIt(drawError.text.key)) return false;
  return wordsIn(drawError.text, messages).some(hasIt);
}

/**
 * A sentence that fails with each of its words is itself at fault, unless this word is being
 * changed.
 * @param {number} key
 * @param {TextError} drawError
 * @param {Measures} found
 * @param {PreviewData} data
 * @param {Translation} translation
 */
function isToBlame(key, drawError, found, { messages }, translation) {
  if (GLYPH_ERRORS.includes(drawError.probeError.kind)) {
    const isOwn = hasGlyph(key, drawError, translation);
    return (
      isOwn &&
      !found.keys[key].drawErrors.some(
        ({ probeError }) => probeError.detail === drawError.probeError.detail,
      )
    );
  }
  if (translation.isEdited(key) && !translation.isEdited(drawError.text.key)) return true;
  const alike = found.keys[drawError.text.key].drawErrors.filter(
    ({ probeError }) => probeError.kind === drawError.probeError.kind,
  );
  const failing = new Set(alike.flatMap(({ text }) => wordsIn(text, messages)));
  return !messages[key].family.every((word) => failing.has(word));
}

/** @param {Measure[]} shown */
function undrawn(shown) {
  if (shown.some(({ text }) => text.ink)) return [];
  return {
    kind: "undrawn",
    message: shown.length ? "It draws nothing." : "No screen shows it, so it is unchecked.",
  };
}
