// One item, large: golden, actual, diff and blink, and who drew the pixel under the pointer.

import { defined } from "../pages/defined.js";
import { element, fill, find } from "../pages/dom.js";
import { describeValue, ONE_BIT } from "../pages/frames.js";
import { textsOf } from "./cause.js";
import { areaRound, picture, swatch } from "./pixels.js";
import { sideBySide } from "./siblings.js";
import { ownersOf, withFrames } from "./unpacking.js";
import { whosePixels } from "./whose.js";

/** @import { Area, Frames, Item, PictureOptions, ReportData, Screen } from "./types.js" */
/** @typedef {(options: Omit<PictureOptions, "format" | "area" | "scale">) => HTMLCanvasElement} Draw */

const BLINK_MS = 550;
const GAP = 14;
const BORDERS = 2;
const MOST_SCALE = 8;
const SMALL_CHANGE = 1024; // pixels
const DETAIL_HEIGHT = 240;
const HINT = "Point at a pixel to see the line of C that drew it.";
const COLOUR_HINT = "Point at a pixel to see its values, and the line of C that drew it.";

export class Viewer {
  /** @type {Item | null} */
  item = null;

  /** @param {ReportData} data */
  constructor(data) {
    this.data = data;
    this.captions = data.against ? ["Before", "After"] : ["Golden", "Actual"];
    this.blinking = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.flip = () => {};
    setInterval(() => this.blinking && this.flip(), BLINK_MS);
  }

  /** That of the item in view. @returns {Screen} */
  get screen() {
    return this.item?.screen ?? this.data;
  }

  /** Stops the blink if it runs, and from then on turns it by hand. */
  step() {
    if (!this.blinking) this.flip();
    this.blinking = false;
  }

  /** What is in `place` stays until the item is ready. @param {Item} item @param {HTMLElement} place */
  show(item, place) {
    this.item = item;
    /** @param {Frames} frames */
    const finish = (frames) => {
      if (this.item === item) fill(place, this.parts(item, frames, place.clientWidth));
    };
    withFrames(this.screen, item, (frames) => {
      if (!item.other) return finish(frames);
      const screen = item.other.screen ?? this.data;
      withFrames(screen, item.other, ({ was }) =>
        finish({ ...frames, other: { screen, was: defined(was) } }),
      );
    });
  }

  /** @param {Item} item @param {Frames} frames @param {number} room */
  parts(item, frames, room) {
    const { format, size } = this.screen;
    const hint = format === ONE_BIT ? HINT : COLOUR_HINT;
    const pointer = element("pre.pointer.quiet", { id: "pointer" }, item.owners ? hint : "");
    /** @param {Area} area @param {number} scale @returns {Draw} */
    const drawer = (area, scale) => (options) => {
      const canvas = picture({ format, area, scale, ...options });
      canvas.onpointermove = canvas.onpointerdown = ({ offsetX, offsetY }) => {
        const [x, y] = [offsetX, offsetY].map((offset) => Math.floor(offset / scale));
        if (x >= 0 && y >= 0 && x < area[2] && y < area[3])
          this.point(item, frames, area[0] + x, area[1] + y, pointer);
      };
      return canvas;
    };
    const scale = this.scaleOf(frames, room);
    const panels = this.panels(item, frames, drawer([0, 0, ...size], scale));
    if (frames.other) {
      const { screen, was } = frames.other;
      const golden = picture({
        format: screen.format,
        now: was,
        area: [0, 0, ...screen.size],
        scale,
      });
      panels.unshift(panel(this.captions[0], golden));
    }
    const near = areaRound(item.bounds, size);
    const zoom = Math.min(
      MOST_SCALE,
      Math.floor(Math.min(roomOfEach(room, 3) / near[2], DETAIL_HEIGHT / near[3])),
    );
    return [
      item.faults &&
        item.faults.length > 0 &&
        element("pre.notice.bad", {}, item.faults.join("\n")),
      item.lines && element("pre", {}, item.lines.join("\n")),
      textsOf(item),
      whosePixels(this.screen, frames),
      item.left_out && element("p.quiet", {}, "Its picture is left out of this page."),
      panels.length > 0 && [
        element("div.panels", {}, panels),
        format !== ONE_BIT && zoom > scale && this.detail(frames, drawer(near, zoom)),
        item.bounds && legend(format),
        pointer,
      ],
      sideBySide(this.data, item),
    ];
  }

