// What each row says: the entry's own problem, what the fit search found, and what the build found
// in frames that the page cannot redraw.

import { fromBase64 } from "../../../pages/data.js";
import { GLYPH_ERRORS, Text } from "../draw/log.js";
import { lowestOf, tightestOf, wordsIn } from "./measures.js";
import { explain, linesOfRoom } from "./wording.js";

const UNCHECKED = {
  kind: "unchecked",
  message: "Not fully checked: it is on a screen that cannot be redrawn here.",
};

// A verdict has a `state`, its `problems`, and measures: the `tightest`, the tightest of the `outer`
// strings that it stands in, the `lowest` in height to spare, and those that are `shown`.
// A problem has a kind and a message, may have a measure, and is `through` another key if it is
// that string which suffers.
export function verdictsOf(found, session, built) {
  const { data, translation } = session;
  const told = (drawError) => {
    const { probeError, text } = drawError;
    const hasWrapped =
      probeError.kind === "overflow" &&
      !text.scrolls &&
      text.lines > 1 &&
      linesOfRoom(text, found.pitches.get(text.face)) === 1;
    const measure = {
      ...drawError,
      unbroken: hasWrapped ? session.widthUnbroken(drawError) : null,
    };
    return { ...explain(measure, data, found.pitches), measure };
  };
  const verdicts = data.messages.map((message, key) => {
    const { shown, boxes, outerBoxes, counts } = found.keys[key];
    const drawErrors = found.keys[key].drawErrors.filter(
      (drawError) => !isOfAWord(drawError, data, translation),
    );
    const isAsBuilt = built.verdicts && !translation.isEdited(key);
    const recorded = recordedOf(isAsBuilt ? built.verdicts[key] : null, built.fixedFrames);
    const unattributed = translation.isEdited(key)
      ? found.unattributed.filter((drawError) => drawError.picture.read.has(key))
      : [];
    const outerDrawErrors = found.keys[key].outerDrawErrors.filter((drawError) =>
      isToBlame(key, drawError, found, data, translation),
    );
    const problems = [
      translation.problemOf(key) ?? [],
      translation.letteringOf(key).problems,
      distinct([...drawErrors, ...unattributed]).map(told),
      distinct(outerDrawErrors).map((drawError) => ({
        ...told(drawError),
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
      ...distinct(found.unattributed).map(told),
      ...ofNumbers.filter((p) => p.measure),
    ],
  };
}

export function isWarning({ kind }) {
  return kind === "untranslated" || kind === "unchecked";
}

function stateOf(problems) {
  if (!problems.every(isWarning)) return "problem";
  return problems.length ? "unfinished" : "fits";
}

// One for each thing to mend. Of overflows in a box that is the worst, and else the first seen.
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

function hasGlyph(key, { probeError }, translation) {
  const character = String.fromCodePoint(Math.min(probeError.detail >>> 0, 0x10ffff));
  return translation.formsOf(key).join().includes(character);
}

// A glyph is the fault of each entry that has it, and not of the sentence round such a word.
function isOfAWord(drawError, { messages }, translation) {
  const hasIt = (key) => hasGlyph(key, drawError, translation);
  if (!GLYPH_ERRORS.includes(drawError.probeError.kind) || hasIt(drawError.text.key)) return false;
  return wordsIn(drawError.text, messages).some(hasIt);
}

// A sentence that fails with each of its words is itself at fault, unless this word is being changed.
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

function undrawn(shown) {
  if (shown.some(({ text }) => text.ink)) return [];
  return {
    kind: "undrawn",
    message: shown.length ? "It draws nothing." : "No screen shows it, so it is unchecked.",
  };
}

// These hold only for the text that was built.
function recordedOf(verdict, fixed) {
  const { problems = [], tightest } = verdict ?? {};
  const measureOf = ({ frame, text, rows }) => ({
    frame: fixed.get(frame),
    swaps: [],
    text: new Text(...text),
    rows: rows && fromBase64(rows),
  });
  return {
    measures: fixed.has(tightest?.frame) ? [measureOf(tightest)] : [],
    problems: problems
      .filter(({ frame }) => fixed.has(frame))
      .map(({ kind, message, ...where }) => ({
        kind,
        message,
        measure: where.text && measureOf(where),
      })),
  };
}
