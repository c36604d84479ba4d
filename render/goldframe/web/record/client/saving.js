// The dialog that shows a scene's frame in every language, before anything is written.

import { messageOf } from "../../pages/defined.js";
import { byId, count, element, fill } from "../../pages/dom.js";
import { faultNotice, picture } from "./frames.js";

/** @import { Connection } from "./connection.js" */
/** @import { State, UnsavedScene } from "./types.js" */

const MOST_ELSEWHERE = 20;

export class SaveDialog {
  #dialog = byId("saving", HTMLDialogElement);
  #button = byId("save", HTMLButtonElement);
  #connection;
  #onSaved;
  /** @type {object | null} what was asked for last */
  #asked = null;

  /** @param {Connection} connection @param {(state: State) => void} onSaved */
  constructor(connection, onSaved) {
    this.#connection = connection;
    this.#onSaved = onSaved;
    byId("cancel").onclick = () => this.#dialog.close();
    // An Enter that is still down from the name must not accept frames that nobody has seen.
    this.#button.onkeydown = (event) => !(event.repeat && event.key === "Enter");
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /** @param {State} state */
  open(state) {
    const fields = { ...state.name, turn: state.turn };
    this.#asked = fields;
    byId("saving-title").textContent = `Save ${fields.module}/${fields.function}`;
    fill(byId("proof"));
    this.#dialog.showModal();
    this.#send("/try", fields, "Replaying the scene in every language…", (scene) => {
      if (this.#asked === fields) this.#show(scene, state, fields);
    });
  }

  /** @param {UnsavedScene} scene @param {State} state @param {Record<string, unknown>} fields */
  #show(scene, state, fields) {
    const played = scene.frames[state.languages.indexOf(state.lang)];
    fill(byId("proof"), proofOf(scene, played.isGolden));
    if (!played.isGolden) return say("The frame that you played cannot be a golden.", "bad");
    say(...verdictOn(scene));
    this.#button.disabled = false;
    this.#button.focus({ preventScroll: true });
    this.#button.onclick = () =>
      this.#send("/save", { ...fields, digest: scene.digest }, "Saving…", (saved) => {
        this.#dialog.close();
        this.#onSaved(saved);
      });
  }

  /**
   * @param {string} path
   * @param {Record<string, unknown>} fields
   * @param {string} meanwhile
   * @param {(answer: any) => void} answered
   */
  #send(path, fields, meanwhile, answered) {
    byId("saving-title").focus({ preventScroll: true });
    this.#button.disabled = true;
    say(meanwhile, "plain");
    this.#connection.send(path, fields, answered).catch((error) => say(messageOf(error), "bad"));
  }
}

/** @param {string} text @param {string} tone */
function say(text, tone) {
  Object.assign(byId("verdict"), { textContent: text, className: `notice ${tone}` });
}

/** @param {UnsavedScene} scene @returns {[text: string, tone: string]} */
function verdictOn({ frames }) {
  const goldens = frames.filter((frame) => frame.isGolden).length;
  const isFaulty = frames.some((frame) => frame.faults.some((fault) => !fault.isWarning));
  const said = `Saving adds the scene and ${count(goldens, "golden")}.`;
  if (!isFaulty && goldens === frames.length) return [said, "plain"];
  return [`${said} A check will fail until the faults are mended.`, "warn"];
}

/** @param {UnsavedScene} scene @param {boolean} canBeSaved */
function proofOf({ frames, source, files, elsewhere, notChecked }, canBeSaved) {
  const figures = frames.map(({ id, png, faults, isGolden }) => {
    const own = faults.filter((fault) => !fault.png);
    return element(
      "figure",
      {},
      element("figcaption", {}, id, !isGolden && " gets no golden"),
      png && picture(png, `The frame ${id}`, own),
      faults.map(faultNotice),
    );
  });
  const written = Object.entries(files).map(([name, boxes]) => {
    const gains = boxes.length > 0 && element("span.quiet", {}, ` gains ${boxes.join(", ")}`);
    return element("li", {}, element("code", {}, name), gains);
  });
  return [
    element("div.frames", {}, figures),
    element("pre.source", {}, source),
    canBeSaved && [element("h3", {}, "Files to write"), element("ul", {}, written)],
    elsewhere.length > 0 && element("h3", {}, `Elsewhere in the suite (${elsewhere.length})`),
    elsewhere.slice(0, MOST_ELSEWHERE).map(faultNotice),
    notChecked.map((line) => element("p.quiet", {}, `Not checked: ${line}`)),
  ];
}
