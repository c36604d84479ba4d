// The buttons that download and save a file.

import { defined, messageOf } from "../../../pages/defined.js";
import { byId, count, element } from "../../../pages/dom.js";
import { Entries } from "../editing/entries.js";
import { tally } from "../editing/filters.js";
import { isOwn } from "../editing/open-files.js";
import { areSame } from "../editing/work.js";
import { announce } from "./notices.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { OpenFile, Project } from "../types.js" */

export class Outputs {
  #project;
  /** @type {EditSession | null} */
  #session = null;
  #isSaving = false;

  /** @param {Project} project */
  constructor(project) {
    this.#project = project;
    byId("download").onclick = () => this.#download();
    byId("download").classList.toggle("primary", !project.server);
    byId("save").onclick = () => this.#save();
    addEventListener("keydown", (event) => {
      const isSave = event.code === "KeyS" && (event.ctrlKey || event.metaKey) && !event.altKey;
      if (!(isSave && this.#session?.isEditable)) return;
      event.preventDefault();
      byId(project.server ? "save" : "download").click();
    });
  }

  /** @param {EditSession} session */
  setSession(session) {
    this.#session = session;
    byId("download").hidden = !session.isEditable;
    byId("save").hidden = !(this.#project.server && session.isEditable);
    for (const type of /** @type {const} */ (["edit", "checked"]))
      session.on(type, () => this.#showUnsaved());
    this.#showUnsaved();
  }

  #showUnsaved() {
    const { editedKeys, file, hasChanges } = defined(this.#session).translation;
    byId("save").textContent = editedKeys.length ? `Save ${editedKeys.length}` : "Save";
    byId("save", HTMLButtonElement).disabled = !hasChanges && !isOwn(file);
  }

  #download() {
    const { translation } = defined(this.#session);
    const name = `${translation.file.code}.po`;
    const href = URL.createObjectURL(
      new Blob([translation.bytes()], { type: "text/x-gettext-translation" }),
    );
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    announce(...this.#summary(`Downloaded ${name}`));
  }

  async #save() {
    const { server, openFiles } = this.#project;
    const session = defined(this.#session);
    const { file } = session.translation;
    const theirs = openFiles.projectFile(file.code);
    if (this.#isSaving) return;
    if (openFiles.isOutdated(file)) {
      this.#refuse(`the project’s ${file.code}.po has changes that this file lacks`);
      return;
    }
    if (theirs && isOwn(file) && !confirm(this.#replacement(theirs))) return;
    const [bytes, summary] = [session.translation.bytes(), this.#summary(`Saved ${file.code}.po`)];
    const needsBuild =
      !theirs ||
      session.verdicts.some(({ problems }) => problems.some(({ kind }) => kind === "unchecked"));
    this.#isSaving = true;
    try {
      await defined(server).save(file.code, theirs?.base ?? "", bytes, needsBuild);
      const { po } = defined(openFiles.projectFile(file.code));
      session.revise((translation) => translation.settle(defined(po)));
      if (isOwn(file)) openFiles.retire(file);
      announce(...summary);
    } catch (error) {
      this.#refuse(messageOf(error));
    } finally {
      this.#isSaving = false;
    }
  }

  /** @param {string} cause */
  #refuse(cause) {
    announce(`Not saved: ${cause}. Your edits are still here.`, "bad");
  }

  /** @param {OpenFile} theirs */
  #replacement(theirs) {
    const { data, translation, keys } = defined(this.#session);
    const old = new Entries(theirs.po, data.messages);
    const lost = keys.filter(
      (key) =>
        old.formsOf(key).some(Boolean) && !areSame(old.formsOf(key), translation.formsOf(key)),
    );
    const question = `Replace the project’s ${theirs.name} with ${translation.file.name}?`;
    return `${question} That changes or removes ${lost.length} of the project’s translations.`;
  }

  /** @param {string} done @returns {[text: string, tone?: string]} */
  #summary(done) {
    const session = defined(this.#session);
    session.finishCheck();
    const { edited, problem, untranslated } = tally(session);
    const { hasChanges, file } = session.translation;
    const isConverted = hasChanges && file.po?.encoding !== "utf-8";
    const said = `${done}, with ${count(edited, "edited string")}${isConverted ? ", in UTF-8" : ""}.`;
    const left = [
      problem > 0 && count(problem, "problem"),
      untranslated > 0 && count(untranslated, "untranslated string"),
    ].filter(Boolean);
    return left.length ? [`${said} It still has ${left.join(" and ")}.`, "warn"] : [said];
  }
}
