// Asks for a new language's code and plural rule.

import { defined } from "../../../pages/defined.js";
import { byId, element, fill } from "../../../pages/dom.js";
import { LANGUAGE_CODE } from "../editing/open-files.js";
import { PoError } from "../po/error.js";
import { parsePluralForms } from "../po/plural.js";

const FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)";
// A description, the languages that it is suggested for, and the rule.
const RULES = [
  ["One, and the rest (English, German, Georgian)", "", "nplurals=2; plural=(n != 1);"],
  ["Zero or one, and the rest (French)", "fr pt_BR hy hi fa", "nplurals=2; plural=(n > 1);"],
  ["No change (Japanese, Indonesian)", "ja zh ko vi th id ms", "nplurals=1; plural=0;"],
  [
    "1, 21; 2–4, 22–24; the rest (Ukrainian, Russian)",
    "uk ru be hr sr bs",
    `nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : ${FEW} ? 1 : 2);`,
  ],
  ["1; 2–4, 22–24; the rest (Polish)", "pl", `nplurals=3; plural=(n==1 ? 0 : ${FEW} ? 1 : 2);`],
  [
    "1; 2–4; the rest (Czech, Slovak)",
    "cs sk",
    "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
  ],
  [
    "1; 0 and 2–19; the rest (Romanian)",
    "ro",
    "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);",
  ],
  [
    "1, 21; 2–9, 22–29; the rest (Lithuanian)",
    "lt",
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);",
  ],
  [
    "1; 2; 3–4; the rest (Slovene)",
    "sl",
    "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);",
  ],
];

/**
 * `taken` are the codes that the project has. `onBegin(code, rule)` gets a good answer.
 * @param {string[]} taken
 * @param {(code: string, rule: string) => void} onBegin
 */
export function askForLanguage(taken, onBegin) {
  const dialog = byId("begin-dialog", HTMLDialogElement);
  const code = byId("begin-code", HTMLInputElement);
  const choice = byId("begin-rule", HTMLSelectElement);
  const rule = byId("begin-expression", HTMLInputElement);
  const error = byId("begin-error");
  fill(
    choice,
    RULES.map(([description, , value]) => element("option", { value }, description)),
  );
  choice.onchange = () => (rule.value = choice.value);
  rule.oninput = () => (choice.value = rule.value);
  code.oninput = () => {
    const names = [code.value.trim(), code.value.trim().split(/[_@-]/)[0]];
    const [, , value] =
      RULES.find(([, codes]) => codes && names.some((name) => codes.split(" ").includes(name))) ??
      RULES[0];
    choice.value = rule.value = value;
  };
  byId("begin-cancel").onclick = () => dialog.close();
  byId("begin-form").onsubmit = (event) => {
    event.preventDefault();
    error.textContent = objection(code.value.trim(), rule.value.trim(), taken);
    error.hidden = !error.textContent;
    if (!error.hidden) return;
    dialog.close();
    const { forms } = parsePluralForms(rule.value.trim());
    const [plural] = defined(rule.value.match(/plural\s*=[^;]+/));
    onBegin(code.value.trim(), `nplurals=${forms}; ${plural};`);
  };
  [code.value, rule.value, error.hidden] = ["", choice.value, true];
  dialog.showModal();
}

/** @param {string} code @param {string} rule @param {string[]} taken */
function objection(code, rule, taken) {
  if (!LANGUAGE_CODE.test(code))
    return "Write the language’s code, such as de for German or pt_BR for Brazilian Portuguese.";
  if (taken.some((other) => other.toLowerCase() === code.toLowerCase()))
    return `The project has ${code} already. Choose it in the list of languages.`;
  try {
    parsePluralForms(rule);
    return "";
  } catch (error) {
    if (error instanceof PoError) return error.message;
    throw error;
  }
}
