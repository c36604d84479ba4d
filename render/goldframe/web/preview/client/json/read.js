// Reads a JSON file as catalog/json_file.py does, and notes where each value stands, for patch.js.

import { messageOf } from "../../../pages/defined.js";
import { markedEncoding } from "../po/charset.js";
import { FileError } from "../po/error.js";

/** @import { Bytes, JsonFile, JsonNode, JsonPath } from "../types.js" */

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^\s,:{}[\]"]+/g;
const MAX_DEPTH = 64;

/**
 * Throws FileError.
 * @param {Bytes} bytes
 * @returns {JsonFile}
 */
export function readJson(bytes) {
  const encoding = markedEncoding(bytes) ?? "utf-8";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new FileError(`it is not ${encoding.toUpperCase()}; save it as UTF-8`);
  }
  try {
    JSON.parse(text.replace(/^\ufeff/, " "));
  } catch (error) {
    throw new FileError(`it is not valid JSON (${messageOf(error)})`);
  }
  const tokens = [...text.matchAll(TOKEN)].reverse();
  /** @type {JsonFile["leaves"]} */
  const leaves = new Map();
  const root = readNode(tokens, [], leaves);
  if (!root.members) throw new FileError("it holds neither an object nor an array");
  return { bytes, encoding, text, root, leaves };
}

/**
 * Whether a string at that path would have to take the place of something other than a null.
 * @param {JsonNode} node
 * @param {JsonPath} path
 * @returns {boolean}
 */
export function isBlocked(node, [step, ...rest]) {
  if (node.text === null) return false;
  if (step === undefined) return node.text === undefined;
  if (!node.members || (node.isArray && typeof step !== "number")) return true;
  const member = node.members.get(String(step));
  return member ? isBlocked(member.value, rest) : false;
}

/**
 * @param {RegExpExecArray[]} tokens Of valid JSON, with the next one last.
 * @param {string[]} path
 * @param {JsonFile["leaves"]} leaves
 * @returns {JsonNode}
 */
function readNode(tokens, path, leaves) {
  const next = () => tokens.splice(-1)[0];
  const { 0: token, index: start } = next();
  if (path.length > MAX_DEPTH) throw new FileError(`it is nested more than ${MAX_DEPTH} deep`);
  if (!"{[".includes(token)) {
    /** @type {JsonNode} */
    const leaf = { start, end: start + token.length };
    if (token[0] !== '"' && token !== "null") return leaf;
    if (leaves.has(path.join("."))) throw new FileError(`it has ${path.join(".")} twice`);
    leaves.set(path.join("."), leaf);
    return Object.assign(leaf, { text: JSON.parse(token) });
  }
  const [isArray, members] = [token === "[", new Map()];
  while (!"}]".includes(tokens[tokens.length - 1][0])) {
    const first = isArray ? tokens[tokens.length - 1] : next();
    const name = isArray ? String(members.size) : JSON.parse(first[0]);
    if (members.has(name)) throw new FileError(`it has ${[...path, name].join(".")} twice`);
    const nameEnd = first.index + first[0].length;
    members.set(name, {
      start: first.index,
      nameEnd,
      value: readNode(tokens, [...path, name], leaves),
    });
  }
  return { start, end: next().index + 1, isArray, members };
}
