// The app's keys, on the page and on the keyboard. How long they are down tells a press from a hold.

import { byId, element, fill } from "../../pages/dom.js";

/** @import { Step } from "./types.js" */

const ARROWS = ["up", "down", "left", "right"];
/** The keyboard's keys, with their labels, and the names that they suit, best first. */
const USUAL = [
  { codes: ["arrowup"], label: "↑", names: ["up", "prev", "previous"] },
  { codes: ["arrowdown"], label: "↓", names: ["down", "next"] },
  { codes: ["arrowleft"], label: "←", names: ["left"] },
  { codes: ["arrowright"], label: "→", names: ["right"] },
  { codes: ["enter", " "], label: "Enter", names: ["ok", "enter", "select"] },
  { codes: ["escape", "backspace"], label: "Esc", names: ["back", "cancel", "escape"] },
];
const SPARE = "1234567890abcdefghijklmnopqrstuvwxyz";
const [HOLD_FROM_MS, HOLD_STEP_MS] = [400, 100];
const HELP = "A key that you keep down is recorded as a hold, and so are several at once.";
const NO_KEYS = "This app has no keys, so you can only let time pass. Name them in goldframe.toml.";

export class Keypad {
  #take;
  /** @type {Map<string, string>} the app's keys, by the keyboard's */
  #names = new Map();
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {Map<string | number, string>} the keys that are down, by the key or pointer on each */
  #down = new Map();
  #since = 0;
  #counter = 0;

  /** @param {(step: Step) => void} take */
  constructor(take) {
    this.#take = take;
    addEventListener("keyup", (event) => this.#release(event.code));
    addEventListener("blur", () => this.#forget());
  }

  get isHeld() {
    return this.#down.size > 0;
  }

  /** @param {string[]} keys */
  show(keys) {
    const bindings = bind(keys);
    this.#names = new Map(
      [...bindings].flatMap(([key, { codes }]) => codes.map((code) => [code, key])),
    );
    this.#buttons = new Map(keys.map((key) => [key, this.#button(key, bindings.get(key)?.label)]));
    const [arrows, others] = [element("div.arrows"), element("div.bar")];
    for (const [key, button] of this.#buttons) {
      if (ARROWS.includes(key)) button.style.gridArea = key;
      (ARROWS.includes(key) ? arrows : others).append(button);
    }
    fill(
      byId("keys"),
      [arrows, others].filter((group) => group.children.length),
    );
    this.#forget();
  }

  /**
   * Returns whether it is one of the app's.
   * @param {KeyboardEvent} event
   */
  onKeyDown(event) {
    const key = this.#names.get(event.key.toLowerCase());
    if (key !== undefined && !event.repeat) this.#push(event.code, key);
    return key !== undefined;
  }

  /** @param {string} key @param {string | undefined} label */
  #button(key, label) {
    const hint = label && element("kbd", { "aria-hidden": "true" }, label);
    const button = element("button", { type: "button" }, key, hint);
    button.onpointerdown = (event) => {
      if (event.button) return;
      button.setPointerCapture(event.pointerId);
      this.#push(event.pointerId, key);
    };
    button.onpointerup = (event) => this.#release(event.pointerId);
    button.onpointercancel = () => this.#forget();
    button.oncontextmenu = (event) => event.preventDefault();
    // The keyboard and a screen reader click without a pointer.
    button.onclick = (event) => event.detail || event.pointerType || this.#take({ keys: [key] });
    return button;
  }

  /** @param {string | number} source @param {string} key */
  #push(source, key) {
    this.#down.set(source, key);
    this.#since = performance.now();
    clearInterval(this.#counter);
    this.#counter = setInterval(() => this.#paint(), HOLD_STEP_MS);
    this.#paint();
  }

  /**
   * The first release ends the step. Keys that overlap only briefly were typed one after another.
   * @param {string | number} source
   */
  #release(source) {
    if (!this.#down.has(source)) return;
    const [keys, ms] = [this.#keysDown(), this.#heldMs()];
    this.#forget();
    if (ms) this.#take({ keys, ms });
    else for (const key of keys) this.#take({ keys: [key] });
  }

  #forget() {
    this.#down.clear();
    clearInterval(this.#counter);
    this.#paint();
  }

  #keysDown() {
    return [...new Set(this.#down.values())];
  }

  #heldMs() {
    const ms = Math.round(performance.now() - this.#since);
    return this.isHeld && ms >= HOLD_FROM_MS ? ms - (ms % HOLD_STEP_MS) : 0;
  }

  #paint() {
    const [keys, ms] = [this.#keysDown(), this.#heldMs()];
    for (const [key, button] of this.#buttons) button.classList.toggle("down", keys.includes(key));
    const help = this.#buttons.size ? HELP : NO_KEYS;
    byId("key-help").textContent = ms ? `Holding ${keys.join(" and ")} for ${ms} ms` : help;
  }
}

/**
 * A key that is named by one letter or digit gets that. The rest get what is left, digits first.
 * @param {string[]} keys
 */
function bind(keys) {
  const byName = new Map(keys.map((key) => [key.toLowerCase(), key]));
  /** @type {Map<string, { codes: string[], label: string }>} */
  const bindings = new Map();
  const plain = [...SPARE].map((code) => ({ codes: [code], label: code, names: [code] }));
  for (const binding of [...USUAL, ...plain]) {
    const [key] = binding.names.flatMap((name) => byName.get(name) ?? []);
    if (key !== undefined) bindings.set(key, binding);
  }
  const spare = plain.filter(({ label }) => !byName.has(label));
  for (const key of keys) {
    const binding = bindings.get(key) ?? spare.shift();
    if (binding) bindings.set(key, binding);
  }
  return bindings;
}
