// The recording page. The server has the app and the steps, and this sends it what the user does.

import { pageData } from "../../pages/data.js";
import { messageOf } from "../../pages/defined.js";
import { byId, element, fill } from "../../pages/dom.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { Keypad } from "./keypad.js";
import { SaveDialog } from "./saving.js";
import { ifChanged, showEnding, showObjection, showState } from "./view.js";

/** @import { State, Step } from "./types.js" */

const POLL_MS = 1000;
const USUAL_MS = 1000;
const SLOW_MS = 500;
const REPLAYED = "Files have changed, so your steps were replayed.";

class Recorder {
  #state;
  #connection = new Connection();
  #keypad = new Keypad((step) => this.#take(step));
  #clock = new Clock((ms) => this.#passTime(ms));
  #dialog = new SaveDialog(this.#connection, (state) => this.#showSaved(state));
  #fields = {
    module: byId("module", HTMLInputElement),
    function: byId("function", HTMLInputElement),
  };
  #running = new AbortController();
  #isInsistent = false;
  #polled = 0;

  /** @param {State} state */
  constructor(state) {
    this.#state = state;
    byId("title").textContent = document.title;
    byId("wait-ms", HTMLInputElement).valueAsNumber = USUAL_MS;
    byId("hold-ms", HTMLInputElement).valueAsNumber = state.holdMs ?? USUAL_MS;
    this.#fields.module.value = state.name.module;
    this.#fields.function.value = state.name.function;
    this.#show(state);
    this.#wire();
    focusApp();
  }

  #wire() {
    const { signal } = this.#running;
    const lang = byId("lang", HTMLSelectElement);
    let isByPointer = false;
    for (const type of ["pointerdown", "keydown"])
      lang.addEventListener(type, () => {
        isByPointer = type === "pointerdown";
      });
    lang.onchange = () => {
      this.#send("/language", { lang: lang.value });
      if (isByPointer) focusApp();
    };
    byId("back").onclick = () => this.#go(-1);
    byId("forward").onclick = () => this.#go(1);
    byId("restart").onclick = () => this.#go(-Number.MAX_SAFE_INTEGER);
    byId("run").onclick = () => this.#clock.toggle();
    byId("finish").onclick = () => this.#finish();
    onSubmit("time", () => this.#take({ keys: [], ms: millisecondsIn("wait-ms") }));
    onSubmit("hold", () => this.#hold());
    onSubmit("naming", () => this.#save());
    byId("naming").oninput = () => this.#sendName();
    byId("naming").addEventListener("focusin", () => this.#clock.stop());
    addEventListener("keydown", (event) => this.#onKeyDown(event), { signal });
    addEventListener("resize", () => showState(this.#state), { signal });
    // A button that was clicked has done its job, and the keyboard goes back to the app.
    addEventListener("click", ({ detail, target }) => {
      if (
        detail &&
        target instanceof Element &&
        target.closest("#play :is(button, summary), .small")
      )
        focusApp();
    });
    const poller = setInterval(() => document.hidden || this.#poll(), POLL_MS);
    signal.onabort = () => clearInterval(poller);
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const { target, key } = event;
    if (this.#dialog.isOpen || event.altKey || !(target instanceof Element)) return;
    if (target.matches("input, select")) {
      if (key === "Escape") focusApp();
      return;
    }
    if (target.matches("button, summary") && ["Enter", " "].includes(key)) return;
    if (target.matches("pre") && key.startsWith("Arrow")) return;
    if (event.ctrlKey || event.metaKey) {
      if (key.toLowerCase() !== "z") return;
      this.#go(event.shiftKey ? 1 : -1);
    } else if (key === "." && this.#state.tickMs) byId("wait").click();
    else if (key === "," && this.#state.tickMs) this.#clock.toggle();
    else if (!this.#keypad.onKeyDown(event)) return;
    event.preventDefault();
  }

  /** @param {Step} step */
  #take(step) {
    this.#send("/step", step);
  }

  /**
   * The clock is left behind by an app that cannot keep up, and a held key brings its own time.
   * @param {number} ms
   */
  #passTime(ms) {
    if (this.#connection.pending || this.#keypad.isHeld) return;
    if (performance.now() - this.#polled > POLL_MS) this.#poll();
    this.#take({ keys: [], ms });
  }

  #hold() {
    const ticked = [...byId("hold-keys").querySelectorAll("input")].filter((box) => box.checked);
    if (!ticked.length) return warn("Tick the keys to hold.");
    this.#take({ keys: ticked.map((box) => box.value), ms: millisecondsIn("hold-ms") });
  }

  /** @param {number} by */
  #go(by) {
    this.#clock.stop();
    this.#send("/go", { by });
  }

  #sendName() {
    const { module, function: scene } = this.#fields;
    return this.#send("/name", { module: module.value, function: scene.value });
  }

  async #save() {
    this.#isInsistent = true;
    if (!(await this.#sendName()) || this.#dialog.isOpen) return;
    if (this.#state.objection) this.#fields[this.#state.objection.field].focus();
    else this.#dialog.open(this.#state);
  }

  /** @param {State} state */
  #showSaved(state) {
    this.#fields.function.value = "";
    this.#isInsistent = false;
    this.#state = state; // the module has changed, but that is no news
    this.#show(state);
    focusApp();
  }

  /** For an edit of the app's files, and for what another tab has done. */
  #poll() {
    if (this.#connection.pending) return;
    this.#polled = performance.now();
    this.#connection
      .send("/state", null, (state) => this.#show(state))
      .catch((error) => warn(messageOf(error)));
  }

  #finish() {
    this.#clock.stop();
    this.#running.abort();
    this.#connection.send("/finish", {}, showEnding).catch((error) => warn(messageOf(error)));
  }

  /**
   * Gives whether the server did it.
   * @param {string} path
   * @param {Record<string, unknown>} fields
   */
  async #send(path, fields) {
    const slow = setTimeout(tell, SLOW_MS, "Waiting for the app…");
    try {
      await this.#connection.send(path, fields, (state) => {
        warn("");
        tell("");
        if (state.failure && path === "/step") this.#stopPlaying();
        this.#show(state);
      });
      return true;
    } catch (error) {
      this.#stopPlaying();
      tell("");
      warn(messageOf(error));
      return false;
    } finally {
      clearTimeout(slow);
    }
  }

  #stopPlaying() {
    this.#clock.stop();
    this.#connection.dropSteps();
  }

  /** @param {State} state */
  #show(state) {
    const { keys, tickMs } = state;
    if (state.builds !== this.#state.builds) {
      tell(REPLAYED);
      warn("");
    }
    this.#state = state;
    ifChanged("keypad", [keys, tickMs], () => {
      this.#keypad.show(keys);
      this.#clock.setTick(tickMs ?? 1);
      byId("time").hidden = !tickMs;
      byId("holding").hidden = !(keys.length && tickMs);
      const boxes = keys.map((value) =>
        element("label", {}, element("input", { type: "checkbox", value }), value),
      );
      fill(byId("hold-keys"), boxes);
    });
    showState(state);
    const { module, function: scene } = this.#fields;
    if (state.name.module === module.value && state.name.function === scene.value)
      showObjection(state, this.#isInsistent);
  }
}

function focusApp() {
  byId("device").focus({ preventScroll: true });
}

/** @param {string} id @param {() => unknown} action */
function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** @param {string} id */
function millisecondsIn(id) {
  return byId(id, HTMLInputElement).valueAsNumber;
}

/** @param {string} text */
function tell(text) {
  byId("status").textContent = text;
}

/** @param {string} text */
function warn(text) {
  ifChanged("alert", text, () => {
    fill(byId("alert"), text).hidden = !text;
  });
}

pageData().then((state) => new Recorder(state));
