// Has the app draw each frame with its other values, in the same order as fit/gauge.py.

import { swapId } from "../draw/studio.js";
import { varies } from "./phrases.js";

// Yields after each frame, so that typing need not wait. Returns every drawing that was made, as
// { frame, swaps, picture, isMeasured }, and the texts whose other values could not be tried.
export function* gauge(studio, messages, phrasesFor) {
  const [drawings, unmeasurable, worst] = [[], [], new Map()];
  const kinships = messages.map((message) => String(message.family));
  const families = messages.map(
    (message, key) => varies(message) && 1 + kinships.indexOf(kinships[key]),
  );

  for (const frame of studio.frames()) {
    const draw = (swaps, isMeasured = true) => {
      drawings.push({ frame, swaps, picture: studio.draw(frame, swaps), isMeasured });
      return drawings.at(-1);
    };
    const shown = draw([]);
    if (!frame.state) continue;
    const slots = shown.picture.texts
      .filter((text) => families[text.key] && text.language === studio.voice.language)
      .map((text) => [text.room * (messages.length + 1) + families[text.key], text]);
    const fresh = new Map(slots.filter(([slot]) => !worst.has(slot)));
    for (const [slot, phrase] of tryEveryPhrase(fresh, phrasesFor, draw)) {
      worst.set(slot, phrase);
      if (!phrase) unmeasurable.push({ ...shown, text: fresh.get(slot) });
    }
    const swaps = slots.map(([slot, text]) => ({ asked: text.key, phrase: worst.get(slot) }));
    for (const batch of batches(swaps.filter((swap) => swap.phrase))) draw(batch, false);
    yield;
  }
  return { drawings, unmeasurable };
}

// Gives each slot with its worst phrase, or with null if some phrase was not drawn in its box.
function* tryEveryPhrase(slots, phrasesFor, draw) {
  const wanted = [...slots].map(([slot, own]) => {
    return {
      slot,
      own,
      swaps: phrasesFor(own.key, own.face).map((phrase) => ({ asked: own.key, phrase })),
    };
  });
  const drawn = new Map();
  for (const batch of batches(wanted.flatMap(({ swaps }) => swaps))) {
    const { texts } = draw(batch).picture;
    for (const swap of batch) drawn.set(swapId(swap), texts);
  }
  for (const { slot, own, swaps } of wanted) {
    // Another swap may have pushed the box out of view, so the phrase gets a turn alone.
    const textsOf = (swap) =>
      inPlaceOf(own, swap.phrase, drawn.get(swapId(swap))) ??
      inPlaceOf(own, swap.phrase, draw([swap]).picture.texts);
    const found = [];
    const isMeasurable = swaps.every((swap) => found.push(textsOf(swap)) && found.at(-1));
    yield [slot, isMeasurable ? found.flat().reduce(needier).phrase : null];
  }
}

function needier(one, other) {
  return (other.needH - one.needH || other.needW - one.needW) > 0 ? other : one;
}

// A box of another size counts only if none is as it was: the app may fit box to text.
function inPlaceOf(own, phrase, texts) {
  const found = texts.filter((text) => text.phrase === phrase && text.face === own.face);
  const alike = found.filter((text) => text.room === own.room);
  return alike.length ? alike : found.length ? found : null;
}

// One drawing can swap many keys, but each for one phrase only.
function batches(swaps) {
  const byKey = new Map();
  for (const swap of swaps) {
    if (!byKey.has(swap.asked)) byKey.set(swap.asked, new Map());
    byKey.get(swap.asked).set(swap.phrase, swap);
  }
  const rows = [];
  for (const column of byKey.values())
    [...column.values()].forEach((swap, row) => (rows[row] ??= []).push(swap));
  return rows;
}
