// What each row says: the entry's own problem, what the fit search found, and what the build found
// in frames that the page cannot redraw.

import { fromBase64 } from "../../../pages/data.js";
import { defined } from "../../../pages/defined.js";
import { DrawnText, GLYPH_ERRORS } from "../draw/log.js";
import { hasText, lowestOf, tightestOf, wordsIn } from "./measures.js";
import { explain, linesOfRoom } from "./wording.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Translation } from "../editing/translation.js" */
/** @import { BuildResult, BuiltText, BuiltVerdict, DrawError, Frame } from "../types.js" */
/** @import { Measure, Measures, PreviewData, Problem, TextError, Verdict } from "../types.js" */

const UNCHECKED = {
  kind: "unchecked",
  message: "Not fully checked: it is on a screen that cannot be redrawn here.",
};

/** @param {Measures} found @param {EditSession} session @param {BuildResult} built */
export function verdictsOf(found, session, built) {
  const { data, translation } = session;
  /** @param {DrawError} drawError */
  const toProblem = (drawError) => {
    const hasWrapped =
      hasText(drawError) &&
      drawError.probeError.kind === "overflow" &&
      !drawError.text.scrolls &&
      drawError.text.lines > 1 &&
      linesOfRoom(drawError.text, found.pitches.get(drawError.text.face)) === 1;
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
    const isAsBuilt = translation.isAsBuilt(key);
    const recorded = recordedOf(isAsBuilt ? built.verdicts[key] : undefined, built.fixedFrames);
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
      !isAsBuilt && !translation.problemOf(key) && shown.some(({ frame }) => !frame.state)
        ? UNCHECKED
        : [],
    ].flat();
    const tightest = tightestOf([...boxes.values(), ...recorded.measures]);
    const outer = tightestOf([...outerBoxes.values()]);
    const lowest = lowestOf([...(tightest ? boxes : outerBoxes).values(), ...recorded.measures]);
    return {
      state: stateOf(problems),
      problems,
      tightest,
      outer,
      lowest,
      counts,
      shown,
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
    ],
  };
}

/** @param {Problem} problem */
export function isWarning({ kind }) {
  return kind === "untranslated" || kind === "unchecked";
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

/**
 * These hold only for the text that was built.
 * @param {BuiltVerdict | undefined} verdict
 * @param {Map<string, Frame>} fixed
 * @returns {{ measures: Measure[], problems: Problem[] }}
 */
function recordedOf(verdict, fixed) {
  const { problems = [], tightest } = verdict ?? {};
  /**
   * @param {string} frame
   * @param {BuiltText} text
   * @param {string} [rows]
   * @returns {Measure}
   */
  const measureOf = (frame, text, rows) => ({
    frame: defined(fixed.get(frame)),
    swaps: [],
    text: new DrawnText(...text),
    rows: rows ? fromBase64(rows) : undefined,
  });
  return {
    measures:
      tightest && fixed.has(tightest.frame) ? [measureOf(tightest.frame, tightest.text)] : [],
    problems: problems
      .filter(({ frame }) => fixed.has(frame))
      .map(({ kind, message, frame, text, rows }) => ({
        kind,
        message,
        measure: text && measureOf(frame, text, rows),
      })),
  };
}
