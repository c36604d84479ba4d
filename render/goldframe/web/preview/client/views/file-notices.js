// What the translator must know of the file as a whole: where it is kept, and what the page will
// change in it.

import { defined } from "../../../pages/defined.js";
import { button, element } from "../../../pages/dom.js";
import { isOwn } from "../editing/open-files.js";
import { goTo } from "../editing/route.js";
import { cldrRule, languageName } from "../po/language.js";
import { countAlike, parsePluralForms } from "../po/plural.js";
import { notify, notifyInSight } from "./notices.js";

/** @import { Content } from "../../../pages/types.js" */
/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Project } from "../types.js" */
/** @import { FileBar } from "./files.js" */

export class FileNotices {
  #project;
  #fileBar;
  /** @type {EditSession | null} */
  #session = null;

  /** @param {Project} project @param {FileBar} fileBar */
  constructor(project, fileBar) {
    this.#project = project;
    this.#fileBar = fileBar;
  }

  /** @param {EditSession} session */
  show(session) {
    const { data, openFiles } = this.#project;
    const [{ isEditable }, { file }] = [session, session.translation];
    const isGone = openFiles.isGone(file);
    this.#session = session;
    notifyInSight("gone", "warn", isGone && this.#gone());
    notify("own", "plain", isOwn(file) && !isGone && this.#own());
    notify("placeless", "plain", isOwn(file) && !openFiles.hasPlaceFor(file) && this.#placeless());
    notify("declared", "warn", Boolean(file.declared) && this.#declared());
    notify("outdated", "warn", openFiles.isOutdated(file) && !isGone && this.#outdated());
    notify("rule", "warn", isEditable && session.hasPlurals && this.#rule());
    notify("mending", "warn", isEditable && session.translation.needsMending && this.#mending());
    notify(
      "abandoned",
      "warn",
      data.format && openFiles.abandoned.map((id) => this.#abandoned(id)),
    );
  }

  // A notice whose words stay the same keeps its buttons, so they look the file up when pressed.
  get #file() {
    return defined(this.#session).translation.file;
  }

  get #verb() {
    const { server, openFiles } = this.#project;
    return server && openFiles.hasPlaceFor(this.#file) ? "save" : "download";
  }

  get #language() {
    return languageName(this.#file.code) ?? this.#file.code;
  }

  #gone() {
    if (this.#project.openFiles.wasSaved(this.#file))
      return `${this.#file.name} was saved in another tab. What you type here is added to it.`;
    return `${this.#file.name} was removed in another tab. If you type here, it comes back.`;
  }

  #own() {
    const { name, origin } = this.#file;
    return [
      `You ${origin === "begun" ? "began" : "opened"} ${name} in this browser, as ${this.#language}. It is kept only here until you ${this.#verb} it. `,
      this.#settings("Change the language"),
      small("Remove it", () => this.#remove()),
    ];
  }

  #placeless() {
    const drawn = this.#project.server ? " Meanwhile it is drawn in another language’s place." : "";
    return `The app has no ${this.#language} yet. Send the download to a maintainer, who can add it.${drawn}`;
  }

  #declared() {
    const { name, code, declared } = this.#file;
    return `${name} is taken as ${this.#language} (${code}), though its header says ${declared}. The header is corrected when you ${this.#verb} it.`;
  }

  #outdated() {
    const [{ origin }, name] = [this.#file, this.#project.openFiles.nameOf(this.#file)];
    return [
      `The project’s ${name} has changed since you ${origin === "begun" ? "began" : "opened"} this file. Those changes are not in it. `,
      small("Move my edits to the project’s file", () => {
        const { openFiles } = this.#project;
        const [file, theirs] = [this.#file, defined(openFiles.projectFile(this.#file))];
        if (file.origin === "begun") openFiles.retire(file);
        else openFiles.moveEdits(file.id, theirs);
        goTo(theirs);
      }),
    ];
  }

  /** @returns {Content} */
  #rule() {
    const { file, rule, revision } = defined(this.#session).translation;
    if (!rule) return [`${file.name} has no plural rule. `, this.#settings("Choose a rule")];
    if (revision.isRuleSet) return null;
    if (!revision.given.rule)
      return [
        `${file.name} has no plural rule. The standard rule for ${this.#language} is added when you ${this.#verb} it. `,
        this.#settings("See the rule"),
      ];
    const standard = isOwn(file) && cldrRule(file.code, this.#project.data.cldr);
    if (!standard || countAlike(rule, parsePluralForms(standard))) return null;
    return [
      `The plural rule of ${file.name} is not the standard one for ${this.#language}. `,
      this.#settings("See the rule"),
    ];
  }

  #mending() {
    return `gettext would refuse ${this.#file.name} as it is. That is mended when you ${this.#verb} it, and no text is lost.`;
  }

  /** @param {string} id */
  #abandoned(id) {
    const { openFiles } = this.#project;
    const [written, part] = id.split(".")[0].split("~");
    const code = openFiles.spelled(written);
    const name = openFiles.nameOf({ code, part });
    const show = async () => {
      const file = openFiles.projectFile({ code, part }) ?? (await this.#fileBar.begin(code, part));
      if (!file) return;
      openFiles.moveEdits(id, file);
      goTo(file);
    };
    const discard = () =>
      confirm(`Remove your edits to ${name} from this browser?`) && openFiles.remove({ id });
    return element(
      "p",
      {},
      `This browser has edits to a ${name} that is no longer here. `,
      small("Show them", show),
      small("Discard them", discard),
    );
  }

  #remove() {
    const [file, { openFiles }] = [this.#file, this.#project];
    if (!confirm(`Remove ${file.name} and your edits to it from this browser?`)) return;
    openFiles.remove(file);
    goTo(openFiles.projectFile(file) ?? openFiles.files[0]);
  }

  /** @param {string} label */
  #settings(label) {
    return small(label, () => this.#fileBar.askForSettings());
  }
}

/** @param {string} label @param {() => unknown} act */
function small(label, act) {
  return [button(label, act, { class: "small" }), " "];
}
