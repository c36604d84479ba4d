// A row's pictures: the source language beside the translation, with the box outlined.

import { count, element, fill } from "../../../pages/dom.js";
import { linkTo } from "../editing/route.js";
import { highlightsOf } from "../fit/highlights.js";
import { isWarning } from "../fit/verdicts.js";
import { paint, placed, screenOf, setCssNumbers } from "./screen.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { Cutout, Highlight, Measure, Route } from "../types.js" */

const NARROW = 88; // two such screens fit beside the words at three times their size

export class Screenshots {
  element = element("div.shots");
  /** @type {number | null} */
  form = null; // the plural form that is being typed
  #session;
  #key;
  #layout = "";
  /** @type {Cutout[]} */
  #painted = [];

  /** @param {EditSession} session @param {number} key */
  constructor(session, key) {
    this.#session = session;
    this.#key = key;
  }

  paint() {
    const { variants, caches, translation, verdicts } = this.#session;
    /** @param {number} number */
    const serves = (number) => translation.ruleOf(this.#key).form(number) === this.form;
    const { shown } = verdicts[this.#key];
    const highlights = highlightsOf(
      verdicts[this.#key],
      caches,
      variants,
      this.form === null ? null : serves,
    );
    const screens = new Set(shown.map(({ frame }) => frame.name)).size;
    const outdated = highlights.map((highlight) => this.#isOutdated(highlight));
    const faultless = highlights.map((highlight) => this.#isFaultless(highlight));
    const layout = JSON.stringify([screens, outdated, faultless, highlights.map(layoutOf)]);
    const painted = this.#painted;
    this.#painted = highlights.flatMap(({ mine }) => mine ?? []);
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#build(highlights, screens, shown);
      return;
    }
    // Most keys change pixels alone. A picture that was not drawn again is the same object.
    /** @type {NodeListOf<HTMLCanvasElement>} */
    const canvases = this.element.querySelectorAll(".mine canvas");
    canvases.forEach((canvas, at) => {
      const [now, before] = [this.#painted[at].strips, painted[at].strips];
      if (now.some(({ rows }, strip) => rows !== before[strip]?.rows))
        paint(canvas, this.#painted[at].screen, now);
    });
  }

  /** @param {Highlight[]} highlights @param {number} screens @param {Measure[]} shown */
  #build(highlights, screens, shown) {
    const { data, isEditable, trials } = this.#session;
    const isFixed =
      isEditable && Boolean(data.app) && !trials && shown.some(({ frame }) => !frame.state);
    fill(
      this.element,
      element(
        this.#session.variants.length > 1 ? "div.pairs.variants" : "div.pairs",
        {},
        highlights.map((highlight) => this.#pair(highlight)),
      ),
      screens > 1 &&
        element(
          "a.quiet",
          { href: this.#link("screens", { key: data.messages[this.#key].key }) },
          `See it on all ${screens} screens`,
        ),
      isFixed &&
        element(
          "p.quiet",
          {},
          "Some of its screens cannot be redrawn here, and show the text as it was built.",
        ),
    );
  }

  /** @param {string} view @param {Route} rest */
  #link(view, rest) {
    return linkTo({ view, lang: this.#session.translation.file.id, ...rest });
  }

  /** @param {Highlight} highlight */
  #isOutdated({ frame, mine }) {
    return mine !== null && this.#session.isOutdated(frame, this.#key);
  }

  /**
   * Whether the row's problems are all in other variants.
   * @param {Highlight} highlight
   */
  #isFaultless({ frame: { variant } }) {
    const faults = this.#session.verdicts[this.#key].problems.filter((each) => !isWarning(each));
    const names = faults.flatMap((each) => each.variants ?? each.measure?.frame.variant.name ?? "");
    return names.length > 0 && names.every((name) => name && name !== variant.name);
  }

  /** @param {Highlight} highlight */
  #pair(highlight) {
    const { frame, isWorstCase, mine, source } = highlight;
    const { data, translation, variants } = this.#session;
    const { screen, variant } = frame;
    const name = mine?.lines === undefined ? frame.name : frame.scene;
    const unseen = mine?.unseen ?? 0;
    const isOutdated = this.#isOutdated(highlight);
    const canPlay = frame.state && !data.whyNoPlay && variant.index === 0;
    const caption = [
      canPlay
        ? element(
            "a",
            { href: this.#link("play", { frame: frame.name }), title: "Play from here" },
            name,
          )
        : name,
      !mine && source && ` in ${data.languages[0].code}`,
      isWorstCase && " · with the worst case put in",
      isOutdated && element("b", {}, " · not redrawn: this is not your text"),
      unseen > 0 &&
        ` · ${count(unseen, "more line")} cannot be shown until the page is built again`,
    ];
    return element(
      screen.width <= NARROW && variants.length === 1 ? "figure.pair.narrow" : "figure.pair",
      { "data-outdated": isOutdated, "data-faultless": this.#isFaultless(highlight) },
      element(
        "div.sides",
        {},
        this.#shot(source, "source", data.languages[0].code, name),
        this.#shot(mine, "mine", translation.file.code, name),
      ),
      element("figcaption.quiet", {}, caption),
    );
  }

  /**
   * @param {Cutout | null} view
   * @param {string} side
   * @param {string} code
   * @param {string} name
   */
  #shot(view, side, code, name) {
    if (!view) return null;
    const lcd = screenOf(
      view.screen,
      view.strips,
      `${name} in ${code}`,
      placed(element("i.box"), view.box),
    );
    const half = Math.ceil(view.box.h / 2);
    if (view.lines === undefined)
      setCssNumbers(lcd, { middle: view.box.y + half, half }).classList.add("whole");
    return element(`div.shot.${side}`, {}, element("div.window", {}, lcd));
  }
}

/** @param {Highlight} highlight */
function layoutOf({ frame, isWorstCase, mine, source }) {
  const [own, beside] = [mine, source].map(
    (view) =>
      view && [view.screen.width, view.box.x, view.box.y, view.box.w, view.box.h, view.unseen],
  );
  return [frame.name, isWorstCase, own, beside, source?.box.phrase?.id];
}