  /** A colour screen is large, and its detail is shown apart. @param {Frames} frames @param {number} room */
  scaleOf({ was, now, other }, room) {
    const [width, height] = this.screen.size.map((side, at) =>
      Math.max(side, other?.screen.size[at] ?? 0),
    );
    const abreast = was && now ? (width > height ? 2 : 4) : other ? 2 : 1;
    const fitting = Math.min(roomOfEach(room, abreast) / width, (innerHeight * 0.6) / height);
    const least = this.screen.format === ONE_BIT ? 3 : 1;
    if (width * height > 1 << 18) return 1;
    return Math.max(least, Math.min(MOST_SCALE, Math.floor(fitting)));
  }

  /** One changed pixel of many is easily missed, so it is outlined. @param {Item} item @param {Frames} frames @param {Draw} draw */
  panels({ outlines, bounds }, { was, now }, draw) {
    const panels = [
      was && panel(this.captions[0], draw({ now: was })),
      now && panel(this.captions[1], draw({ now, outlines })),
    ].filter((each) => each !== null);
    if (!(was && now && bounds)) return panels;
    const [left, top, right, bottom] = bounds;
    /** @type {Area} */
    const round = [left - 3, top - 3, right - left + 7, bottom - top + 7];
    const isSmall = this.screen.format !== ONE_BIT && round[2] * round[3] < SMALL_CHANGE;
    return [
      ...panels,
      panel("Diff", draw({ now, was, outlines: isSmall ? [round] : [] })),
      this.blink(draw({ now: was }), draw({ now })),
    ];
  }

  /** @param {Frames} frames @param {Draw} draw */
  detail({ was, now }, draw) {
    if (!(was && now)) return null;
    return element(
      "div.panels",
      { id: "detail" },
      panel(`${this.captions[0]}, enlarged`, draw({ now: was })),
      panel(`${this.captions[1]}, enlarged`, draw({ now })),
      panel("Diff, enlarged", draw({ now, was })),
    );
  }

  /** @param {HTMLCanvasElement} golden @param {HTMLCanvasElement} actual */
  blink(golden, actual) {
    const figure = panel("", golden, actual);
    figure.id = "blink";
    golden.hidden = true;
    this.flip = () => {
      actual.hidden = golden.hidden;
      golden.hidden = !golden.hidden;
      const shown = this.captions[Number(golden.hidden)];
      find(figure, "figcaption").textContent = `Blink: ${shown.toLowerCase()}`;
    };
    this.flip();
    return figure;
  }

  /**
   * @param {Item} item
   * @param {Frames} frames
   * @param {number} x
   * @param {number} y
   * @param {HTMLElement} pointer
   */
  async point(item, frames, x, y, pointer) {
    if (item.owners) item.inflatedOwners ??= ownersOf(item.owners, this.screen);
    const site = (await item.inflatedOwners)?.[y * this.screen.size[0] + x];
    const chain = site === undefined ? undefined : item.sites?.[site];
    const [outer, ...inner] = chain === undefined ? [] : this.data.chains[chain];
    const drawn = outer && ` drawn by ${[outer, ...inner].join(" → ")}`;
    const fate = this.fate(frames.was?.(x, y), frames.now?.(x, y));
    fill(pointer, `${x},${y}`, fate && ` ${fate};`, drawn);
  }

  /** Of one pixel. @param {number} [was] @param {number} [now] */
  fate(was, now) {
    const { format } = this.screen;
    if (was === undefined || now === undefined)
      return format !== ONE_BIT && describeValue(now ?? was ?? 0, format);
    if (format === ONE_BIT) return was === now ? "unchanged" : now ? "ink added" : "ink removed";
    if (was === now) return `unchanged, ${describeValue(now, format)}`;
    const [before, after] = this.captions.map((caption) => caption.toLowerCase());
    return `${before} ${describeValue(was, format)}, ${after} ${describeValue(now, format)}`;
  }
}

/** @param {number} room @param {number} abreast */
function roomOfEach(room, abreast) {
  return (room + GAP) / abreast - GAP - BORDERS;
}

/** @param {string} caption @param {...HTMLCanvasElement} canvases */
function panel(caption, ...canvases) {
  return element("figure", {}, element("figcaption", {}, caption), canvases);
}

/** @param {ReportData["format"]} format */
function legend(format) {
  /** @type {[was: number, now: number, meaning: string][]} */
  const entries =
    format === ONE_BIT
      ? [
          [0, 1, "added (solid)"],
          [1, 0, "removed (hollow)"],
          [1, 1, "kept"],
        ]
      : [
          [0, 1, "changed, however little"],
          [0, 0, "kept"],
        ];
  const parts = entries.map(([was, now, meaning]) => [swatch(format, was, now), meaning]);
  return element("p.legend.quiet", {}, parts);
}
