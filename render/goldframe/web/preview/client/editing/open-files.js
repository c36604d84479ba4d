// The files that can be worked on: the project's, and those opened or begun in this browser.
// The latter stand beside the project's own, and are never laid over them.
//
// Event: "change", when a file has come, gone or been replaced.

import { fromBase64, toBase64 } from "../../../pages/data.js";
import { defined, messageOf } from "../../../pages/defined.js";
import { formatOf, isPo } from "../formats/format.js";
import { FileError } from "../po/error.js";
import { asInProject, languageName, languageOfFile, normalised } from "../po/language.js";
import { headerField } from "../po/read.js";
import { withLanguage } from "../po/revise.js";
import { Work } from "./work.js";

/** @import { Bytes, OpenFile, Parsed, PreviewData, ProjectFile, Slot } from "../types.js" */
/** @import { StoredFile } from "../types.js" */
/** @import { Store } from "./store.js" */

export class OpenFiles extends EventTarget {
  #format;
  #data;
  #store;
  #onUnreadable;
  /** @type {OpenFile[]} */
  #sources;
  /** @type {Map<string, OpenFile>} */
  #project = new Map(); // by slot
  /** @type {Map<string, Parsed>} */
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
    this.#format = formatOf(data);
    this.#store = store;
    this.#onUnreadable = onUnreadable;
    // Where no language has a file, each is shown as the app wrote it.
    const sources = data.format ? data.languages.slice(0, 1) : data.languages;
    this.#sources = sources.map(({ code }) => ({
      id: code,
      code,
      name: data.templates[0]?.file ?? "",
      parsed: null,
      origin: "source",
    }));
    for (const built of data.files) this.#take(built);
    for (const [slot, { parsed }] of this.#project) this.#asBuilt.set(slot, defined(parsed));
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

  /** @param {Slot} slot */
  projectFile(slot) {
    return this.#project.get(slotOf(slot));
  }

  /**
   * The file that the page's frames were built from.
   * @param {Slot} slot
   */
  asBuilt(slot) {
    return this.#asBuilt.get(slotOf(slot));
  }

  /**
   * The strings that belong in the file.
   * @param {Slot} slot
   */
  keysOf(slot) {
    const { parts, messages } = this.#data;
    const alike = Object.keys(parts).find((other) => other.split("~")[1] === slot.part);
    return parts[slotOf(slot)] ?? (alike ? parts[alike] : [...messages.keys()]);
  }

  /**
   * Of a language's files, the one that has the string of that name.
   * @param {OpenFile} file
   * @param {string | undefined} name
   */
  holderOf(file, name) {
    const key = this.#data.messages.findIndex((message) => message.key === name);
    const others = this.files.filter(
      ({ code, origin }) => code === file.code && origin === file.origin,
    );
    return [file, ...others].find((each) => this.keysOf(each).includes(key)) ?? file;
  }

  /**
   * The name that the file has in the project, or would have. A new one is named like the source's.
   * @param {Slot} slot
   */
  nameOf(slot) {
    const { format, languages, templates } = this.#data;
    const known = this.projectFile(slot)?.name;
    if (known || format !== "json") return known ?? `${slot.code}.po`;
    const { file = "" } = templates.find(({ part }) => (part ?? "") === (slot.part ?? "")) ?? {};
    const source = languages[0].code.replace(/[_-]/g, "[_-]");
    return file.replace(new RegExp(`(?<![a-z])${source}(?![a-z])`, "i"), (old) =>
      old === old.toUpperCase() ? slot.code.toUpperCase() : slot.code,
    );
  }

  /**
   * An app with files of its own has a place only for the languages that its author has given it.
   * @param {Slot} slot
   */
  hasPlaceFor(slot) {
    return this.#data.hasTables || this.#project.has(slotOf(slot));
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
    const theirs = this.projectFile(file);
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
    for (const [id, slot] of this.#store.within("saved/"))
      if (this.#project.has(slot)) this.#handOver(id, slot);
  }

  /**
   * Throws FileError.
   * @param {Bytes} bytes
   */
  read(bytes) {
    const { messages, hasTables } = this.#data;
    const parsed = this.#format.read(bytes);
    const english = new Set(messages.flatMap(({ key, source }) => [key, source[0]]));
    const mayBeMoved =
      hasTables && isPo(parsed) && parsed.entries.some(({ source }) => english.has(source[0]));
    if (!(mayBeMoved || this.#format.entriesOf(parsed, messages).some(Boolean)))
      throw new FileError("it has none of this app’s strings");
    return parsed;
  }

  /**
   * As `goldframe fit --po` names it. Null if it has no language to translate into.
   * @param {string} name
   * @param {Parsed} parsed
   */
  languageOf(name, parsed) {
    const { cldr, hasTables } = this.#data;
    const bare = name.replace(/ ?\(\d+\)(?=\.\w*$)/, ""); // browsers number their downloads
    const namesakes = [...this.#project.values()].filter((file) => file.name === bare);
    if (!hasTables && namesakes.length === 1) return namesakes[0].code;
    const prefix = hasTables ? "" : this.nameOf({ code: "\0" }).match(/^(.*)\0/)?.[1];
    const rest = prefix && name.startsWith(prefix) ? name.slice(prefix.length) : name;
    const code = languageOfFile(rest, declaredIn(parsed), this.#languages, cldr);
    const isUnlikely = code && !hasTables && !this.#languages.has(code) && !languageName(code);
    return code === this.#sources[0].code || isUnlikely ? null : code;
  }

  /**
   * As the project spells it.
   * @param {string} code
   */
  spelled(code) {
    return asInProject(code, this.#languages);
  }

  /** @param {string} name @param {Parsed} parsed @param {string} code */
  open(name, parsed, code) {
    const part = this.#partOf(parsed);
    const id = this.#freeId({ code, part });
    return this.#keep(this.#named({ id, part, name, parsed, origin: "opened" }, code));
  }

  /** @param {Slot} slot @param {string} rule */
  begin({ code, part }, rule) {
    const { templates, messages } = this.#data;
    const packed = templates.find((each) => (each.part ?? "") === (part ?? ""))?.po;
    const template = packed ? this.#format.read(fromBase64(packed)) : null;
    const own = this.keysOf({ code, part }).map((key) => messages[key]);
    const inSource = own.filter(({ entry }) => entry?.isInSource !== false);
    const parsed = this.#format.begin(template, inSource, code, rule);
    const id = this.#freeId({ code, part });
    return this.#keep(this.#named({ id, part, name: "", parsed, origin: "begun" }, code));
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
    this.#store.set(`saved/${file.id}`, slotOf(file));
    this.#store.set(`file/${file.id}`, null);
    this.#handOver(file.id, slotOf(file));
    this.remove(file);
  }

  get #languages() {
    const files = [...this.#sources, ...this.#project.values()];
    return new Map(files.map(({ code, parsed }) => [code, declaredIn(parsed)]));
  }

  /** @param {string} from @param {string} to */
  #handOver(from, to) {
    new Work(this.#store, from).handTo(new Work(this.#store, to));
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** @param {ProjectFile} given */
  #take({ code, part, file: name, po, digest }) {
    const [id, parsed] = [slotOf({ code, part }), this.#unpacked(name, po)];
    if (!parsed) return;
    /** @type {OpenFile} */
    const file = { id, code, part, name, parsed, base: digest, origin: "built" };
    this.#project.set(id, Object.assign(this.#project.get(id) ?? {}, file));
  }

  /**
   * Version 0.1 stored no `declared`. It took pt_BR for a project's pt, and kept codes as typed.
   * @param {string} id
   * @param {StoredFile} stored
   * @returns {OpenFile | null}
   */
  #fromStore(id, stored) {
    const { po, ...about } = stored;
    const parsed = this.#unpacked(stored.name, po);
    const file = parsed && { ...about, id, parsed };
    if (!file || "declared" in file) return file;
    const claimed = file.origin === "opened" && this.languageOf(file.name, file.parsed);
    const code = claimed || this.spelled(file.code);
    return { ...this.#named(file, code), base: code === file.code ? file.base : "" };
  }

  /** @param {string} name @param {string} packed */
  #unpacked(name, packed) {
    try {
      return this.#format.read(fromBase64(packed));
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
    const [{ parsed, part }, languages] = [file, this.#languages];
    const header = declaredIn(parsed);
    languages.set(code, languages.get(code) ?? null);
    const isWrong =
      normalised(header) && languageOfFile("", header, languages, this.#data.cldr) !== code;
    return {
      ...file,
      code,
      name: file.origin === "begun" ? this.nameOf({ code, part }) : file.name,
      parsed: isWrong && isPo(parsed) ? withLanguage(parsed, code) : parsed,
      declared: isWrong ? header : null,
      base: this.projectFile({ code, part })?.base ?? "",
    };
  }

  /**
   * Where a language has several files, the one that has most of this file's strings.
   * @param {Parsed} parsed
   */
  #partOf(parsed) {
    const entries = this.#format.entriesOf(parsed, this.#data.messages);
    /** @param {number[]} keys */
    const shared = (keys) => keys.filter((key) => entries[key]).length;
    const [best] = Object.entries(this.#data.parts).sort((a, b) => shared(b[1]) - shared(a[1]));
    return best?.[0].split("~")[1];
  }

  /** @param {Slot} slot */
  #freeId(slot) {
    /** @param {string} id */
    const isTaken = (id) =>
      this.#store.has(`file/${id}`) ||
      this.#store.has(`saved/${id}`) ||
      this.abandoned.includes(id);
    let number = 1;
    while (isTaken(`${slotOf(slot)}.${number}`)) number++;
    return `${slotOf(slot)}.${number}`;
  }

  /** @param {OpenFile} file */
  #keep(file) {
    const { parsed, ...about } = file;
    const stored = { ...about, po: toBase64(defined(parsed).bytes) };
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

/**
 * It is the id of the project's file, and that of any other begins with it.
 * @param {Slot} slot
 */
export function slotOf({ code, part }) {
  return part ? `${code}~${part}` : code;
}

/** @param {Parsed | null} parsed */
function declaredIn(parsed) {
  return isPo(parsed) ? headerField(parsed, "Language") : null;
}
