// The controls that choose, open, begin, download and save a file.

import { defined, messageOf } from "../../../pages/defined.js";
import { button, byId, count, element, fill, find } from "../../../pages/dom.js";
import { tally } from "../editing/filters.js";
import { isOwn } from "../editing/open-files.js";
import { currentRoute, linkTo } from "../editing/route.js";
import { PoError } from "../po/error.js";
import { readPo } from "../po/read.js";
import { askForLanguage } from "./begin.js";
import { announce, notify } from "./notices.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { OpenFiles } from "../editing/open-files.js" */
/** @import { OpenFile, PreviewData, Project } from "../types.js" */

const MAX_FILE_BYTES = 16 * 1024 * 1024;

export class FileBar {
  #project;
  /** @type {EditSession | null} */
  #session = null;
  #isSaving = false;

  /** @param {Project} project */
  constructor(project) {
    const { data, wasmApp, server, openFiles } = project;
    this.#project = project;
    const codes = data.languages.map(({ code }) => code);
    const [language, chooser] = [
      byId("language", HTMLSelectElement),
      byId("chooser", HTMLInputElement),
    ];
    language.onchange = () => {
      location.hash = linkTo({ view: currentRoute().view, lang: language.value });
    };
    defined(byId("open").parentElement).hidden = !wasmApp;
    byId("open").onclick = () => chooser.click();
    chooser.onchange = () =>
      this.#open(chooser.files?.[0]).finally(() => {
        chooser.value = "";
      });
    byId("begin").onclick = () =>
      askForLanguage(codes, (code, rule) => goTo(openFiles.begin(code, rule)));
    byId("download").onclick = () => this.#download();
    byId("download").classList.toggle("primary", !server);
    byId("save").onclick = () => this.#save();
    addEventListener("keydown", (event) => {
      if (
        event.code !== "KeyS" ||
        !(event.ctrlKey || event.metaKey) ||
        event.altKey ||
        !this.#session?.isEditable
      )
        return;
      event.preventDefault();
      byId(server ? "save" : "download").click();
    });
  }

  /** @param {EditSession} session */
  setSession(session) {
    const { data, server, openFiles } = this.#project;
    const { file } = session.translation;
    this.#session = session;
    fill(
      byId("language", HTMLSelectElement),
      openFiles.files.map((each) => element("option", { value: each.id }, labelOf(each, data))),
    ).value = file.id;
    byId("download").hidden = !session.isEditable;
    byId("save").hidden = !(server && session.isEditable);
    notify(
      "own",
      "plain",
      isOwn(file) && [
        `You ${file.origin === "begun" ? "began" : "opened"} ${file.name} in this browser, and it is kept only here until you ${server ? "save" : "download"} it. `,
        button("Remove it", () => this.#remove(session.translation.file), { class: "small" }),
      ],
    );
    session.on("edit", () => this.#showUnsaved());
    this.#showUnsaved();
  }

  #showUnsaved() {
    const { editedKeys, file } = defined(this.#session).translation;
    byId("save").textContent = editedKeys.length ? `Save ${editedKeys.length}` : "Save";
    byId("save", HTMLButtonElement).disabled = !editedKeys.length && !isOwn(file);
  }

  /** @param {File | undefined} chosen */
  async #open(chosen) {
    if (!chosen) return;
    try {
      if (chosen.size > MAX_FILE_BYTES) throw new PoError("it is too large to be a PO file");
      goTo(this.#project.openFiles.open(chosen.name, new Uint8Array(await chosen.arrayBuffer())));
      announce(`Opened ${chosen.name}.`);
    } catch (error) {
      if (!(error instanceof PoError || error instanceof DOMException)) throw error;
      announce(`${chosen.name} cannot be opened: ${error.message}`, "bad");
    }
  }

  /** @param {OpenFile} file */
  #remove(file) {
    if (!confirm(`Remove ${file.name} and your edits to it from this browser?`)) return;
    const { openFiles } = this.#project;
    openFiles.remove(file);
    goTo(openFiles.find(file.code) ?? openFiles.files[0]);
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
    const replaces = isOwn(file) && file.base;
    if (
      this.#isSaving ||
      (replaces && !confirm(`Replace the project’s ${file.code}.po with ${file.name}?`))
    )
      return;
    const [bytes, summary] = [session.translation.bytes(), this.#summary(`Saved ${file.code}.po`)];
    this.#isSaving = true;
    try {
      const base = await defined(server).save(file, bytes);
      if (isOwn(file)) return adopt(openFiles, file);
      session.revise((translation) =>
        translation.replaceFile(Object.assign(file, { base, po: readPo(bytes) })),
      );
      announce(...summary);
    } catch (error) {
      announce(`Not saved: ${messageOf(error)}. Your edits are kept in this browser.`, "bad");
    } finally {
      this.#isSaving = false;
    }
  }

  /** @param {string} done @returns {[text: string, tone?: string]} */
  #summary(done) {
    const session = defined(this.#session);
    const { edited, problem } = tally(session);
    const isConverted = edited > 0 && session.translation.file.po?.encoding !== "utf-8";
    const said = `${done}, with ${count(edited, "edited string")}${isConverted ? ", in UTF-8" : ""}.`;
    return problem ? [`${said} It still has ${count(problem, "problem")}.`, "warn"] : [said];
  }
}

/** @param {OpenFile} file */
function goTo(file) {
  location.hash = linkTo({ lang: file.id });
}

/**
 * The file is now the project's own, which the next build of the page will have.
 * @param {OpenFiles} openFiles
 * @param {OpenFile} file
 */
function adopt(openFiles, file) {
  openFiles.remove(file);
  announce(`Saved ${file.code}.po. Building the page with it…`);
  find(document, "main").inert = true;
  history.replaceState(null, "", linkTo({ lang: file.code }));
  location.reload();
}

/** @param {OpenFile} file @param {PreviewData} data */
function labelOf({ code, name, origin, id }, { hasTables }) {
  const number = Number(id.split(".")[1]) > 1 ? ` (${id.split(".")[1]})` : "";
  const whence = {
    source: hasTables ? ", the source" : "",
    opened: `, from ${name}`,
    begun: ", new",
    built: "",
  }[origin];
  try {
    const language = new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(
      code.replace("_", "-"),
    );
    return `${language ?? code}${whence}${number}`;
  } catch {
    return `${code}${whence}${number}`;
  }
}
