// The files that can be worked on: the project's, and those opened or begun in this browser.
// The latter stand beside the project's own, and are never laid over them.
//
// Event: "change", when a file has come, gone or been replaced.

import { fromBase64, toBase64 } from "../../../pages/data.js";
import { defined, messageOf } from "../../../pages/defined.js";
import { PoError } from "../po/error.js";
import { asInProject, languageOfFile, normalised } from "../po/language.js";
import { pluralRule } from "../po/msgfmt.js";
import { beginPo } from "../po/patch.js";
import { headerField, readPo } from "../po/read.js";
import { withLanguage } from "../po/revise.js";
import { Work } from "./work.js";

/** @import { Bytes, OpenFile, Po, PreviewData, ProjectFile, StoredFile } from "../types.js" */
/** @import { Store } from "./store.js" */

export class OpenFiles extends EventTarget {
  #data;
  #store;
  #onUnreadable;
  /** @type {OpenFile[]} */
  #sources;
  /** @type {Map<string, OpenFile>} */
  #project = new Map(); // by code
  /** @type {Map<string, Po>} */
  #asBuilt = new Map();
  /** @type {Map<string, { file: OpenFile | null, record: string }>} */
  #own = new Map(); // by id, with the JSON that each was read from

  /**
   * `onUnreadable(name, cause)` hears of each file that has to be left out.
   * @param {PreviewData} data
   * @param {Store} store
   * @param {(name: string, cause: string) => void} onUnreadable
   */
  constructor(data, store, onUnreadable) {
    super();
    this.#data = data;
    this.#store = store;
    this.#onUnreadable = onUnreadable;
    // Without string tables no language has a file, and each is shown as the app wrote it.
    const sources = data.hasTables ? data.languages.slice(0, 1) : data.languages;
    this.#sources = sources.map(({ code, file }) => ({
      id: code,
      code,
      name: file,
      po: null,
      origin: "source",
    }));
    for (const built of data.languages.slice(sources.length)) this.#take(built);
    for (const [code, { po }] of this.#project) this.#asBuilt.set(code, defined(po));
    if (data.filesOnDisk) this.#project.clear();
    for (const file of data.filesOnDisk ?? []) this.#take(file);
    this.refresh();
  }

  get files() {
    const own = [...this.#own.values()].flatMap(({ file }) => file ?? []);
    return [...this.#project.values(), ...own, ...this.#sources];
  }

  /** The ids of the files that are gone, and have edits still. */
  get abandoned() {
    const ids = [...this.#store.within("edit/").keys()].map((name) => name.split("/")[0]);
    return [...new Set(ids)].filter((id) => !this.find(id) && !this.#store.has(`file/${id}`));
  }

  /**
   * A file that was saved leads to the project's.
   * @param {string | undefined} id
   */
  find(id) {
    const found = this.files.find((file) => file.id === id);
    return found ?? this.#project.get(this.#store.get(`saved/${id}`));
  }

  /** @param {string} code */
  projectFile(code) {
    return this.#project.get(code);
  }

  /**
   * The file that the page's frames were built from.
   * @param {string} code
   */
  asBuilt(code) {
    return this.#asBuilt.get(code);
  }

  /** @param {OpenFile} file */
  workOf(file) {
    const restore = () => {
      if (this.wasSaved(file)) return false;
      this.#keep(file);
      return true;
    };
    return new Work(this.#store, file.id, { isGone: () => this.isGone(file), restore });
  }

  /**
   * Whether another tab has removed or saved it.
   * @param {OpenFile} file
   */
  isGone(file) {
    return isOwn(file) && !this.#store.has(`file/${file.id}`);
  }

  /** @param {OpenFile} file */
  wasSaved({ id }) {
    return this.#store.has(`saved/${id}`);
  }

  /**
   * Whether the project's file for that language has changed since this one came into the page.
   * @param {OpenFile} file
   */
  isOutdated(file) {
    const theirs = this.#project.get(file.code);
    return isOwn(file) && theirs !== undefined && file.base !== theirs.base;
  }

  /** Takes in what other tabs have done. */
  refresh() {
    /** @type {Map<string, StoredFile>} */
    const kept = this.#store.within("file/");
    for (const id of this.#own.keys()) if (!kept.has(id)) this.#own.delete(id);
    for (const [id, stored] of kept) {
      const record = JSON.stringify(stored);
      if (this.#own.get(id)?.record !== record)
        this.#own.set(id, { file: this.#fromStore(id, stored), record });
    }
    // A tab may have typed on in a file that was being saved.
    for (const [id, code] of this.#store.within("saved/"))
      if (this.#project.has(code)) this.#handOver(id, code);
  }

  /**
   * Throws PoError.
   * @param {Bytes} bytes
   */
  read(bytes) {
    const po = usable(bytes);
    const known = new Set(this.#data.messages.flatMap(({ key, source }) => [key, source[0]]));
    if (!po.entries.some(({ key, source }) => known.has(key ?? "") || known.has(source[0])))
      throw new PoError("it has none of this app’s strings");
    return po;
  }

  /**
   * As `goldframe fit --po` names it. Null if it has no language to translate into.
   * @param {string} name
   * @param {Po} po
   */
  languageOf(name, po) {
    const header = headerField(po, "Language");
    const code = languageOfFile(name, header, this.#languages, this.#data.cldr);
    return code === this.#sources[0].code ? null : code;
  }

  /**
   * As the project spells it.
   * @param {string} code
   */
  spelled(code) {
    return asInProject(code, this.#languages);
  }

  /** @param {string} name @param {Po} po @param {string} code */
  open(name, po, code) {
    return this.#keep(this.#named({ id: this.#freeId(code), name, po, origin: "opened" }, code));
  }

  /** @param {string} code @param {string} rule */
  begin(code, rule) {
    const po = beginPo(readPo(fromBase64(defined(this.#data.languages[0].po))), code, rule);
    return this.#keep(this.#named({ id: this.#freeId(code), name: "", po, origin: "begun" }, code));
  }

  /** @param {OpenFile} file @param {string} code */
  setLanguage(file, code) {
    return this.#keep({ ...this.#named(file, code), declared: null });
  }

  /**
   * The file goes first, which tells other tabs to hold on to its work.
   * @param {{ id: string }} file
   */
  remove({ id }) {
    this.#store.set(`file/${id}`, null);
    this.#own.delete(id);
    new Work(this.#store, id).clear();
    this.#changed();
  }

  /** @param {string} from @param {OpenFile} to */
  moveEdits(from, to) {
    this.#handOver(from, to.id);
    this.#changed();
  }

  /**
   * This tab or another has written the project's file.
   * @param {ProjectFile} saved
   */
  takeSaved(saved) {
    this.#take(saved);
    this.#changed();
  }

  /**
   * It has become the project's file, which gets whatever was typed since.
   * @param {OpenFile} file
   */
  retire(file) {
    this.#store.set(`saved/${file.id}`, file.code);
    this.#store.set(`file/${file.id}`, null);
    this.#handOver(file.id, file.code);
    this.remove(file);
  }

  get #languages() {
    const files = [...this.#sources, ...this.#project.values()];
    return new Map(files.map(({ code, po }) => [code, po && headerField(po, "Language")]));
  }

  /** @param {string} from @param {string} to */
  #handOver(from, to) {
    new Work(this.#store, from).handTo(new Work(this.#store, to));
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {ProjectFile} given */
  #take({ code, file: name, po: packed, digest }) {
    const po = this.#unpacked(name, defined(packed));
    if (!po) return;
    /** @type {OpenFile} */
    const file = { id: code, code, name, po, base: digest, origin: "built" };
    this.#project.set(code, Object.assign(this.#project.get(code) ?? {}, file));
  }

  /**
   * Version 0.1 stored no `declared`. It took pt_BR for a project's pt, and kept codes as typed.
   * @param {string} id
   * @param {StoredFile} stored
   * @returns {OpenFile | null}
   */
  #fromStore(id, stored) {
    const po = this.#unpacked(stored.name, stored.po);
    const file = po && { ...stored, id, po };
    if (!file || "declared" in file) return file;
    const claimed = file.origin === "opened" && this.languageOf(file.name, file.po);
    const code = claimed || this.spelled(file.code);
    return { ...this.#named(file, code), base: code === file.code ? file.base : "" };
  }

  /** @param {string} name @param {string} packed */
  #unpacked(name, packed) {
    try {
      return usable(fromBase64(packed));
    } catch (error) {
      this.#onUnreadable(name, messageOf(error));
      return null;
    }
  }

  /**
   * A header that names another language is corrected, so that the download cannot be mistaken.
   * @param {Omit<OpenFile, "code">} file
   * @param {string} code
   * @returns {OpenFile}
   */
  #named(file, code) {
    const [po, languages] = [defined(file.po), this.#languages];
    const header = headerField(po, "Language");
    languages.set(code, languages.get(code) ?? null);
    const isWrong =
      normalised(header) && languageOfFile("", header, languages, this.#data.cldr) !== code;
    return {
      ...file,
      code,
      name: file.origin === "begun" ? `${code}.po` : file.name,
      po: isWrong ? withLanguage(po, code) : po,
      declared: isWrong ? header : null,
      base: this.#project.get(code)?.base ?? "",
    };
  }

  /** @param {string} code */
  #freeId(code) {
    /** @param {string} id */
    const isTaken = (id) =>
      this.#store.has(`file/${id}`) ||
      this.#store.has(`saved/${id}`) ||
      this.abandoned.includes(id);
    let number = 1;
    while (isTaken(`${code}.${number}`)) number++;
    return `${code}.${number}`;
  }

  /** @param {OpenFile} file */
  #keep(file) {
    const stored = { ...file, po: toBase64(defined(file.po).bytes) };
    this.#store.set(`file/${file.id}`, stored);
    this.#own.set(file.id, { file, record: JSON.stringify(stored) });
    this.#changed();
    return file;
  }
}

/** @param {OpenFile} file */
export function isOwn(file) {
  return ["opened", "begun"].includes(file.origin);
}

/** @param {Bytes} bytes */
function usable(bytes) {
  const po = readPo(bytes);
  pluralRule(po);
  return po;
}
