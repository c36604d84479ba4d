// Asks for a language's code and its plural rule.

import { button, byId, count, element, fill } from "../../../pages/dom.js";
import { FileError } from "../po/error.js";
import { cldrRule, languageName, normalised } from "../po/language.js";
import { ENGLISH, parsePluralForms, pluralForms } from "../po/plural.js";

/** @import { Cldr, PluralRule, PreviewData } from "../types.js" */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} action The label of its button.
 * @property {string} [note]
 * @property {string} [code]
 * @property {boolean} [isCodeFixed]
 * @property {PluralRule | null} [rule] Unless it departs from CLDR's, the rule follows the code.
 */

// A rule is shown with those of its languages that come first here.
const FAMILIAR = "en de ja zh es it fr pt hi fa ru uk pl cs sk hr sr ro lt lv ar".split(" ");
const LANGUAGES_NAMED = 2;
const NUMBERS_LISTED = 6;
const OTHER = "other";

export class LanguageDialog {
  #cldr;
  #source;
  #asksForRule;
  #dialog = byId("begin-dialog", HTMLDialogElement);
  #code = byId("begin-code", HTMLInputElement);
  #choice = byId("begin-rule", HTMLSelectElement);
  #expression = byId("begin-expression", HTMLInputElement);
  #error = byId("begin-error");
  #followsCode = true;

  /** @param {PreviewData} data */
  constructor({ cldr, languages, format }) {
    this.#asksForRule = format !== "json";
    byId("begin-plurals").hidden = !this.#asksForRule;
    this.#cldr = cldr;
    this.#source = normalised(languages[0].code);
    this.#code.oninput = () => this.#show(this.#followsCode ? (this.#suggested ?? "") : undefined);
    this.#choice.onchange = () => {
      if (this.#choice.value === OTHER) this.#expression.select();
      else this.#choose(this.#choice.value);
    };
    this.#expression.oninput = () => this.#choose();
    byId("begin-cancel").onclick = () => this.#dialog.close();
  }

  /**
   * Gives null if the question is cancelled.
   * @param {Question} question
   * @returns {Promise<{ code: string, rule: PluralRule } | null>}
   */
  ask({ title, action, note = "", code = "", isCodeFixed = false, rule }) {
    if (!this.#choice.length) fill(this.#choice, options(this.#cldr));
    byId("begin-title").textContent = title;
    byId("begin-submit").textContent = action;
    fill(byId("begin-note"), note).hidden = !note;
    [this.#code.value, this.#code.disabled] = [code, isCodeFixed];
    this.#show(rule ? pluralForms(rule) : (this.#suggested ?? ""));
    this.#followsCode = !rule || this.#choice.value === this.#suggested;
    this.#dialog.showModal();
    return new Promise((resolve) => {
      // The news of the last question's closing may come after this one has opened.
      this.#dialog.onclose = () => this.#dialog.open || resolve(null);
      byId("begin-form").onsubmit = (event) => {
        event.preventDefault();
        fill(this.#error, this.#objection).hidden = !this.#objection;
        if (this.#objection) return;
        this.#dialog.close();
        const rule = this.#asksForRule ? parsePluralForms(this.#expression.value) : ENGLISH;
        resolve({ code: this.#code.value.trim(), rule });
      };
    });
  }

  get #suggested() {
    const code = normalised(this.#code.value);
    return code && cldrRule(code, this.#cldr);
  }

  get #objection() {
    const code = normalised(this.#code.value);
    if (!code)
      return "Write the language’s code, such as de for German or pt_BR for Brazilian Portuguese.";
    if (code === this.#source) return `${code} is the language that the app is translated from.`;
    if (!this.#asksForRule) return null;
    if (!this.#expression.value.trim()) return "Choose how its words change with a number.";
    const rule = parsed(this.#expression.value);
    return rule instanceof FileError ? rule.message : null;
  }

  /** @param {string} [value] */
  #choose(value) {
    this.#followsCode = value === "";
    this.#show(value);
  }

  /** @param {string} [value] The rule, unless it is to stay as it was typed. */
  #show(value) {
    if (value !== undefined) this.#expression.value = value;
    const [code, typed] = [normalised(this.#code.value), this.#expression.value.trim()];
    const rule = parsed(typed);
    const same = rule instanceof FileError ? null : sameAs(rule, Object.keys(this.#cldr.plurals));
    this.#choice.value = same ?? (typed && OTHER);
    this.#error.hidden = true;
    byId("begin-language").textContent = code
      ? (languageName(code) ?? "Not a code that this page knows")
      : "";
    fill(byId("begin-forms"), !(rule instanceof FileError) && formsOf(rule));
    fill(byId("begin-advice"), code && this.#advice(same));
  }

  /** @param {string | null | undefined} chosen */
  #advice(chosen) {
    const suggested = this.#suggested;
    if (!suggested) return "No rule is known for this code. Which language does it count like?";
    if (suggested === chosen) return "This is the standard rule for the language.";
    return [
      "The standard rule for the language is another. ",
      button("Use the standard rule", () => this.#choose(suggested), { class: "small" }),
    ];
  }
}

/** @param {string} value */
function parsed(value) {
  try {
    return parsePluralForms(value);
  } catch (error) {
    if (error instanceof FileError) return error;
    throw error;
  }
}

/**
 * The same rule can be written in many ways.
 * @param {PluralRule} rule
 * @param {string[]} values
 */
function sameAs(rule, values) {
  const numbers = [...Array(200).keys(), 1_000_000];
  return values
    .filter((value) => value.startsWith(`nplurals=${rule.forms};`))
    .find((value) => {
      const { form } = parsePluralForms(value);
      return numbers.every((n) => form(n) === rule.form(n));
    });
}

/** @param {Cldr} cldr */
function options({ plurals }) {
  const labelled = Object.entries(plurals).map(([value, codes]) => {
    const familiar = FAMILIAR.filter((code) => codes.includes(code));
    const names = (familiar.length ? familiar : codes).slice(0, LANGUAGES_NAMED);
    const like = names.map((code) => languageName(code) ?? code).join(", ");
    return { value, label: `${count(Number(value.match(/\d+/)), "form")}, like ${like}` };
  });
  labelled.sort((one, other) => one.label.localeCompare(other.label, "en"));
  return [
    element("option", { value: "" }, "Choose…"),
    labelled.map(({ value, label }) => element("option", { value }, label)),
    element("option", { value: OTHER }, "Another rule, written below"),
  ];
}

/** @param {PluralRule} rule */
function formsOf(rule) {
  return Array.from({ length: rule.forms }, (_, form) => {
    const numbers = listOf(rule.examples(form), NUMBERS_LISTED);
    return element("li", {}, numbers ? `For ${numbers}` : "For no whole number");
  });
}

/** @param {number[]} numbers @param {number} most */
export function listOf(numbers, most) {
  return numbers.slice(0, most).join(", ") + (numbers.length > most ? "…" : "");
}
