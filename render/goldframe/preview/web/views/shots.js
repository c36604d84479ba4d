// A row's pictures: the source language beside the translation, with the box outlined.

import { count, element, fill } from "../../../pages/dom.js";
import { exhibitsOf } from "../fit/exhibits.js";
import { linkTo } from "../work/route.js";
import { measured, paint, placed, screenOf } from "./screen.js";

const NARROW = 88; // two such screens fit beside the words at three times their size

export class Shots {
  element = element("div.shots");
  form = null; // the plural form that is being typed
  #desk;
  #key;
  #layout;
  #painted = [];

  constructor(desk, key) {
    this.#desk = desk;
    this.#key = key;
  }

  paint() {
    const { data, studios, translation, verdicts } = this.#desk;
    const serves =
      this.form !== null && ((number) => translation.ruleOf(this.#key).form(number) === this.form);
    const { shown } = verdicts[this.#key];
    const exhibits = exhibitsOf(verdicts[this.#key], studios, data.screen, serves);
    const screens = new Set(shown.map(({ frame }) => frame.name)).size;
    const [painted, layout] = [this.#painted, JSON.stringify([screens, exhibits.map(layoutOf)])];
    this.#painted = exhibits.flatMap(({ mine }) => mine ?? []);
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.#build(exhibits, screens, shown);
      return;
    }
    // Most keys change pixels alone. A picture that was not drawn again is the same object.
    this.element.querySelectorAll(".mine canvas").forEach((canvas, at) => {
      const [now, before] = [this.#painted[at].strips, painted[at].strips];
      if (now.some(({ rows }, strip) => rows !== before[strip]?.rows))
        paint(canvas, data.screen.width, now);
    });
  }

  #build(exhibits, screens, shown) {
    const { data } = this.#desk;
    const isFixed = this.#desk.isEditable && shown.some(({ frame }) => !frame.state);
    fill(
      this.element,
      element(
        "div.pairs",
        {},
        exhibits.map((exhibit) => this.#pair(exhibit)),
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

  #link(view, rest) {
    return linkTo({ view, lang: this.#desk.translation.file.id, ...rest });
  }

  #pair({ frame, isWorstCase, mine, source }) {
    const { data, translation } = this.#desk;
    const name = mine?.lines === undefined ? frame.name : frame.scene;
    const canPlay = frame.state && !data.whyNoPlay;
    const caption = [
      canPlay
        ? element(
            "a",
            { href: this.#link("play", { frame: frame.name }), title: "Play from here" },
            name,
          )
        : name,
      isWorstCase && " · with the worst case put in",
      mine?.unseen > 0 &&
        ` · ${count(mine.unseen, "more line")} cannot be shown until the page is built again`,
    ];
    return element(
      data.screen.width <= NARROW ? "figure.pair.narrow" : "figure.pair",
      {},
      element(
        "div.sides",
        {},
        this.#shot(source, "source", data.languages[0].code, name),
        this.#shot(mine, "mine", translation.file.code, name),
      ),
      element("figcaption.quiet", {}, caption),
    );
  }

  #shot(view, side, code, name) {
    if (!view) return null;
    const lcd = screenOf(
      this.#desk.data.screen.width,
      view.strips,
      `${name} in ${code}`,
      placed(element("i.box"), view.box),
    );
    const half = Math.ceil(view.box.h / 2);
    if (view.lines === undefined)
      measured(lcd, { middle: view.box.y + half, half }).classList.add("whole");
    return element(`div.shot.${side}`, {}, element("div.window", {}, lcd));
  }
}

function layoutOf({ frame, isWorstCase, mine, source }) {
  const [own, beside] = [mine, source].map(
    (view) => view && [view.box.x, view.box.y, view.box.w, view.box.h, view.unseen],
  );
  return [frame.name, isWorstCase, own, beside, source?.box.phrase?.id];
}
