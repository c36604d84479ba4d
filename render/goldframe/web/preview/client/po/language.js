// Which language a PO file is in, as in strings/language_codes.py, and CLDR's plural rule for it.

/** @import { Cldr } from "../types.js" */

/**
 * Each language's code, and the Language in its file's header. The first is the source language.
 * @typedef {Map<string, string | null>} ProjectLanguages
 */

const LANGUAGE_CODE = /^[A-Za-z]{2,3}([_@-][A-Za-z0-9]+)*$/;
const MAX_CODE_LENGTH = 35;

/**
 * As gettext writes it: pt_BR, zh_Hant, sr@latin. Null if it is no code.
 * @param {string | null} text
 */
export function normalised(text) {
  const code = (text ?? "").trim().replace(/\.(utf|iso)[^@]*/gi, "");
  if (!LANGUAGE_CODE.test(code) || code.length > MAX_CODE_LENGTH) return null;
  const [locale, ...variants] = code.toLowerCase().split("@");
  const [language, ...parts] = locale.split(/[_-]/);
  const cased = parts.map((part) => {
    if (part.length === 4) return part[0].toUpperCase() + part.slice(1);
    return part.length === 2 ? part.toUpperCase() : part;
  });
  return [[language, ...cased].join("_"), ...variants].join("@");
}

/**
 * In the project's own spelling, if it has the language.
 * @param {string} code
 * @param {ProjectLanguages} project
 */
export function asInProject(code, project) {
  if (project.has(code)) return code;
  const normal = normalised(code) ?? code;
  return [...project.keys()].find((own) => normalised(own) === normal) ?? normal;
}

/**
 * The name outranks the header, as in the project's folder, unless the header only adds to it.
 * @param {string} name
 * @param {string | null} header
 * @param {ProjectLanguages} project
 * @param {Cldr} cldr
 */
export function languageOfFile(name, header, project, cldr) {
  const headers = new Map([...project].map(([code, own]) => [normalised(code), normalised(own)]));
  const declared = normalised(header);
  let named = normalised(name.replace(/( ?\(\d+\))?\.\w*$/, "")); // browsers number their downloads
  if (named && declared) {
    const isLanguage = headers.has(named) || isKnown(named, cldr);
    if (!isLanguage || named === [...headers.keys()][0]) named = null;
  }
  const code = declared ? weigh(named, declared, headers, cldr) : named;
  return code && asInProject(code, project);
}

/**
 * The value of Plural-Forms, or null if CLDR has none.
 * @param {string} code
 * @param {Cldr} cldr
 */
export function cldrRule(code, { plurals }) {
  const locale = localeOf(code);
  const rules = [`${locale?.language}_${locale?.region}`, `${locale?.language}`].map((name) =>
    Object.keys(plurals).find((rule) => plurals[rule].includes(name)),
  );
  return rules.find(Boolean) ?? null;
}

/**
 * In English, or null if the browser does not know it.
 * @param {string} code
 */
export function languageName(code) {
  const [locale, variant] = [localeOf(code), code.split("@")[1]];
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const name = locale && names.of(locale.baseName);
  return name ? `${name}${variant ? ` (${variant})` : ""}` : null;
}

/**
 * It has today's code for an old or a long one: he for iw, and de for deu.
 * @param {string} code
 */
function localeOf(code) {
  const parts = code.split("@")[0].split(/[_-]/);
  for (; parts.length; parts.pop()) {
    try {
      return new Intl.Locale(parts.join("-"));
    } catch {
      // gettext allows parts that BCP 47 does not.
    }
  }
  return null;
}

/**
 * @param {string | null} named
 * @param {string} declared
 * @param {Map<string | null, string | null>} headers
 * @param {Cldr} cldr
 */
function weigh(named, declared, headers, { regions }) {
  if (named && (headers.get(named) === declared || !new RegExp(`^${named}[_@]`).test(declared)))
    return named;
  const [language] = declared.split(/[_@]/);
  // Editors write ka_GE for a project's ka.
  const isAlias = [headers.get(language), `${language}_${regions[language]}`].includes(declared);
  const isWanted = language === named || (headers.has(language) && !named);
  return isAlias && isWanted && !headers.has(declared) ? language : declared;
}

/**
 * Names such as new.po and de_copy.po only look like codes.
 * @param {string} code
 * @param {Cldr} cldr
 */
function isKnown(code, { regions, scripts }) {
  const [language, ...parts] = code.split("@")[0].split("_");
  return (
    Object.hasOwn(regions, language) &&
    parts.every((part) => scripts.includes(part) || /^([A-Z]{2}|\d{3})$/.test(part))
  );
}
