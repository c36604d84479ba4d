// The controls that choose, open and begin a file, and set its language and plural rule.

import { defined } from "../../../pages/defined.js";
import { byId, element, fill } from "../../../pages/dom.js";
import { isOwn, slotOf } from "../editing/open-files.js";
import { currentRoute, goTo, linkTo } from "../editing/route.js";
import { Translation } from "../editing/translation.js";
import { formatOf, isPo } from "../formats/format.js";
import { FileError } from "../po/error.js";
import { cldrRule, languageName } from "../po/language.js";
import { pluralRule } from "../po/msgfmt.js";
import { pluralForms } from "../po/plural.js";
import { LanguageDialog } from "./language-dialog.js";
import { announce } from "./notices.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { OpenFile, PreviewData, Project } from "../types.js" */

const MAX_FILE_BYTES = 16 * 1024 * 1024;

export class FileBar {
  #project;
  #dialog;
  /** @type {EditSession | null} */
  #session = null;
  #listed = "";

  /** @param {Project} project */
  constructor(project) {
    this.#project = project;
    this.#dialog = new LanguageDialog(project.data);
    const [language, chooser] = [
      byId("language", HTMLSelectElement),
      byId("chooser", HTMLInputElement),
    ];
    language.onchange = () => {
      location.hash = linkTo({ view: currentRoute().view, lang: language.value });
    };
    defined(byId("open").parentElement).hidden = !project.data.format;
    chooser.accept = formatOf(project.data).extensions.join(",");
    byId("drop-hint").textContent = `Drop a ${formatOf(project.data).name} file to open it`;
    byId("open").onclick = () => chooser.click();
    chooser.onchange = () => {
      const chosen = [...(chooser.files ?? [])];
      chooser.value = "";
      this.#openAll(chosen);
    };
    byId("begin").onclick = () => this.begin();
    byId("settings").onclick = () => this.askForSettings();
    acceptDrops((files) => this.#openAll(files));
  }

  /** @param {EditSession} session */
  show(session) {
    const { data, openFiles } = this.#project;
    const { file } = session.translation;
    this.#session = session;
    const files = [...new Set([...openFiles.files, file])];
    const labels = labelsOf(files, data);
    // Filling the list again would close it under the pointer.
    const listed = JSON.stringify([labels, files.map(({ id }) => id)]);
    const list = byId("language", HTMLSelectElement);
    if (listed !== this.#listed)
      fill(
        list,
        files.map(({ id }, at) => element("option", { value: id }, labels[at])),
      );
    [this.#listed, list.value] = [listed, file.id];
    byId("settings").hidden = !(session.isEditable && session.hasPlurals);
  }

  /**
   * Gives the language's file, which is the one that is there already if there is one.
   * @param {string} [suggested]
   * @param {string} [part] Where a language has several files, it is that which is being shown.
   */
  async begin(suggested, part = this.#session?.translation.file.part) {
    const { data, openFiles } = this.#project;
    const answer = await this.#dialog.ask({
      title: "Begin a new language",
      action: "Begin",
      code: suggested,
    });
    if (!answer) return null;
    const code = openFiles.spelled(answer.code);
    const slot = { code, part: part ?? data.templates[0]?.part };
    const existing = openFiles.files.find(
      (file) => slotOf(file) === slotOf(slot) && file.origin !== "opened",
    );
    const file = existing ?? openFiles.begin(slot, pluralForms(answer.rule));
    if (existing) announce(`There is a ${file.name} already. Here it is.`, "warn");
    goTo(file);
    return file;
  }

  async askForSettings() {
    const { openFiles } = this.#project;
    const { file, rule } = defined(this.#session).translation;
    const answer = await this.#dialog.ask({
      title: !isPo(file.parsed)
        ? "Language"
        : isOwn(file)
          ? "Language and plural rule"
          : "Plural rule",
      action: "Apply",
      code: file.code,
      isCodeFixed: !isOwn(file),
      rule,
    });
    if (!answer) return;
    if (isPo(file.parsed))
      defined(this.#session).revise((translation) => translation.setRule(answer.rule));
    const code = openFiles.spelled(answer.code);
    if (code !== file.code) openFiles.setLanguage(file, code);
  }

  /** @param {File[]} files */
  async #openAll(files) {
    for (const chosen of files) {
      try {
        await this.#open(chosen);
      } catch (error) {
        if (!(error instanceof FileError || error instanceof DOMException)) throw error;
        announce(`${chosen.name} cannot be opened: ${error.message}`, "bad");
        return;
      }
    }
  }

  /** @param {File} chosen */
  async #open(chosen) {
    const [{ name }, { data, openFiles }] = [chosen, this.#project];
    if (!data.format) throw new FileError("this page cannot edit");
    if (chosen.size > MAX_FILE_BYTES)
      throw new FileError(`it is too large to be a ${formatOf(data).name} file`);
    if (/\.mo$/i.test(name)) throw new FileError("it is compiled; open the .po file instead");
    const parsed = openFiles.read(new Uint8Array(await chosen.arrayBuffer()));
    const named = openFiles.languageOf(name, parsed);
    const rule = isPo(parsed) ? pluralRule(parsed) : null;
    const lacksRule =
      named && defined(this.#session).hasPlurals && !(rule || cldrRule(named, data.cldr));
    const note = named ? "It has no plural rule." : "It does not say which language it is in.";
    const question = { title: `Open ${name}`, action: "Open", note, code: named ?? "", rule };
    const answer =
      named && !lacksRule ? { code: named, rule: null } : await this.#dialog.ask(question);
    if (!answer) return;
    const file = openFiles.open(name, parsed, openFiles.spelled(answer.code));
    if (answer.rule && isPo(parsed)) new Translation(file, this.#project).setRule(answer.rule);
    goTo(file);
    announce(`Opened ${name}, as ${languageName(file.code) ?? file.code}.`);
  }
}

/**
 * A browser would leave the page to show the file. Text can still be dragged into a field.
 * @param {(files: File[]) => void} onDrop
 */
function acceptDrops(onDrop) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("drop-hint").hidden = type !== "dragover";
      if (type === "drop") onDrop([...event.dataTransfer.files]);
    });
}

/** @param {OpenFile[]} files @param {PreviewData} data */
function labelsOf(files, { format }) {
  const labels = files.map(({ code, part, name, origin }) => {
    const whence = {
      source: format ? ", the source" : "",
      opened: `, from ${name}`,
      begun: ", new",
      built: "",
    };
    return `${languageName(code) ?? code}${part ? ` (${part})` : ""}${whence[origin]}`;
  });
  return labels.map((label, at) => {
    const earlier = labels.slice(0, at).filter((other) => other === label).length;
    return earlier ? `${label} (${earlier + 1})` : label;
  });
}
