// Sorts what the fit search drew by key. A measure is a drawing with one of its texts.

import { COLLISIONS, NONE } from "../draw/log.js";

// For each key: where it is `shown`, its `drawErrors` and the worst measure in each of its `boxes`, and
// likewise for the outer strings that it is a placeholder's value in. A key with plural forms also
// has the worst for each of its `counts`. `unattributed` are the drawErrors of no string.
export function measuresByKey({ drawings, doubts }, messages) {
  const keys = messages.map(() => ({
    shown: [],
    drawErrors: [],
    boxes: new Map(),
    outerDrawErrors: [],
    outerBoxes: new Map(),
    counts: new Map(),
  }));
  const [unattributed, heights] = [[], new Map()];
  const note = (drawError) => {
    if (!keys[drawError.text?.key]) return unattributed.push(drawError);
    keys[drawError.text.key].drawErrors.push(drawError);
    return wordsIn(drawError.text, messages).forEach((word) =>
      keys[word].outerDrawErrors.push(drawError),
    );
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
      if (!heights.has(text.face)) heights.set(text.face, new Map());
      heights.get(text.face).set(text.lines, text.needH);
      if (!drawing.frame.state) continue;
      keepWorst(keys[text.key].boxes, text.boxKey, measure);
      const { counted } = messages[text.key];
      if (counted !== null) keepWorst(keys[text.key].counts, text.phrase.values[counted], measure);
      for (const word of words)
        keepWorst(keys[word].outerBoxes, `${text.key} ${text.boxKey}`, measure);
    }
  }
  doubts.forEach(note);
  return {
    keys,
    unattributed,
    pitches: new Map([...heights].map(([face, seen]) => [face, pitchOf(seen)])),
  };
}

// As in fit/tightest.py: the worst overflow, then the least width to spare.
export function tightestOf(measures) {
  const spareWidth = (text) => text.w - text.needW;
  const order = ({ text: a }, { text: b }) =>
    overrun(a) - overrun(b) || spareWidth(a) - spareWidth(b) || spareHeight(a) - spareHeight(b);
  return [...measures].sort(order)[0];
}

export function lowestOf(measures) {
  return measures
    .filter(({ text }) => !text.scrolls)
    .sort((a, b) => spareHeight(a.text) - spareHeight(b.text))[0];
}

function spareHeight(text) {
  return text.scrolls ? 0 : text.h - text.needH;
}

// The keys that stand in the text as values of its placeholders.
export function wordsIn(text, messages) {
  const { phrase } = text;
  return (phrase.words ??= phrase.values.filter((value, place) =>
    messages[text.key].values[place]?.keys.includes(value),
  ));
}

// In one box, a value that takes another line is worse than one that fills its line.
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

function overrun(text) {
  return Math.min(text.w - text.needW, spareHeight(text), 0);
}

// A text that overflows is not blamed for what it then touches.
function drawErrorsOf(drawing) {
  const { probeErrors, texts, crash } = drawing.picture;
  if (crash) return [{ ...drawing, probeError: { kind: "crash", cause: crash } }];
  const overflowing = probeErrors.filter(({ kind }) => kind === "overflow");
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

// From one line to the next, which two texts of different lengths tell.
function pitchOf(heights) {
  const [one, other] = [...heights].filter(([lines]) => lines > 0);
  return other ? (other[1] - one[1]) / (other[0] - one[0]) : null;
}
