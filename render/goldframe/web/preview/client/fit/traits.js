// The shortcuts that the fit search may take with a translation, as in fit/messages.py. The build
// works them out for its own texts and plural rule, which an edit can change.

/** @import { Translation } from "../editing/translation.js" */
/** @import { Message } from "../types.js" */

const HEAD = 6; // integers for each key, of which the traits are the last
const [SEPARATE_VALUES, REGULAR_PLURAL, NUMBER_ALONE] = [1, 2, 4];
const SMALL_RANGE = 200;
const IS_ROUND = /\bn\s*%\s*10{3,}\s*[=!]=\s*0\b/g;
const ENDING = /\bn\s*%\s*(2|4|5|10|20|25|50|100)\b/g;

/**
 * @param {number[]} built One of PreviewData's `searches`.
 * @param {Message[]} messages
 * @param {Translation} translation
 */
export function withTraits(built, messages, translation) {
  const described = [...built];
  messages.forEach(({ source, counted, bare }, key) => {
    const forms = translation.isDrawn(key) ? translation.formsOf(key) : source;
    const meet = forms.some((form) => /\w\}\{\w/.test(form));
    const hasRegularPlural = counted === null || isRegular(translation.ruleOf(key).expression);
    described[HEAD * (key + 1) - 1] =
      (meet ? 0 : SEPARATE_VALUES) |
      (hasRegularPlural ? REGULAR_PLURAL : 0) |
      (bare ? NUMBER_ALONE : 0);
  });
  return described;
}

/**
 * It tells apart only small numbers, the last two digits, and round numbers.
 * @param {string} rule
 */
function isRegular(rule) {
  const rest = rule.replace(IS_ROUND, "n").replace(ENDING, "n");
  const numbers = rest.match(/\d+/g) ?? [];
  return !/[-+*/%]/.test(rest) && numbers.every((number) => Number(number) <= SMALL_RANGE);
}
