// What the probe reported, in a translator's words. The kinds are those of `goldframe fit`.

import { defined } from "../../../pages/defined.js";
import { count } from "../../../pages/dom.js";

/** @import { DrawnText } from "../draw/log.js" */
/** @import { DrawError, Measure, Pitches, PreviewData, Problem } from "../types.js" */

/** @type {Record<string, string>} */
const UNCHECKED = {
  not_utf8: "the app draws it in another encoding",
  maybe_overlapped: "it may run into another text",
  veiled: "the app paints over the whole screen after it",
  too_slow: "it has too many values to try in a browser",
  copy_changed: "the app cuts or changes it",
  blank_place: "it may be erased, or have the colour of its background",
  digits: "its widest number is not known",
  wraps: "its values have too many combinations",
  near_ink: "with some value it may touch something",
  combinations: "it moves other strings, and they have too many combinations",
};

/**
 * @param {DrawError & { unbroken: number | null }} error
 * @param {PreviewData} data
 * @param {Pitches} pitches
 * @returns {Problem}
 */
export function explain(
  { probeError, frame, text, picture, unbroken },
  { messages, names },
  pitches,
) {
  const neighbour = picture.texts.find((other) => other.site === probeError.site);
  const other = neighbour ? `the text “${plain(neighbour.string)}”` : "a line or a picture";
  /** @param {string} kind @param {string} message */
  const told = (kind, message) => ({ kind, message });
  if (probeError.kind in UNCHECKED)
    return told("unchecked", `Not fully checked: ${UNCHECKED[probeError.kind]}.`);
  switch (probeError.kind) {
    case "overflow": {
      const box = defined(text);
      if (unbroken && unbroken > box.w)
        return told("overflow", `Too wide by ${unbroken - box.w} px for its one line.`);
      return told("overflow", overflow(box, pitches({ frame, text: box })));
    }
    case "truncated":
      return told("overflow", "Cut short: it is longer than the app has memory for.");
    case "missing":
      return told("glyph", `The font lacks ${nameCharacter(probeError.detail, names)}.`);
    case "blank":
      return told(
        "glyph",
        `The font has only a blank for ${nameCharacter(probeError.detail, names)}.`,
      );
    case "malformed":
      return told("glyph", "The app cuts one of its letters in half. Try a shorter text.");
    case "overlapped":
      return told("collision", `It runs into ${other}.`);
    case "invisible":
      return told(
        "invisible",
        `${probeError.detail ? "A part of it" : "It"} has the colour of its background.`,
      );
    case "grey":
      return told("grey", "The app draws in grey, which cannot be checked. Tell a maintainer.");
    case "too_many":
      return told("placeholder", "Its values have too many combinations. Tell a maintainer.");
    case "touched":
      return told("collision", `It touches ${other}.`);
    case "overpainted":
      return told("collision", `It is partly covered by ${other}.`);
    case "offscreen":
      return told(
        "offscreen",
        text ? "Its box runs off the screen." : "Something is drawn off the screen.",
      );
    case "range": {
      const { name } = messages[defined(text).key].values[probeError.detail];
      return told("placeholder", `The app gives {${name}} an undeclared value. Tell a maintainer.`);
    }
    case "undeclared":
      return told("placeholder", "The app draws an undeclared number. Tell a maintainer.");
    case "language":
      return told("language", "The app draws it in another language. Tell a maintainer.");
    case "not_drawn":
      return told("undrawn", "It cannot be measured: with other values, its box is not drawn.");
    default:
      return told(
        "crash",
        `The app fails to draw this screen${probeError.cause ? `: ${probeError.cause}` : ""}.`,
      );
  }
}

/**
 * `least` is the text in the box with the least height to spare, unless every box scrolls.
 * @param {DrawnText} text
 * @param {Measure | undefined} least
 * @param {Pitches} pitches
 */
export function spareRoom(text, least, pitches) {
  if (!least) return `Fits: ${count(text.lines, "line")}, and it scrolls, so any length will do.`;
  const lowest = least.text;
  const [width, lines] = [text.w - text.needW, linesOfRoom(lowest, pitches(least)) - lowest.lines];
  if (lines > 0) return `Fits, with ${count(lines, "line")} to spare.`;
  if (lowest.lines > 1) return `Fits, with no line to spare, and ${width} px on the widest.`;
  const where = text.reachesEdge ? " before the screen’s edge" : "";
  return width
    ? `Fits, with ${width} px to spare${where}.`
    : "Fits exactly, with no pixel to spare.";
}

/**
 * How many lines the box holds. Without a pitch, all that is known is whether these fit.
 * @param {DrawnText} text
 * @param {number | null | undefined} pitch
 */
export function linesOfRoom(text, pitch) {
  if (!pitch) return text.needH > text.h ? text.lines - 1 : text.lines;
  return Math.max(0, text.lines + Math.floor((text.h - text.needH) / pitch));
}

/**
 * `names` has the characters that cannot be seen, or not by themselves.
 * @param {number} code
 * @param {Record<number, string>} names
 */
export function nameCharacter(code, names) {
  const number = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
  if (code in names) return `${number} ${names[code]}`.trim();
  return `“${String.fromCodePoint(Math.min(code, 0x10ffff))}” (${number})`;
}

/** @param {string} string */
export function plain(string) {
  return string.replaceAll("\u00ad", "");
}

/** @param {DrawnText} text @param {number | null | undefined} pitch */
function overflow(text, pitch) {
  const sentences = [];
  const room = text.scrolls ? Infinity : linesOfRoom(text, pitch);
  if (text.needW > text.w) sentences.push(`Too wide by ${text.needW - text.w} px.`);
  if (!text.scrolls && text.needH > text.h) {
    sentences.push(
      room
        ? `Too long by ${count(text.lines - room, "line")}.`
        : `Too tall by ${text.needH - text.h} px.`,
    );
  }
  if (text.needW > text.w && room > 1) {
    const longest = text.string
      .split(/[ \n\u00ad]|(?<=\p{L}-)/u)
      .reduce((a, b) => (b.length > a.length ? b : a));
    sentences.push(`Shorten “${longest}”, or put a soft hyphen where it may break.`);
  }
  return sentences.join(" ") || "A letter reaches outside the box.";
}
