// The kinds of file that the page edits. All else that it does with a file goes through these.

import { GETTEXT } from "./gettext.js";
import { JSON_FILES } from "./json.js";
import { KEYED } from "./keyed.js";

/** @import { FileFormat, Parsed, Po, PreviewData } from "../types.js" */

/**
 * An app that has no files of strings has nothing to open, so any format serves it.
 * @param {Pick<PreviewData, "format">} data
 * @returns {FileFormat}
 */
export function formatOf({ format }) {
  return { keyed: KEYED, gettext: GETTEXT, json: JSON_FILES }[format ?? "keyed"];
}

/**
 * Only such a file has a header, with a language and a plural rule.
 * @param {Parsed | null} parsed
 * @returns {parsed is Po}
 */
export function isPo(parsed) {
  return parsed !== null && "header" in parsed;
}
