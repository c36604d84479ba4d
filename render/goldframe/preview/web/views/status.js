// How the translation stands as a whole: its progress, and what belongs to no one string.

import { button, byId, count, element, fill } from "../../../pages/dom.js";
import { tally } from "../work/filters.js";
import { linkTo } from "../work/route.js";
import { notify } from "./notices.js";
import { measured } from "./screen.js";

export function watchDesk(desk, { data, shelf }) {
  const { file } = desk.translation;
  const [why, details] = data.whyNotLive?.split(/:\n(.*)/s) ?? [];
  notify(
    "gallery",
    "plain",
    why && [`Editing and play are absent: ${why}.`, details && folded("Details", [details])],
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
  notify(
    "outrun",
    "warn",
    shelf.isOutrun(file) &&
      `The project’s ${file.code}.po has changed since you ${file.origin === "begun" ? "began" : "opened"} this file. Those changes are not in it.`,
  );
  const refresh = () => {
    showProgress(desk);
    showLooseEnds(desk);
  };
  desk.on("judged", refresh);
  refresh();
}

function showProgress(desk) {
  const { all, fits, problem } = tally(desk);
  measured(byId("share-fits"), { share: fits / (all || 1) });
  measured(byId("share-problem"), { share: problem / (all || 1) });
  const problems = element(
    "a",
    { href: linkTo({ lang: desk.translation.file.id, filter: "problem" }) },
    count(problem, "problem"),
  );
  fill(
    byId("progress"),
    `${fits} of ${all} ${desk.translation.isSource ? "fit" : "done"}`,
    problem > 0 && [" · ", problems],
  );
}

function showLooseEnds(desk) {
  const { data, translation, strays } = desk;
  const lang = translation.file.id;
  const conflicts = data.messages.filter((_, key) => translation.conflictOf(key));
  notify(
    "conflicts",
    "warn",
    conflicts.length > 0 && [
      `The project has changed under ${conflicts.length} of your edits. Choose which to keep: `,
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
        button("Discard", () => desk.revise(() => translation.discard(name)), { class: "small" }),
      ),
    ),
  );
  notify(
    "strays",
    "bad",
    strays.length > 0 &&
      folded(
        `${count(strays.length, "problem")} with numbers or pictures`,
        strays.map(
          ({ measure, message }) =>
            `${measure.frame.name}${measure.text ? `, “${measure.text.string}”` : ""}: ${message}`,
        ),
      ),
  );
}

function folded(summary, lines) {
  return element(
    "details",
    {},
    element("summary", {}, summary),
    element("pre", {}, lines.join("\n")),
  );
}
