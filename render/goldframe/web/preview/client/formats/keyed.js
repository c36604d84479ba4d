// goldframe's own PO files, in which each entry has a key.

import { defined } from "../../../pages/defined.js";
import { compileEntry, malformation } from "../po/catalog.js";
import { pluralRule } from "../po/msgfmt.js";
import { beginPo, patchPo } from "../po/patch.js";
import { entriesByKey, readPo } from "../po/read.js";

/** @import { Bytes, FileFormat, Po } from "../types.js" */

/** @type {FileFormat<Po>} */
export const KEYED = {
  name: "PO",
  extensions: [".po", ".pot"],
  placeholder: /\{\w+\}/u,
  read: readUsablePo,
  patch: patchPo,
  begin: (template, _, code, rule) => beginPo(defined(template), code, rule),

  entriesOf(po, messages) {
    const entries = entriesByKey(po, messages);
    return messages.map(({ key }) => entries.get(key));
  },

  compile(entry, message, rule, spell) {
    const { patterns, problem } = compileEntry(entry, message, rule, spell);
    return { patterns, problem: problem ?? malformation(defined(entry), rule) };
  },
};

/**
 * Throws FileError, also for a plural rule that cannot be read.
 * @param {Bytes} bytes
 */
export function readUsablePo(bytes) {
  const po = readPo(bytes);
  pluralRule(po);
  return po;
}
