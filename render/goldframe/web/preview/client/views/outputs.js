// The buttons that download and save a file.

import { defined, messageOf } from "../../../pages/defined.js";
import { byId, count, element } from "../../../pages/dom.js";
import { Entries } from "../editing/entries.js";
import { FILTERS, tally } from "../editing/filters.js";
import { isOwn } from "../editing/open-files.js";
import { areSame } from "../editing/work.js";
import { formatOf } from "../formats/format.js";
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
    byId("save").onclick = () => this.#save();
    addEventListener("keydown", (event) => {
      const isSave = event.code === "KeyS" && (event.ctrlKey || event.metaKey) && !event.altKey;
      if (!(isSave && this.#session?.isEditable)) return;
      event.preventDefault();
      byId(byId("save").hidden ? "download" : "save").click();
    });
  }

  /** @param {EditSession} session */
  setSession(session) {
    this.#session = session;
    byId("download").hidden = !session.isEditable;
    const { server, openFiles } = this.#project;
    const canSave = Boolean(server) && openFiles.hasPlaceFor(session.translation.file);
    byId("save").hidden = !(canSave && session.isEditable);
    byId("download").classList.toggle("primary", !canSave);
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
    const name = this.#project.openFiles.nameOf(translation.file);
    const type =
      this.#project.data.format === "json" ? "application/json" : "text/x-gettext-translation";
    const href = URL.createObjectURL(new Blob([translation.bytes()], { type }));
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    announce(...this.#summary(`Downloaded ${name}`));
  }

  async #save() {
    const { server, openFiles } = this.#project;
    const session = defined(this.#session);
    const { file } = session.translation;
    const [theirs, name] = [openFiles.projectFile(file), openFiles.nameOf(file)];
    if (this.#isSaving) return;
    if (openFiles.isOutdated(file)) {
      this.#refuse(`the project’s ${name} has changes that this file lacks`);
      return;
    }
    if (theirs && isOwn(file) && !confirm(this.#replacement(theirs))) return;
    const [bytes, summary] = [session.translation.bytes(), this.#summary(`Saved ${name}`)];
    const target = { code: file.code, part: file.part, file: name };
    this.#isSaving = true;
    try {
      await defined(server).save(target, theirs?.base ?? "", bytes, !theirs);
      const { parsed } = defined(openFiles.projectFile(file));
      session.revise((translation) => translation.settle(defined(parsed)));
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
    const old = new Entries(theirs.parsed, data);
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
    const { data, translation, keys } = session;
    const isConverted =
      translation.hasChanges &&
      translation.file.parsed?.encoding !== "utf-8" &&
      formatOf(data).read(translation.bytes()).encoding === "utf-8";
    const unmeasured = keys.filter(
      (key) => !data.app && translation.isEdited(key) && FILTERS.unmeasured(session, key),
    ).length;
    const said = `${done}, with ${count(edited, "edited string")}${isConverted ? ", in UTF-8" : ""}.`;
    const left = [
      problem > 0 && count(problem, "problem"),
      untranslated > 0 && count(untranslated, "untranslated string"),
      unmeasured > 0 && `${count(unmeasured, "edit")} not fully measured`,
    ].filter(Boolean);
    return left.length ? [`${said} It still has ${left.join(" and ")}.`, "warn"] : [said];
  }
}
