// How a JSON file is laid out and escaped, so that new text can be written like the rest.

import { defined } from "../../../pages/defined.js";

/** @import { Addition, JsonFile, JsonNode } from "../types.js" */

const ESCAPE = /\\u[\da-f]{4}|\\./gi;
const UNIT = /\\u[\da-f]{4}|\\.|./gis;

export class Style {
  #text;
  #colon;
  #indentation;
  /** @type {Map<string, string>} */
  #escapes = new Map(); // by the character that each stands for
  #isAscii;
  #hasCapitalHex;

  /** @param {JsonFile} file */
  constructor({ text, root }) {
    this.#text = text;
    const named = firstNamed(root);
    this.#colon = named ? this.#between(named.nameEnd, named.value.start) : ": ";
    const lead = root.members?.size ? this.#leadOf(root) : "\n  ";
    this.#indentation = lead.includes("\n") ? defined(lead.split("\n").at(-1)) : null;
    /** @type {string[]} */
    const escapes = text.match(ESCAPE) ?? [];
    const beyondAscii = escapes.some((each) => /^\\u(?!00[0-7])/.test(each));
    this.#isAscii = beyondAscii && !/[^\0-\x7f\ufeff]/.test(text);
    this.#hasCapitalHex = escapes.some((each) => /[A-F]/.test(each));
    if (escapes.includes("\\/") && !/(?<!\\)\//.test(text)) this.#escapes.set("/", "\\/");
  }

  /**
   * A character that the `old` string had escaped stays so.
   * @param {string} text
   * @param {JsonNode} [old]
   */
  string(text, old) {
    const escapes = new Map(this.#escapes);
    for (const written of (old && this.#text.slice(old.start, old.end).match(ESCAPE)) ?? [])
      escapes.set(JSON.parse(`"${written}"`), written);
    const inside = JSON.stringify(text).slice(1, -1);
    const written = inside.replace(UNIT, (unit) => {
      const character = JSON.parse(`"${unit}"`);
      // Half of a pair is escaped only if the other half is.
      const known = /[\ud800-\udfff]/.test(character) ? undefined : escapes.get(character);
      return known ?? (this.#isAscii && unit > "\x7f" ? this.#escaped(unit) : unit);
    });
    return `"${written}"`;
  }

  /**
   * What stands between two members, with its comma.
   * @param {JsonNode} container
   */
  separator(container) {
    const [first, second] = defined(container.members).values();
    if (second) return this.#between(first.value.end, second.start).replace(/\n\s*\n/, "\n");
    const lead = this.#leadOf(container);
    return lead.includes("\n") ? `,${lead}` : this.#comma;
  }

  /**
   * Each as it is to stand in the container, which has `count` of them already.
   * @param {Addition} addition
   * @param {JsonNode} container
   * @param {number} count
   */
  members(addition, container, count) {
    const lead = this.separator(container).match(/\n[ \t]*/)?.[0] ?? null;
    return this.#members(addition, Boolean(container.isArray), lead, count);
  }

  /**
   * To take the place of a null, or of an empty object or array.
   * @param {Addition} addition
   * @param {JsonNode} node
   */
  whole(addition, node) {
    const line = this.#text.slice(this.#text.lastIndexOf("\n", node.start) + 1, node.start);
    const lead = this.#indentation === null ? null : `\n${line.match(/^[ \t]*/)?.[0]}`;
    return this.#value(addition, lead, node.isArray);
  }

  get #comma() {
    return this.#colon.endsWith(" ") ? ", " : ",";
  }

  /**
   * An array has no holes, so the items before a new one are added too, and left empty.
   * @param {Addition} addition
   * @param {boolean} isArray
   * @param {string | null} lead The line break and indentation before each, if they have lines.
   * @param {number} count
   * @returns {string[]}
   */
  #members(addition, isArray, lead, count) {
    if (!isArray)
      return [...addition].map(
        ([name, value]) => this.string(String(name)) + this.#colon + this.#value(value, lead),
      );
    const [like] = addition.values();
    const empty = like instanceof Map ? (hasIndexes(like) ? "[]" : "{}") : '""';
    const length = Math.max(0, ...[...addition.keys()].map((index) => Number(index) + 1 - count));
    return Array.from({ length }, (_, at) => {
      const value = addition.get(count + at);
      return value === undefined ? empty : this.#value(value, lead);
    });
  }

  /**
   * @param {Addition | string} value
   * @param {string | null} lead
   * @param {boolean} [wasArray]
   * @returns {string}
   */
  #value(value, lead, wasArray) {
    if (typeof value === "string") return this.string(value);
    const isArray = wasArray ?? hasIndexes(value);
    const inner = lead === null ? null : lead + (this.#indentation ?? "");
    const members = this.#members(value, isArray, inner, 0);
    const inside = inner ? inner + members.join(`,${inner}`) + lead : members.join(this.#comma);
    return isArray ? `[${inside}]` : `{${inside}}`;
  }

  /** @param {string} unit */
  #escaped(unit) {
    const digits = unit.charCodeAt(0).toString(16).padStart(4, "0");
    return `\\u${this.#hasCapitalHex ? digits.toUpperCase() : digits}`;
  }

  /** @param {JsonNode} container */
  #leadOf(container) {
    const [first] = defined(container.members).values();
    return this.#between(container.start + 1, first.start);
  }

  /**
   * With line feeds alone, since splicing gives them the file's own line ends.
   * @param {number} start
   * @param {number} end
   */
  #between(start, end) {
    return this.#text.slice(start, end).replace(/\r\n?/g, "\n");
  }
}

/** @param {Addition} addition */
function hasIndexes(addition) {
  return [...addition.keys()].every((step) => typeof step === "number");
}

/** @param {JsonNode} node @returns {{ nameEnd: number, value: JsonNode } | undefined} */
function firstNamed({ members, isArray }) {
  const all = [...(members?.values() ?? [])];
  return isArray ? all.map(({ value }) => firstNamed(value)).find(Boolean) : all[0];
}
