// A verdict in words and as bars.

import { defined } from "../../../pages/defined.js";
import { element } from "../../../pages/dom.js";
import { hasText, wordsIn } from "../fit/measures.js";
import { isWarning } from "../fit/verdicts.js";
import { linesOfRoom, nameCharacter, plain, spareRoom } from "../fit/wording.js";
import { placeholdersIn } from "../formats/faults.js";
import { setCssNumbers } from "./screen.js";

/** @import { Content } from "../../../pages/types.js" */
/** @import { DrawnText } from "../draw/log.js" */
/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Measure, Message, Pitches, PreviewData, Problem, Verdict } from "../types.js" */

const TWINS_NAMED = 3;
const SIGNS = { good: "✓", warn: "!", bad: "✕" };

/**
 * `linkOf(key)` gives a link to another row.
 * @param {number} key
 * @param {Verdict} verdict
 * @param {EditSession} session
 * @param {(key: number) => HTMLElement} linkOf
 * @returns {Content}
 */
export function verdictParts(key, verdict, { data, translation }, linkOf) {
  const { problems, tightest, outer, lowest, pitches, twins } = verdict;
  const ofEntry = translation.problemOf(key);
  const isReplaced = data.hasTables && ofEntry?.kind !== "malformed";
  const [first, ...further] = problems.flatMap(({ through, message }) =>
    through === undefined ? [] : { through, message },
  );
  const others = [...new Set(further.map(({ through }) => through))].filter(
    (other) => other !== first.through,
  );
  const overflow = problems
    .filter(({ kind }) => kind === "overflow")
    .map(({ measure }) => measure)
    .find(hasText);
  const measure = ofEntry ? null : (overflow ?? tightest ?? outer);
  const telling = problems.map((problem) => problem.measure).find(hasText) ?? measure;
  return [
    problems
      .filter(({ through }) => through === undefined)
      .map((problem) => [
        line(
          isWarning(problem) ? "warn" : "bad",
          inVariants(problem),
          problem.message,
          problem === ofEntry && isReplaced && " The English is drawn instead.",
        ),
        problem.details && element("pre.details", { tabindex: 0 }, problem.details),
      ]),
    first && line("bad", "As part of ", linkOf(first.through), ": ", first.message),
    others.length > 0 &&
      element(
        "p.quiet",
        {},
        "Also in ",
        others.map((other, at) => [at > 0 && ", ", linkOf(other)]),
      ),
    !problems.length && measure && line("good", spareRoom(measure.text, lowest, pitches)),
    translation.letteringOf(key).warnings.map((warning) => line("warn", warning)),
    measure && bars(measure, overflow ?? lowest, pitches),
    measure &&
      telling &&
      worstCase(telling.text, data.messages, telling.text.key !== key && linkOf(telling.text.key)),
    twins.length > 0 &&
      element(
        "p.quiet",
        {},
        "It has the same words as ",
        twins.slice(0, TWINS_NAMED).map((twin, at) => [at > 0 && ", ", linkOf(twin)]),
        twins.length > TWINS_NAMED && " and others",
        ", so it is measured wherever any of them is drawn.",
      ),
    remarks(translation.formsOf(key), data.messages[key], data).map((remark) =>
      element("p.quiet", {}, remark),
    ),
  ];
}

/** @param {Problem} problem */
function inVariants({ variants, measure }) {
  const names = (variants ?? [measure?.frame.variant.name]).filter(Boolean);
  return names.length > 0 && `In ${names.join(" and ")}: `;
}

/** @param {keyof typeof SIGNS} tone @param {...Content} words */
function line(tone, ...words) {
  return element(
    `p.said.${tone}`,
    {},
    element("b", { "aria-hidden": "true" }, SIGNS[tone]),
    element("span", {}, words),
  );
}

/** @param {Measure} measure @param {Measure | undefined} least @param {Pitches} pitches */
function bars({ text, unbroken }, least, pitches) {
  const lowest = least?.text;
  if (unbroken && unbroken > text.w)
    return element("div.bars", {}, bar("Width", unbroken, text.w, " px"));
  const room = least && !least.text.scrolls ? linesOfRoom(least.text, pitches(least)) : 0;
  const hasLines = lowest && room > 0 && (room > 1 || lowest.lines > 1);
  return element(
    "div.bars",
    {},
    bar("Width", text.needW, text.w, " px"),
    hasLines && bar("Lines", lowest.lines, room, ""),
  );
}

/**
 * @param {string} name
 * @param {number} need
 * @param {number} room
 * @param {string} unit
 */
function bar(name, need, room, unit) {
  const words = `${need} of ${room}${unit}`;
  const meter = element(
    "div.meter",
    {
      role: "meter",
      "aria-label": name,
      "aria-valuemax": Math.max(need, room),
      "aria-valuenow": need,
      "aria-valuetext": words,
    },
    element("i.used"),
    element("i.over"),
  );
  const whole = Math.max(need, room, 1);
  setCssNumbers(meter, {
    used: Math.min(need, room) / whole,
    over: Math.max(0, need - room) / whole,
  });
  return [element("span", {}, name), meter, element("span", {}, words)];
}

/** @param {DrawnText} text @param {Message[]} messages @param {HTMLElement | false} link */
function worstCase(text, messages, link) {
  const { values, source, entry } = messages[text.key];
  if (!(entry ? source.flatMap(placeholdersIn) : values).length) return null;
  const searched = wordsIn(text, messages).length ? "Worst case" : "Widest number";
  const what = entry ? "Only the values on these screens are measured, such as" : searched;
  return element(
    "p.quiet.worst",
    {},
    `${what}: `,
    element("q", {}, plain(text.string)),
    link && [" in ", link],
  );
}

/** @param {string[]} forms @param {Message} message @param {PreviewData} data */
function remarks(forms, { source, entry }, { names, hasTables }) {
  /** @param {string} form */
  const hasOddSpace = (form) => /^ | $| {2}/m.test(form) && form.trim();
  const codes = new Set([...forms.join("")].map((character) => defined(character.codePointAt(0))));
  const unseen = [...codes].filter((code) => code in names && code !== 0x20 && code !== 0x0a);
  return [
    unseen.length > 0 &&
      `Invisible, and marked above: ${unseen.map((code) => nameCharacter(code, names)).join(", ")}.`,
    forms.some(hasOddSpace) &&
      !(entry && source.some(hasOddSpace)) &&
      "It has a space at one end, or two in a row.",
    hasTables &&
      forms.some((form) => /^\n|\n$/.test(form)) &&
      "It begins or ends with an empty line, which gettext’s tools refuse.",
  ].filter(Boolean);
}
