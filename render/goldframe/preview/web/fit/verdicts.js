// What each row says: the entry's own fault, what the fit search found, and what the build found
// in frames that the page cannot redraw.

import { fromBase64 } from "../../../pages/data.js";
import { GLYPH_FAULTS, Text } from "../draw/log.js";
import { lowestOf, tightestOf, wordsIn } from "./survey.js";
import { explain, linesOfRoom } from "./wording.js";

const UNCHECKED = {
  kind: "unchecked",
  message: "Not fully checked: it is on a screen that cannot be redrawn here.",
};

// A verdict has a `state`, its `problems`, and measures: the `tightest`, the tightest of the `outer`
// strings that it stands in, the `lowest` in height to spare, and those that are `shown`.
// A problem has a kind and a message, may have a measure, and is `through` another key if it is
// that string which suffers.
export function judge(found, desk, built) {
  const { data, translation } = desk;
  const told = (flaw) => {
    const { fault, text } = flaw;
    const hasWrapped =
      fault.kind === "overflow" &&
      !text.scrolls &&
      text.lines > 1 &&
      linesOfRoom(text, found.pitches.get(text.face)) === 1;
    const measure = { ...flaw, unbroken: hasWrapped ? desk.widthUnbroken(flaw) : null };
    return { ...explain(measure, data, found.pitches), measure };
  };
  const verdicts = data.messages.map((message, key) => {
    const { shown, boxes, outerBoxes, counts } = found.keys[key];
    const flaws = found.keys[key].flaws.filter((flaw) => !isOfAWord(flaw, data, translation));
    const isAsBuilt = built.verdicts && !translation.isEdited(key);
    const recorded = recordedOf(isAsBuilt ? built.verdicts[key] : null, built.fixedFrames);
    const strays = translation.isEdited(key)
      ? found.strays.filter((flaw) => flaw.picture.read.has(key))
      : [];
    const outerFlaws = found.keys[key].outerFlaws.filter((flaw) =>
      isToBlame(key, flaw, found, data, translation),
    );
    const problems = [
      translation.faultOf(key) ?? [],
      translation.letteringOf(key).problems,
      distinct([...flaws, ...strays]).map(told),
      distinct(outerFlaws).map((flaw) => ({ ...told(flaw), through: flaw.text.key })),
      recorded.problems,
      data.findsUndrawn ? undrawn(shown) : [],
      !isAsBuilt && !translation.faultOf(key) && shown.some(({ frame }) => !frame.state)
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
    strays: [...distinct(found.strays).map(told), ...ofNumbers.filter((p) => p.measure)],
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
function distinct(flaws) {
  const causes = new Map();
  for (const flaw of flaws) {
    const { kind, detail } = flaw.fault;
    const cause = [
      kind,
      flaw.text?.key,
      GLYPH_FAULTS.includes(kind) && detail,
      !flaw.text && flaw.frame.scene,
    ].join();
    const first = causes.get(cause) ?? flaw;
    causes.set(cause, kind === "overflow" ? tightestOf([first, flaw]) : first);
  }
  return [...causes.values()];
}

function hasGlyph(key, { fault }, translation) {
  const character = String.fromCodePoint(Math.min(fault.detail >>> 0, 0x10ffff));
  return translation.formsOf(key).join().includes(character);
}

// A glyph is the fault of each entry that has it, and not of the sentence round such a word.
function isOfAWord(flaw, { messages }, translation) {
  const hasIt = (key) => hasGlyph(key, flaw, translation);
  if (!GLYPH_FAULTS.includes(flaw.fault.kind) || hasIt(flaw.text.key)) return false;
  return wordsIn(flaw.text, messages).some(hasIt);
}

// A sentence that fails with each of its words is itself at fault, unless this word is being changed.
function isToBlame(key, flaw, found, { messages }, translation) {
  if (GLYPH_FAULTS.includes(flaw.fault.kind)) {
    const isOwn = hasGlyph(key, flaw, translation);
    return isOwn && !found.keys[key].flaws.some(({ fault }) => fault.detail === flaw.fault.detail);
  }
  if (translation.isEdited(key) && !translation.isEdited(flaw.text.key)) return true;
  const alike = found.keys[flaw.text.key].flaws.filter(
    ({ fault }) => fault.kind === flaw.fault.kind,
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
