// Chooses the pictures that a row shows.

import { COLLISIONS } from "../draw/log.js";
import { withoutVariant } from "../draw/variants.js";
import { hasText, tightestOf } from "./measures.js";

/** @import { FrameCache } from "../draw/frame-cache.js" */
/** @import { Box, Cutout, Frame, FrameCaches, Highlight, Measure, Pitches } from "../types.js" */
/** @import { Variant, Verdict } from "../types.js" */

const MAX_HIGHLIGHTS = 2;

/**
 * The first alone has a source. With variants there is one for each, and the source comes last.
 * `serves(count)` is given while one plural form is being typed, which is then the one to show.
 * @param {Verdict} verdict
 * @param {FrameCaches} caches
 * @param {Variant[]} variants
 * @param {((count: number) => boolean) | null} serves
 * @returns {Highlight[]}
 */
export function highlightsOf(verdict, caches, variants, serves) {
  const ofForm = tightestOf(
    [...verdict.counts].filter(([count]) => serves?.(count)).map(([, measure]) => measure),
  );
  const telling =
    asShown(ofForm, verdict.shown) ?? verdict.problems.map(({ measure }) => measure).find(hasText);
  const first = telling ?? asShown(verdict.tightest ?? verdict.outer, verdict.shown);
  /** @param {Measure} measure @param {FrameCache | null} mine @param {FrameCache | null} source */
  const highlight = (measure, mine, source) => {
    /** @param {FrameCache | null} cache */
    const viewIn = (cache) =>
      cache && (measure.text.scrolls ? paragraph(cache, measure, verdict) : single(cache, measure));
    const isWorstCase = swapsOf(measure).length > 0 || Boolean(measure.rows);
    return { frame: measure.frame, isWorstCase, mine: viewIn(mine), source: viewIn(source) };
  };
  if (variants.length === 1)
    return onSeveralScreens(first, verdict).map((measure, at) =>
      highlight(measure, caches.mine, at ? null : caches.source),
    );
  const measures = variants.flatMap((variant) => inVariant(variant, first, verdict) ?? []);
  const sources = measures.slice(0, 1).map((measure) => highlight(measure, null, caches.source));
  return [
    ...measures.map((measure) => highlight(measure, caches.mine, null)),
    ...sources.filter(({ source }) => source),
  ];
}

/** @param {Measure | null} first @param {Verdict} verdict */
function onSeveralScreens(first, { shown }) {
  /** @type {Map<string, Measure>} */
  const byScreen = new Map();
  for (const measure of first ? [first, ...shown] : shown) {
    const [name] = withoutVariant(measure.frame).split("/");
    if (!byScreen.has(name) && (measure === first || measure.text.ink)) byScreen.set(name, measure);
  }
  return [...byScreen.values()].slice(0, MAX_HIGHLIGHTS);
}

/**
 * Its own problem if it has one, and else the frame that matches the first.
 * @param {Variant} variant
 * @param {Measure | null} first
 * @param {Verdict} verdict
 */
function inVariant(variant, first, { problems, shown }) {
  const name = first && withoutVariant(first.frame);
  const inked = shown.filter(({ text }) => text.ink);
  return [
    ...(first ? [first] : []),
    ...problems.map(({ measure }) => measure).filter(hasText),
    ...inked.filter(({ frame }) => withoutVariant(frame) === name),
    ...inked,
  ].find(({ frame }) => frame.variant === variant);
}

/**
 * A screen as a player meets it says more than one that was tried, if they measure the same.
 * @param {Measure | undefined} measure
 * @param {Measure[]} shown
 */
function asShown(measure, shown) {
  if (!measure) return null;
  /** @param {Measure} other */
  const isSame = ({ text }) =>
    text.phrase === measure.text.phrase && text.boxKey === measure.text.boxKey;
  return shown.find((each) => isSame(each) && each.text.ink) ?? measure;
}

/**
 * Other strings were swapped in the same drawing only to save time, unless they collide with it.
 * @param {Measure} measure
 */
function swapsOf({ swaps, text, probeError }) {
  if (probeError && COLLISIONS.includes(probeError.kind)) return swaps;
  const own = swaps.filter(({ phrase }) => phrase === text.phrase);
  return own.some(({ asked }) => asked === text.key)
    ? own.filter(({ asked }) => asked === text.key)
    : own.slice(0, 1);
}

/**
 * Where a scene has pages, the text may be on another of them, in another language or by now.
 * @param {FrameCache} cache
 * @param {Measure} measure
 * @returns {Cutout | null}
 */
function single(cache, measure) {
  const swaps = swapsOf(measure);
  const frames = cache.framesOf(measure.frame.scene);
  /** @param {Frame} frame */
  const boxesIn = (frame) =>
    cache.draw(frame, swaps).texts.filter((text) => text.key === measure.text.key);
  const same = frames.find(({ name }) => name === measure.frame.name);
  const frame = [same ?? [], frames].flat().find((each) => boxesIn(each).length) ?? same;
  if (!frame) return null;
  /** @param {Box} box */
  const nearness = ({ x, y }) => Math.abs(x - measure.text.x) + Math.abs(y - measure.text.y);
  const [box] = boxesIn(frame).sort((one, other) => nearness(one) - nearness(other));
  const rows = (frame === measure.frame && measure.rows) || cache.draw(frame, swaps).rows;
  return {
    screen: frame.screen,
    strips: [{ rows, top: 0, height: frame.screen.height }],
    box: (box ?? measure.text).outline,
  };
}

/**
 * Its lines, cut from the pages of the scene that shows the most of them.
 * @param {FrameCache} cache
 * @param {Measure} measure
 * @param {Verdict} verdict
 * @returns {Cutout}
 */
function paragraph(cache, measure, { shown, pitches }) {
  const own = shown.filter(({ frame }) => frame.variant === measure.frame.variant);
  const scenes = new Set([measure, ...own].map(({ frame }) => frame.scene));
  const views = [...scenes].map((scene) => linesIn(cache, scene, measure, pitches));
  return views.reduce((one, other) => (other.lines > one.lines ? other : one));
}

/**
 * @param {FrameCache} cache
 * @param {string} scene
 * @param {Measure} measure
 * @param {Pitches} pitches
 */
function linesIn(cache, scene, measure, pitches) {
  const strips = [];
  let [next, lines, box] = [0, 0, measure.text];
  for (const frame of cache.framesOf(scene)) {
    const { rows, texts } = cache.draw(frame, swapsOf(measure));
    const text = texts.find(
      (each) => each.key === measure.text.key && each.lastShown >= Math.max(next, each.firstShown),
    );
    if (!text) continue;
    const pitch = pitches({ frame, text }) ?? Math.ceil(text.needH / text.lines);
    const first = Math.max(next, text.firstShown);
    const more = text.lastShown - first;
    const lineHeight = text.needH - (text.lines - 1) * pitch;
    const [top, height] = [text.y + (first - text.firstShown) * pitch, more * pitch + lineHeight];
    strips.push({ rows, top, height, gap: pitch - lineHeight });
    [next, lines, box] = [text.lastShown + 1, lines + more + 1, text];
  }
  const height = strips.reduce((sum, strip) => sum + strip.height + strip.gap, 0);
  const [{ screen }, unseen] = [measure.frame, box.lines - lines];
  return { screen, strips, box: { x: box.x, y: 0, w: box.w, h: height }, lines, unseen };
}
