// A verdict in words and as bars.

import { element } from "../../../pages/dom.js";
import { wordsIn } from "../fit/survey.js";
import { isWarning } from "../fit/verdicts.js";
import { linesOfRoom, nameCharacter, plain, spareRoom } from "../fit/wording.js";
import { measured } from "./screen.js";

const SIGNS = { good: "✓", warn: "!", bad: "✕" };

// `linkOf(key)` gives a link to another row.
export function verdictParts(key, verdict, { data, translation }, linkOf) {
  const { problems, tightest, outer, pitches } = verdict;
  const isEnglish = Boolean(translation.faultOf(key));
  const measure = isEnglish ? null : (tightest ?? outer);
  const through = (other) => other !== undefined && other !== key && ["As part of ", linkOf(other), ": "];
  const said = problems.map((problem) =>
    line(isWarning(problem) ? "warn" : "bad", through(problem.through), problem.message,
      problem === translation.faultOf(key) && " The English is drawn instead."));
  const room = !problems.length && measure && spareRoom(measure.text, pitches.get(measure.text.face));
  const worst = problems.find((problem) => problem.measure?.text)?.measure ?? measure;
  return [
    said,
    room && line("good", through(measure.text.key), room),
    measure && bars(worst.text, pitches.get(worst.text.face)),
    measure && worstCase(worst.text, data.messages),
    remarks(translation.formsOf(key), data.names).map((remark) => element("p.quiet", {}, remark)),
  ];
}

function line(tone, ...words) {
  return element(`p.said.${tone}`, {}, element("b", { "aria-hidden": "true" }, SIGNS[tone]), element("span", {}, words));
}

function bars(text, pitch) {
  const lines = text.scrolls ? null : linesOfRoom(text, pitch);
  const hasLines = lines !== null && (lines > 1 || text.lines > 1);
  return element("div.bars", {}, bar("Width", text.needW, text.w, " px"), hasLines && bar("Lines", text.lines, lines, ""));
}

function bar(name, need, room, unit) {
  const words = `${need} of ${room}${unit}`;
  const meter = element("div.meter", {
    role: "meter", "aria-label": name, "aria-valuemax": Math.max(need, room), "aria-valuenow": need, "aria-valuetext": words,
  }, element("i.used"), element("i.over"));
  const whole = Math.max(need, room, 1);
  measured(meter, { used: Math.min(need, room) / whole, over: Math.max(0, need - room) / whole });
  return [element("span", {}, name), meter, element("span", {}, words)];
}

function worstCase(text, messages) {
  if (!messages[text.key].values.length) return null;
  const what = wordsIn(text, messages).length ? "Worst case" : "Widest number";
  return element("p.quiet.worst", {}, `${what}: `, element("q", {}, plain(text.string)));
}

function remarks(forms, names) {
  const codes = new Set([...forms.join("")].map((character) => character.codePointAt(0)));
  const unseen = [...codes].filter((code) => code in names && code !== 0x20 && code !== 0x0a);
  return [
    unseen.length > 0 && `Invisible, and marked above: ${unseen.map((code) => nameCharacter(code, names)).join(", ")}.`,
    forms.some((form) => /^ | $| {2}/m.test(form) && form.trim()) && "It has a space at one end, or two in a row.",
    forms.some((form) => /^\n|\n$/.test(form)) && "It begins or ends with an empty line, which gettext’s tools refuse.",
  ].filter(Boolean);
}
