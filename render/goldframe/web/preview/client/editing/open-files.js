// The files that can be worked on: the project's, and those opened or begun in this browser.
// The latter stand beside the project's own, and are never laid over them.

import { fromBase64, toBase64 } from "../../../pages/data.js";
import { defined, messageOf } from "../../../pages/defined.js";
import { PoError } from "../po/error.js";
import { pluralRule } from "../po/msgfmt.js";
import { beginPo } from "../po/patch.js";
import { headerField, readPo } from "../po/read.js";

/** @import { Bytes, OpenFile, Po, PreviewData, StoredFile } from "../types.js" */
/** @import { Store } from "./store.js" */

export const LANGUAGE_CODE = /^[A-Za-z]{2,3}([_@-][A-Za-z0-9]+)*$/;

export class OpenFiles {
  #data;
  #store;

  /**
   * `onUnreadable(name, cause)` hears of each file that has to be left out.
   * @param {PreviewData} data
   * @param {Store} store
   * @param {(name: string, cause: string) => void} onUnreadable
   */
  constructor(data, store, onUnreadable) {
    this.#data = data;
    this.#store = store;
    // Without string tables no language has a file, and each is shown as the app wrote it.
    const sources = data.hasTables ? data.languages.slice(0, 1) : data.languages;
    const others = data.languages.slice(sources.length);
    /** @type {[id: string, file: StoredFile][]} */
    const built = others.map(({ code, file, po, digest }) => [
      code,
      { code, name: file, po: defined(po), base: digest, origin: "built" },
    ]);
    /** @type {Map<string, StoredFile>} */
    const kept = store.within("file/");
    /** @type {OpenFile[]} */
    this.files = [...built, ...kept].flatMap(([id, { po, ...file }]) => {
      try {
        return { ...file, id, po: usable(fromBase64(po)) };
      } catch (error) {
        onUnreadable(file.name, messageOf(error));
        return [];
      }
    });
    for (const { code, file } of sources)
      this.files.push({ id: code, code, name: file, po: null, origin: "source" });
  }

  /** @param {string | undefined} id */
  find(id) {
    return this.files.find((file) => file.id === id);
  }

  /**
   * Throws PoError.
   * @param {string} name
   * @param {Bytes} bytes
   */
  open(name, bytes) {
    const po = usable(bytes);
    const keys = new Set(this.#data.messages.map((message) => message.key));
    if (!po.entries.some((entry) => entry.key !== null && keys.has(entry.key)))
      throw new PoError("it has none of this app’s strings");
    const claimed = [headerField(po, "Language"), name.replace(/\.\w*$/, "")].find((code) =>
      LANGUAGE_CODE.test(code ?? ""),
    );
    if (!claimed) throw new PoError("its header names no Language; name the file like de.po");
    // Editors write ka_GE for a project's ka.
    const code = [claimed, claimed.split(/[_@-]/)[0]].find((each) => this.#built(each)) ?? claimed;
    if (code === this.#data.languages[0].code) throw new PoError(`${code} is the source language`);
    return this.#add({ code, name, po, origin: "opened" });
  }

  /** @param {string} code @param {string} rule */
  begin(code, rule) {
    const po = beginPo(readPo(fromBase64(defined(this.#data.languages[0].po))), code, rule);
    return this.#add({ code, name: `${code}.po`, po, origin: "begun" });
  }

  /** @param {OpenFile} file */
  remove({ id }) {
    this.files = this.files.filter((file) => file.id !== id);
    this.#store.set(`file/${id}`, null);
    for (const name of this.#store.within(`edit/${id}/`).keys())
      this.#store.set(`edit/${id}/${name}`, null);
  }

  /**
   * Whether the project's file for that language has changed since this one came into the page.
   * @param {OpenFile} file
   */
  isOutdated(file) {
    return isOwn(file) && file.base !== (this.#built(file.code)?.digest ?? "");
  }

  /** @param {string} code */
  #built(code) {
    return this.#data.languages.find((language) => language.code === code);
  }

  /** @param {Omit<OpenFile, "id"> & { po: Po }} file */
  #add(file) {
    let number = 1;
    while (this.find(`${file.code}.${number}`) || this.#store.get(`file/${file.code}.${number}`))
      number++;
    const added = {
      ...file,
      id: `${file.code}.${number}`,
      base: this.#built(file.code)?.digest ?? "",
    };
    this.#store.set(`file/${added.id}`, { ...added, po: toBase64(added.po.bytes) });
    this.files.splice(-1, 0, added);
    return added;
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
