// Elements are made here and never from markup, so that users' text stays text.

/** @import { Attributes, Content, ElementOf } from "./types.js" */

/**
 * `name` may carry classes: "p.notice.bad". A function, as in `onclick`, is a listener. Attributes
 * and children that are false, null or undefined are left out.
 * @template {string} Name
 * @param {Name} name
 * @param {Attributes} [attributes]
 * @param {...Content} children
 * @returns {ElementOf<Name>}
 */
export function element(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  if (classes.length) made.className = classes.join(" ");
  for (const [attribute, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      made.addEventListener(attribute.slice(2), /** @type {EventListener} */ (value));
    else if (isPresent(value)) made.setAttribute(attribute, value === true ? "" : String(value));
  }
  return /** @type {ElementOf<Name>} */ (fill(made, ...children));
}

/** @template {Element} Parent @param {Parent} parent @param {...Content} children */
export function fill(parent, ...children) {
  const flat = /** @type {unknown[]} */ (children).flat(Infinity).filter(isPresent);
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (flat));
  return parent;
}

/**
 * @param {Content} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return element("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * @template {HTMLElement} [Type=HTMLElement]
 * @param {string} id
 * @param {new () => Type} [type]
 * @returns {Type}
 */
export function byId(id, type) {
  return find(document, `#${id}`, type);
}

/**
 * Throws unless the markup has such an element, of that type.
 * @template {HTMLElement} [Type=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Type} [type]
 * @returns {Type}
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`the page lacks ${selector}`);
  return /** @type {Type} */ (found);
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @template T @param {T} value @returns {value is Exclude<T, false | null | undefined>} */
function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}
