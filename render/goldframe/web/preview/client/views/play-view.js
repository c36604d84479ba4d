// The device in the translators' page, with today's edits, and the strings that it is showing.

import { defined } from "../../../pages/defined.js";
import { byId, element, fill } from "../../../pages/dom.js";
import { linkTo } from "../editing/route.js";
import { plain } from "../fit/wording.js";
import { Player } from "../play/player.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Picture, Project, Route } from "../types.js" */

export class PlayView {
  /** @type {Player | null} */
  #player = null;
  /** @type {EditSession | null} */
  #session = null;
  #scene = byId("scene", HTMLSelectElement);

  /** @param {Project} project */
  constructor({ data, variants: [{ wasmApp }], store }) {
    byId("play-view").hidden = Boolean(data.whyNoPlay);
    byId("no-play").hidden = !data.whyNoPlay;
    if (data.whyNoPlay) {
      byId("no-play").textContent = `It cannot be played here: ${data.whyNoPlay.split(":\n")[0]}.`;
      return;
    }
    const player = new Player({ ...data, app: defined(data.app) }, defined(wasmApp), store);
    this.#player = player;
    player.onPicture = (picture) => this.#list(picture);
    byId("stand").append(player.element);
    byId("restart").onclick = () => player.restart();
    byId("jump").onclick = () => this.#startAt(this.#scene.value);
  }

  /** @param {EditSession} session @param {Route} route */
  show(session, route) {
    if (!this.#player) return;
    const lang = session.translation.file.id;
    this.#session = session;
    fill(
      this.#scene,
      this.#frames().map(({ name }) => element("option", {}, name)),
    );
    this.#player.load(lang, session.caches.mine.locale);
    if (route.frame) {
      this.#startAt(route.frame);
      // A reload then resumes the game, rather than starting from that screen again.
      history.replaceState(null, "", linkTo({ view: "play", lang }));
    }
    this.#player.run();
    scrollTo(0, 0);
    this.#player.element.scrollIntoView({ block: "nearest" });
  }

  leave() {
    this.#player?.pause();
  }

  #frames() {
    return defined(this.#session)
      .caches.mine.frames()
      .filter(({ state, variant }) => state && variant.index === 0);
  }

  /** @param {string} name */
  #startAt(name) {
    const frame = this.#frames().find((each) => each.name === name);
    if (!frame?.state) return;
    this.#scene.value = name;
    this.#player?.startFrom(frame.state, name);
  }

  /** @param {Picture} picture */
  #list({ texts }) {
    const { data, translation, verdicts } = defined(this.#session);
    const shown = new Map(
      texts
        .filter((text) => text.ink && data.messages[text.key]?.bare === false)
        .map((text) => [text.key, text]),
    );
    fill(
      byId("on-screen"),
      [...shown].map(([key, text]) =>
        element(
          "li",
          { "data-state": verdicts[key].state },
          element(
            "a",
            { href: linkTo({ lang: translation.file.id, key: data.messages[key].key }) },
            plain(text.string),
          ),
          element("code.quiet", {}, data.messages[key].key),
        ),
      ),
    );
  }
}
