// A verdict in words and as bars.

import { element } from "../../../pages/dom.js";
import { wordsIn } from "../fit/measures.js";
import { isWarning } from "../fit/verdicts.js";
import { linesOfRoom, nameCharacter, plain, spareRoom } from "../fit/wording.js";
import { setCssNumbers } from "./screen.js";

const SIGNS = { good: "✓", warn: "!", bad: "✕" };

// `linkOf(key)` gives a link to another row.
export function verdictParts(key, verdict, { data, translation }, linkOf) {
  const { problems, tightest, outer, lowest, pitches } = verdict;
  const ofEntry = translation.problemOf(key);
  const [first, ...further] = problems.filter(({ through }) => through !== undefined);
  const others = [...new Set(further.map(({ through }) => through))].filter(
    (other) => other !== first.through,
  );
  const overflow = problems.find(
    ({ kind, measure }) => kind === "overflow" && measure?.text,
  )?.measure;
  const measure = ofEntry ? null : (overflow ?? tightest ?? outer);
  const telling = problems.find((problem) => problem.measure?.text)?.measure ?? measure;
  return [
    problems
      .filter(({ through }) => through === undefined)
      .map((problem) =>
        line(
          isWarning(problem) ? "warn" : "bad",
          problem.message,
          problem === ofEntry && ofEntry.kind !== "malformed" && " The English is drawn instead.",
        ),
      ),
    first && line("bad", "As part of ", linkOf(first.through), ": ", first.message),
    others.length > 0 &&
      element(
        "p.quiet",
        {},
        "Also in ",
        others.map((other, at) => [at > 0 && ", ", linkOf(other)]),
      ),
    !problems.length && measure && line("good", spareRoom(measure.text, lowest?.text, pitches)),
    translation.letteringOf(key).warnings.map((warning) => line("warn", warning)),
    measure && bars(measure, (overflow ?? lowest)?.text, pitches),
    measure &&
      worstCase(telling.text, data.messages, telling.text.key !== key && linkOf(telling.text.key)),
    remarks(translation.formsOf(key), data.names).map((remark) => element("p.quiet", {}, remark)),
  ];
}

function line(tone, ...words) {
  return element(
    `p.said.${tone}`,
    {},
    element("b", { "aria-hidden": "true" }, SIGNS[tone]),
    element("span", {}, words),
  );
}

function bars({ text, unbroken }, lowest, pitches) {
  if (unbroken > text.w) return element("div.bars", {}, bar("Width", unbroken, text.w, " px"));
  const room = lowest && !lowest.scrolls && linesOfRoom(lowest, pitches.get(lowest.face));
  const hasLines = Boolean(room) && (room > 1 || lowest.lines > 1);
  return element(
    "div.bars",
    {},
    bar("Width", text.needW, text.w, " px"),
    hasLines && bar("Lines", lowest.lines, room, ""),
  );
}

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

function worstCase(text, messages, link) {
  if (!messages[text.key].values.length) return null;
  const what = wordsIn(text, messages).length ? "Worst case" : "Widest number";
  return element(
    "p.quiet.worst",
    {},
    `${what}: `,
    element("q", {}, plain(text.string)),
    link && [" in ", link],
  );
}

function remarks(forms, names) {
  const codes = new Set([...forms.join("")].map((character) => character.codePointAt(0)));
  const unseen = [...codes].filter((code) => code in names && code !== 0x20 && code !== 0x0a);
  return [
    unseen.length > 0 &&
      `Invisible, and marked above: ${unseen.map((code) => nameCharacter(code, names)).join(", ")}.`,
    forms.some((form) => /^ | $| {2}/m.test(form) && form.trim()) &&
      "It has a space at one end, or two in a row.",
    forms.some((form) => /^\n|\n$/.test(form)) &&
      "It begins or ends with an empty line, which gettext’s tools refuse.",
  ].filter(Boolean);
}
