// The device's keys: its buttons on the page, and the keyboard's keys that stand for them.

import { defined } from "../../../pages/defined.js";
import { button, fill, find } from "../../../pages/dom.js";

/** @type {Record<string, string>} */
const KEYBOARD = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "ok",
  " ": "ok",
  Backspace: "back",
  Escape: "back",
};
const ARROWS = ["up", "down", "left", "right"];
const [REPEAT_AFTER_MS, REPEAT_EVERY_MS] = [400, 120];

export class Keypad {
  #device;
  #press;
  #isListening = false;
  #wasFocusClicked = false;
  #held = 0;

  /**
   * @param {HTMLElement} device
   * @param {string[]} keys
   * @param {(name: string) => void} press
   */
  constructor(device, keys, press) {
    this.#device = device;
    this.#press = press;
    const others = keys.filter((key) => !Object.values(KEYBOARD).includes(key));
    fill(
      find(device, ".other-keys"),
      others.map((key, at) => button(key, () => {}, { "data-key": key, title: `Key ${at + 1}` })),
    );
    for (const control of device.querySelectorAll("button")) {
      const name = defined(control.dataset.key);
      control.hidden = !keys.includes(name);
      this.#wire(control, name);
    }
    addEventListener("pointerdown", () => {
      this.#wasFocusClicked = true;
    });
    addEventListener("keydown", (event) => {
      if (event.key === "Tab") this.#wasFocusClicked = false;
      this.#onKey(event, KEYBOARD[event.key] ?? others[Number(event.key) - 1]);
    });
  }

  listen() {
    this.#isListening = true;
  }

  stop() {
    this.#isListening = false;
    clearTimeout(this.#held);
  }

  /** @param {KeyboardEvent} event @param {string | undefined} name */
  #onKey(event, name) {
    if (!this.#isListening || !name || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && this.#isKeptBy(event.target, name)) return;
    event.preventDefault();
    this.#device.focus({ preventScroll: true });
    if (!event.repeat || ARROWS.includes(name)) this.#press(name);
  }

  /**
   * A control that was clicked has done its job. One that was tabbed to needs its own keys.
   * @param {Element} target
   * @param {string} name
   */
  #isKeptBy(target, name) {
    if (target.closest("input, textarea, dialog")) return true;
    if (this.#wasFocusClicked || this.#device.contains(target)) return false;
    return target.matches(ARROWS.includes(name) ? "select" : "select, button, a, summary");
  }

  /** @param {HTMLElement} control @param {string} name */
  #wire(control, name) {
    /** @param {number} delay */
    const hold = (delay) => {
      this.#press(name);
      if (ARROWS.includes(name)) this.#held = setTimeout(hold, delay, REPEAT_EVERY_MS);
    };
    const release = () => clearTimeout(this.#held);
    Object.assign(control, {
      onpointerup: release,
      onpointerleave: release,
      onpointercancel: release,
    });
    control.onpointerdown = (event) => {
      if (event.button) return;
      release();
      hold(REPEAT_AFTER_MS);
    };
    control.oncontextmenu = (event) => event.preventDefault();
    // A screen reader clicks without a pointer.
    control.onclick = (event) => event.detail || event.pointerType || this.#press(name);
  }
}
