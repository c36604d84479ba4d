// How the translation stands as a whole: its progress, and what belongs to no one string.

import { defined } from "../../../pages/defined.js";
import { button, byId, count, element, fill } from "../../../pages/dom.js";
import { tally } from "../editing/filters.js";
import { linkTo } from "../editing/route.js";
import { notify } from "./notices.js";
import { setCssNumbers } from "./screen.js";

/** @import { EditSession } from "../editing/edit-session.js" */

/** @type {Record<string, string>} */
const CHECKS = {
  overflow: "texts that are too long",
  glyph: "missing letters",
  collision: "texts that touch",
  offscreen: "drawing off the screen",
  invisible: "invisible texts",
  untranslated: "words left in the code",
  undrawn: "unused strings",
  placeholder: "placeholders’ values",
};

/** @param {EditSession} session */
export function watchSession(session) {
  const { data } = session;
  notify("gallery", "plain", limitsOf(session));
  notify(
    "not-checked",
    "plain",
    !data.app &&
      data.notChecked.length > 0 &&
      folded(
        `Not checked in this app: ${[...new Set(data.notChecked.map(([kind]) => CHECKS[kind] ?? kind))].join(", ")}`,
        data.notChecked.map(([kind, reason]) => `${kind}: ${reason}`),
      ),
  );
  notify(
    "findings",
    "warn",
    data.findings.length > 0 &&
      folded(
        `The build had ${count(data.findings.length, "finding")} for a maintainer`,
        data.findings,
      ),
  );
  const refresh = () => {
    showProgress(session);
    showNotices(session);
  };
  session.on("checked", refresh);
  refresh();
}

/** @param {EditSession} session */
function limitsOf({ data, isEditable, trials }) {
  const [why, details] = data.whyNotLive?.split(/:\n(.*)/s) ?? [];
  if (!data.format) return "Editing and play are absent: the app has no files of strings.";
  if (!why || !isEditable) return null;
  const cause = [`${why[0].toUpperCase()}${why.slice(1)}.`, details ?? ""];
  // Only an app with goldframe's tables could be expected to run in the page.
  if (trials)
    return data.hasTables && folded("The server draws your edits, since the page cannot", cause);
  if (data.whyNotRedrawn)
    return `You can edit here, but your edits are not redrawn or measured: ${data.whyNotRedrawn}.`;
  return [
    "You can edit here and download the file, but this page does not redraw or measure your edits. ",
    element("code", {}, "goldframe preview --serve"),
    " does.",
    folded("Why", cause),
  ];
}

/** @param {EditSession} session */
function showProgress(session) {
  const { all, fits, problem, unmeasured } = tally(session);
  setCssNumbers(byId("share-fits"), { share: fits / (all || 1) });
  setCssNumbers(byId("share-problem"), { share: problem / (all || 1) });
  const problems = element(
    "a",
    { href: linkTo({ lang: session.translation.file.id, filter: "problem" }) },
    count(problem, "problem"),
  );
  fill(
    byId("progress"),
    `${fits} of ${all} ${session.translation.isSource ? "fit" : "done"}`,
    problem > 0 && [" · ", problems],
    session.trials?.isBusy
      ? " · checking…"
      : !session.data.app && unmeasured > 0 && ` · ${unmeasured} not measured`,
  );
}

/** @param {EditSession} session */
function showNotices(session) {
  const { data, translation, unattributed } = session;
  const lang = translation.file.id;
  /** @param {string} name @param {string[]} forms */
  const discard = (name, forms) =>
    session.revise(() => {
      translation.discard(name);
      translation.discardAside(name, forms);
    });
  const conflicts = data.messages.filter((_, key) => translation.conflictOf(key));
  notify(
    "conflicts",
    "warn",
    conflicts.length > 0 && [
      `The file has changed under ${conflicts.length} of your edits. Choose which to keep: `,
      conflicts.map(({ key }, at) => [
        at > 0 && ", ",
        element("a.key", { href: linkTo({ lang, key }) }, key),
      ]),
    ],
  );
  notify(
    "orphans",
    "warn",
    translation.orphans.map(([name, forms]) =>
      element(
        "p",
        {},
        `The app no longer has ${name}, for which you typed `,
        element("q", {}, forms.join(" / ")),
        ". ",
        button("Discard", () => discard(name, forms), { class: "small" }),
      ),
    ),
  );
  notify(
    "unattributed",
    "bad",
    unattributed.length > 0 &&
      folded(
        `${count(unattributed.length, "problem")} with numbers or pictures`,
        unattributed.map(({ measure, message }) => {
          const { frame, text } = defined(measure);
          return `${frame.name}${text ? `, “${text.string}”` : ""}: ${message}`;
        }),
      ),
  );
}

/** @param {string} summary @param {string[]} lines */
function folded(summary, lines) {
  return element(
    "details",
    {},
    element("summary", {}, summary),
    element("pre", {}, lines.join("\n")),
  );
}
