// Every screen, with each text a link to its row.

import { defined } from "../../../pages/defined.js";
import { byId, count, element, fill } from "../../../pages/dom.js";
import { withoutVariant } from "../draw/variants.js";
import { linkTo } from "../editing/route.js";
import { plain } from "../fit/wording.js";
import { placed, screenOf } from "./screen.js";

/** @import { Content } from "../../../pages/types.js" */
/** @import { FrameCache } from "../draw/frame-cache.js" */
/** @import { DrawnText } from "../draw/log.js" */
/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Frame, Pixels, PreviewData, Route, Screen } from "../types.js" */

/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

export class Gallery {
  #data;
  #address = "";
  /** @type {Map<string, number>} */
  #scrolled = new Map(); // by address

  /** @param {PreviewData} data */
  constructor(data) {
    this.#data = data;
    // Tab goes from screen to screen, and the arrows from text to text.
    byId("gallery").onkeydown = (event) => {
      const link = event.target;
      if (!(event.key in STEPS && link instanceof HTMLAnchorElement && link.matches(".box")))
        return;
      const links = [...defined(link.parentElement).querySelectorAll("a")];
      links.at((links.indexOf(link) + STEPS[event.key]) % links.length)?.focus();
      event.preventDefault();
    };
  }

  /** @param {EditSession} session @param {Route} route */
  show(session, route) {
    const lang = session.translation.file.id;
    const key = this.#data.messages.findIndex((message) => message.key === route.key);
    const showing = key >= 0 && new Set(session.verdicts[key].shown.map(({ frame }) => frame.name));
    const frames = session.caches.mine
      .frames()
      .filter((frame) => !showing || showing.has(frame.name));
    /** @type {Map<string, Map<string, HTMLElement[]>>} */
    const groups = new Map(); // by screen, and then by the frame that the variants share
    for (const frame of frames) {
      const name = withoutVariant(frame);
      const [screen] = name.split("/");
      const group = groups.get(screen) ?? new Map();
      group.set(name, [...(group.get(name) ?? []), this.#figure(session, frame, key)]);
      groups.set(screen, group);
    }
    /** @param {HTMLElement[]} figures */
    const together = (figures) =>
      session.variants.length > 1 ? element("div.alike", {}, figures) : figures;
    fill(
      byId("screens-about"),
      showing
        ? [
            `${count(frames.length, "screen")} with `,
            element("a.key", { href: linkTo({ lang, key: route.key }) }, route.key),
            ". ",
            element("a", { href: linkTo({ view: "screens", lang }) }, "Show every screen"),
          ]
        : `${count(frames.length, "screen")}. Choose a text to go to its string. Those with a problem are outlined in red.`,
    );
    fill(
      byId("gallery"),
      [...groups].map(([screen, group]) => [
        element("h2", {}, screen.replaceAll("_", " ")),
        element("div.sheet", {}, [...group.values()].map(together)),
      ]),
    );
    this.#address = location.hash;
    scrollTo(0, this.#scrolled.get(this.#address) ?? 0);
  }

  /** @param {EditSession} session @param {Route} route */
  redraw(session, route) {
    this.leave();
    this.show(session, route);
  }

  leave() {
    this.#scrolled.set(this.#address, scrollY);
  }

  /** @param {EditSession} session @param {Frame} frame @param {number} wanted */
  #figure(session, frame, wanted) {
    const { languages, messages, whyNoPlay } = this.#data;
    const { index, name: variant } = frame.variant;
    const lang = session.translation.file.id;
    const { rows, texts } = session.caches.mine.draw(frame);
    /** @param {DrawnText} text */
    const isWanted = ({ key, x, y }) =>
      key === wanted ||
      session.verdicts[wanted]?.shown.some(
        (m) => m.frame === frame && m.text.x === x && m.text.y === y,
      );
    const links = texts
      .filter((text) => text.ink && messages[text.key]?.bare === false)
      .map((text, at) =>
        placed(
          element("a.box", {
            href: linkTo({ lang, key: messages[text.key].key }),
            title: plain(text.string),
            tabindex: at ? -1 : 0,
            "data-state": session.verdicts[text.key].state,
            "data-wanted": isWanted(text),
          }),
          text.scrolls ? { ...text, h: text.inkBottom + 1 } : text.outline,
        ),
      );
    const beside = wanted >= 0 && inSource(session.caches.source, frame);
    const state = withoutVariant(frame).split("/")[1].replaceAll("_", " ");
    const name = variant ? `${state} · ${variant}` : state;
    const play = linkTo({ view: "play", lang, frame: frame.name });
    return element(
      "figure",
      { "data-frame": frame.name },
      element(
        "div.sides",
        {},
        beside &&
          element("div.source-side", {}, whole(beside, `${frame.name} in ${languages[0].code}`)),
        whole({ screen: frame.screen, rows }, frame.name, links),
      ),
      element(
        "figcaption.quiet",
        {},
        frame.state && !whyNoPlay && index === 0
          ? element("a", { href: play, title: "Play from here" }, name)
          : name,
        Boolean(frame.hasClosed) && " · the app has closed",
        texts.some((text) => session.isOutdated(frame, text.key)) && " · not redrawn",
      ),
    );
  }
}

/** @param {{ screen: Screen, rows: Pixels }} picture @param {string} label @param {Content} [overlays] */
function whole({ screen, rows }, label, overlays) {
  return screenOf(screen, [{ rows, top: 0, height: screen.height }], label, overlays);
}

/**
 * Pages of one number hold different text in two languages, so they have no counterpart.
 * @param {FrameCache | null} cache
 * @param {Frame} frame
 */
function inSource(cache, frame) {
  const [same] = cache?.framesOf(frame.scene) ?? [];
  return cache && same && !frame.page && { screen: same.screen, rows: cache.draw(same).rows };
}
