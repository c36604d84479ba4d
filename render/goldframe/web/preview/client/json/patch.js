// Writes strings into a JSON file. Every other byte stays as it was, and what the file lacks is
// added in the file's own style.

import { defined } from "../../../pages/defined.js";
import { encodeAs } from "../po/charset.js";
import { splicedText } from "../po/splices.js";
import { isBlocked } from "./read.js";
import { Style } from "./style.js";

/** @import { Addition, JsonFile, JsonNode, JsonPath, Splice } from "../types.js" */

/**
 * `order` has the paths of all the app's strings. A new one goes after its neighbour there.
 * @param {JsonFile} file
 * @param {{ path: JsonPath, text: string }[]} changes
 * @param {JsonPath[]} order
 */
export function patchJson(file, changes, order) {
  const style = new Style(file);
  /** @type {Splice[]} */
  const splices = [];
  /** @type {Addition} */
  const absent = new Map();
  for (const { path, text } of changes) {
    const leaf = file.leaves.get(path.join("."));
    if (leaf) splices.push([[leaf.start, leaf.end], style.string(text, leaf)]);
    else if (!isBlocked(file.root, path)) put(absent, path, text);
  }
  splices.push(...added(file.root, absent, order, style));
  return defined(encodeAs(splicedText(file.text, splices), file.encoding));
}

/** @param {Addition} addition @param {JsonPath} path @param {string} text */
function put(addition, [step, ...rest], text) {
  const old = addition.get(step);
  if (!rest.length) addition.set(step, text);
  else addition.set(step, put(old instanceof Map ? old : new Map(), rest, text));
  return addition;
}

/**
 * @param {JsonNode} node An object, an array, or a null in the place of one.
 * @param {Addition} addition
 * @param {JsonPath[]} order From the node on.
 * @param {Style} style
 * @returns {Splice[]}
 */
function added(node, addition, order, style) {
  const { members, start, end } = node;
  if (!addition.size) return [];
  if (!members?.size) return [[[start, end], style.whole(addition, node)]];
  /** @type {Addition} */
  const own = new Map();
  const within = [...addition].flatMap(([step, value]) => {
    const member = members.get(String(step));
    if (!member) own.set(step, value);
    if (!member || typeof value === "string") return [];
    const below = order.filter(([first]) => first === step).map(([, ...rest]) => rest);
    return added(member.value, value, below, style);
  });
  return [
    ...within,
    ...(node.isArray ? appended(node, own, style) : inserted(node, own, order, style)),
  ];
}

/** @param {JsonNode} array @param {Addition} items @param {Style} style @returns {Splice[]} */
function appended(array, items, style) {
  const old = [...defined(array.members).values()];
  const { end } = old[old.length - 1].value;
  const written = style.members(items, array, old.length);
  return written.map((item) => [[end, end], style.separator(array) + item]);
}

/**
 * @param {JsonNode} object
 * @param {Addition} news
 * @param {JsonPath[]} order
 * @param {Style} style
 * @returns {Splice[]}
 */
function inserted(object, news, order, style) {
  const [members, separator] = [defined(object.members), style.separator(object)];
  const [{ start }] = members.values();
  /** @type {Splice[]} */
  const splices = [];
  let after = -1;
  for (const step of new Set([...order.map(([first]) => first), ...news.keys()])) {
    after = members.get(String(step))?.value.end ?? after;
    const value = news.get(step);
    if (value === undefined) continue;
    const [member] = style.members(new Map([[step, value]]), object, 0);
    splices.push(
      after < 0 ? [[start, start], member + separator] : [[after, after], separator + member],
    );
  }
  return splices;
}
