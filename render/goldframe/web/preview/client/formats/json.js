// An app's own JSON files, in which an entry is known by its path.

import { defined } from "../../../pages/defined.js";
import { patchJson } from "../json/patch.js";
import { isBlocked, readJson } from "../json/read.js";
import { faultOf, PLACEHOLDER } from "./faults.js";

/** @import { FileFormat, JsonFile, Message } from "../types.js" */

const BLOCKED = "blocked"; // a flag, which an edit takes over from its entry
const NO_PLACE = {
  kind: "malformed",
  message: "It cannot be written: the file has something else in its place. Tell a maintainer.",
};

/** @type {FileFormat<JsonFile>} */
export const JSON_FILES = {
  name: "JSON",
  extensions: [".json", ".arb"],
  placeholder: PLACEHOLDER,
  read: readJson,

  entriesOf(file, messages) {
    return messages.map((message) => {
      const [path, { source }] = [pathOf(message), message];
      const leaf = file.leaves.get(path.join("."));
      if (leaf) return { source, forms: [leaf.text ?? ""], flags: [] };
      return isBlocked(file.root, path) ? { source, forms: [""], flags: [BLOCKED] } : undefined;
    });
  },

  compile(entry, message, rule) {
    if (entry?.flags.includes(BLOCKED)) return { problem: NO_PLACE };
    const problem = faultOf(entry, message, rule);
    return problem?.kind === "untranslated" ? { problem } : { patterns: [], problem };
  },

  patch(file, changes, messages) {
    const texts = changes.map(({ message, forms }) => ({ path: pathOf(message), text: forms[0] }));
    return patchJson(file, texts, messages.map(pathOf));
  },

  begin(template, messages) {
    const source = defined(template);
    const paths = messages.map(pathOf).filter((path) => source.leaves.has(path.join(".")));
    const emptied = paths.map((path) => ({ path, text: "" }));
    return readJson(patchJson(source, emptied, paths));
  },
};

/** @param {Message} message */
function pathOf({ entry }) {
  return defined(entry).path;
}
