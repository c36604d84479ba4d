// An item's frames and owners, from the forms in which page.py packs them.

import { fromBase64, inflate, sameBytes } from "../pages/data.js";
import { ONE_BIT, readerOf } from "../pages/frames.js";

/** @import { Frames, Pixels, Screen } from "./types.js" */

/**
 * 1-bit frames are used at once. The others are inflated each time, since together they are large.
 * @param {Screen} screen
 * @param {Pixels} item
 * @param {(frames: Frames) => void} use
 */
export function withFrames(screen, { actual, golden, steps = [] }, use) {
  const texts = [actual, golden, ...steps.flat()];
  /** @param {(Uint8Array | null)[]} frames */
  const finish = ([now, was, ...sides]) => {
    const [before, after] = [0, 1].map((side) =>
      sides.flatMap((bytes, at) => (bytes && at % 2 === side ? [bytes] : [])),
    );
    use({
      now: now && readerOf(now, screen),
      was: was && readerOf(was, screen),
      steps: after.map((bytes, at) => ({
        before: readerOf(before[at], screen),
        after: readerOf(bytes, screen),
        isShown: now !== null && sameBytes(bytes, now),
      })),
    });
  };
  if (screen.format === ONE_BIT) finish(texts.map((text) => (text ? fromBase64(text) : null)));
  else
    Promise.all(texts.map((text) => (text ? inflate(text) : null)))
      .then(whole)
      .then(finish);
}

/** The others are packed as their differences from the first. @param {(Uint8Array | null)[]} frames */
function whole(frames) {
  const [first, ...others] = frames;
  for (const other of others)
    for (let at = 0; first && other && at < other.length; at++) other[at] ^= first[at];
  return frames;
}

/** For each pixel, the site that drew it. @param {string} text @param {Screen} screen */
export async function ownersOf(text, { size: [width, height] }) {
  const runs = new Uint16Array((await inflate(text)).buffer);
  const owners = new Uint16Array(width * height);
  for (let at = 0, start = 0; at < runs.length; start += runs[at + 1], at += 2)
    owners.fill(runs[at], start, start + runs[at + 1]);
  return owners;
}
