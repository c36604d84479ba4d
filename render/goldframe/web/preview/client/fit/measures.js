// Sorts what the fit search drew by key. A measure is a drawing with one of its texts.

import { COLLISIONS, NONE } from "../draw/log.js";

/** @import { DrawnText } from "../draw/log.js" */
/** @import { DrawError, Drawing, Drawn, KeyMeasures, Measure, Measures } from "../types.js" */
/** @import { Message, ProbeError } from "../types.js" */

const MAX_VARIANTS = 1024;

/** @param {Drawn} drawn @param {Message[]} messages @returns {Measures} */
export function measuresByKey({ drawings, doubts }, messages) {
  /** @type {KeyMeasures[]} */
  const keys = messages.map(() => ({
    shown: [],
    drawErrors: [],
    boxes: new Map(),
    outerDrawErrors: [],
    outerBoxes: new Map(),
    counts: new Map(),
  }));
  /** @type {DrawError[]} */
  const unattributed = [];
  const heights = new Map();
  /** @param {DrawError} drawError */
  const note = (drawError) => {
    if (!(hasText(drawError) && keys[drawError.text.key])) {
      unattributed.push(drawError);
      return;
    }
    keys[drawError.text.key].drawErrors.push(drawError);
    for (const word of wordsIn(drawError.text, messages))
      keys[word].outerDrawErrors.push(drawError);
  };

  for (const drawing of drawings) {
    drawErrorsOf(drawing).forEach(note);
    for (const text of drawing.picture.texts) {
      if (!keys[text.key]) continue;
      const [measure, words] = [
        { frame: drawing.frame, swaps: drawing.swaps, text },
        wordsIn(text, messages),
      ];
      if (!drawing.swaps.length) {
        keys[text.key].shown.push(measure);
        for (const word of words) keys[word].shown.push(measure);
      }
      if (!heights.has(fontOf(measure))) heights.set(fontOf(measure), new Map());
      heights.get(fontOf(measure)).set(text.lines, text.needH);
      if (!drawing.frame.state) continue;
      keepWorst(keys[text.key].boxes, text.boxKey, measure);
      const { counted } = messages[text.key];
      if (counted !== null) keepWorst(keys[text.key].counts, text.phrase.values[counted], measure);
      for (const word of words)
        keepWorst(keys[word].outerBoxes, `${text.key} ${text.boxKey}`, measure);
    }
  }
  doubts.forEach(note);
  const pitches = new Map([...heights].map(([font, seen]) => [font, pitchOf(seen)]));
  return { keys, unattributed, pitches: (about) => pitches.get(fontOf(about)) ?? null };
}

/**
 * Each variant numbers its own faces.
 * @param {Pick<Measure, "frame" | "text">} about
 */
function fontOf({ frame, text }) {
  return text.face * MAX_VARIANTS + frame.variant.index;
}

/**
 * @template {{ text?: DrawnText | null }} T
 * @param {T | undefined} about
 * @returns {about is T & { text: DrawnText }}
 */
export function hasText(about) {
  return Boolean(about?.text);
}

/**
 * As in fit/tightest.py: the worst overflow, then the least width to spare.
 * @template {{ text: DrawnText }} T
 * @param {T[]} measures
 * @returns {T | undefined}
 */
export function tightestOf(measures) {
  /** @param {DrawnText} text */
  const spareWidth = (text) => text.w - text.needW;
  return [...measures].sort(
    ({ text: a }, { text: b }) =>
      overrun(a) - overrun(b) || spareWidth(a) - spareWidth(b) || spareHeight(a) - spareHeight(b),
  )[0];
}

/** @param {Measure[]} measures @returns {Measure | undefined} */
export function lowestOf(measures) {
  return measures
    .filter(({ text }) => !text.scrolls)
    .sort((a, b) => spareHeight(a.text) - spareHeight(b.text))[0];
}

/** @param {DrawnText} text */
function spareHeight(text) {
  return text.scrolls ? 0 : text.h - text.needH;
}

/**
 * The keys that stand in the text as values of its placeholders.
 * @param {DrawnText} text
 * @param {Message[]} messages
 */
export function wordsIn(text, messages) {
  const { phrase } = text;
  phrase.words ??= phrase.values.filter((value, place) =>
    messages[text.key].values[place]?.keys.includes(value),
  );
  return phrase.words;
}

/**
 * In one box, a value that takes another line is worse than one that fills its line.
 * @template BoxKey
 * @param {Map<BoxKey, Measure>} boxes
 * @param {BoxKey} box
 * @param {Measure} measure
 */
function keepWorst(boxes, box, measure) {
  const [text, old] = [measure.text, boxes.get(box)?.text];
  if (
    !old ||
    (overrun(text) - overrun(old) ||
      old.needH - text.needH ||
      old.needW - old.w - text.needW + text.w) < 0
  )
    boxes.set(box, measure);
}

/** @param {DrawnText} text */
export function overrun(text) {
  return Math.min(text.w - text.needW, spareHeight(text), 0);
}

/**
 * A text that overflows is not blamed for what it then touches.
 * @param {Drawing} drawing
 * @returns {DrawError[]}
 */
function drawErrorsOf(drawing) {
  const { probeErrors, texts, crash } = drawing.picture;
  if (crash)
    return [{ ...drawing, probeError: { kind: "crash", text: NONE, detail: 0, cause: crash } }];
  const overflowing = probeErrors.filter(({ kind }) => kind === "overflow");
  /** @param {ProbeError} error */
  const isExcused = ({ text, site }) =>
    overflowing.some((each) => each.text === text || (drawing.swaps.length && each.site === site));
  return probeErrors
    .filter((probeError) => !(COLLISIONS.includes(probeError.kind) && isExcused(probeError)))
    .map((probeError) => ({
      ...drawing,
      probeError,
      text: probeError.text === NONE ? null : texts[probeError.text],
    }));
}

/**
 * From one line to the next, which two texts of different lengths tell.
 * @param {Map<number, number>} heights
 */
function pitchOf(heights) {
  const [one, other] = [...heights].filter(([lines]) => lines > 0);
  return other ? (other[1] - one[1]) / (other[0] - one[0]) : null;
}
