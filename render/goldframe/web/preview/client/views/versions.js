// Other texts that were typed for a string than the one in its field, for the translator to choose.

import { element } from "../../../pages/dom.js";

/** @import { Translation } from "../editing/translation.js" */

/**
 * `action(label, change)` gives a button.
 * @param {Translation} translation
 * @param {number} key
 * @param {string} name
 * @param {(label: string, change: () => void) => HTMLElement} action
 */
export function otherVersions(translation, key, name, action) {
  const conflict = translation.conflictOf(key);
  const asides = translation.asidesOf(key).map((forms) => {
    const fits = forms.length === translation.formsOf(key).length;
    const discard = () => translation.discardAside(name, forms);
    const use = () => {
      translation.confirm(key, forms);
      discard();
    };
    return [
      fits
        ? quoted("You have also typed ", forms, " for this string. It is not in the file.")
        : quoted("The plural rule has no form for ", forms, ", which you typed."),
      fits && !conflict && action("Use that instead", use),
      action("Discard that", discard),
    ];
  });
  return [
    conflict && [
      quoted(
        "This string has changed in the file since you typed ",
        conflict,
        ". The file’s is shown.",
      ),
      action("Use mine", () => translation.confirm(key, conflict)),
      action("Discard mine", () => translation.discard(name)),
    ],
    asides,
  ];
}

/** @param {string} before @param {string[]} forms @param {string} after */
function quoted(before, forms, after) {
  return element("p", {}, before, element("q", {}, forms.join(" / ")), after);
}
