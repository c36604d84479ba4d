// One item, large: golden, actual, diff and blink, and who drew the pixel under the pointer.

import { fromBase64 } from "../pages/data.js";
import { defined } from "../pages/defined.js";
import { element, fill, find } from "../pages/dom.js";
import { textsOf } from "./cause.js";
import { picture, reader, swatch } from "./pixels.js";
import { whosePixels } from "./whose.js";

/** @import { Item, PictureOptions, ReportData } from "./types.js" */

const BLINK_MS = 550;
const GAP = 14;
const BORDERS = 2;
const HINT = "Point at a pixel to see the line of C that drew it.";

export class Viewer {
  /** @param {ReportData} data */
  constructor(data) {
    this.data = data;
    this.captions = data.against ? ["Before", "After"] : ["Golden", "Actual"];
    this.blinking = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.flip = () => {};
    setInterval(() => this.blinking && this.flip(), BLINK_MS);
  }

  /** Stops the blink if it runs, and from then on turns it by hand. */
  step() {
    if (!this.blinking) this.flip();
    this.blinking = false;
  }

  /** @param {Item} item @param {number} room */
  parts(item, room) {
    const pointer = element("pre.pointer.quiet", { id: "pointer" }, item.owners ? HINT : "");
    const panels = this.panels(item, room);
    for (const canvas of panels.flatMap((panel) => [...panel.querySelectorAll("canvas")])) {
      canvas.onpointermove = canvas.onpointerdown = (event) =>
        this.point(item, event, canvas, pointer);
    }
    return [
      item.faults &&
        item.faults.length > 0 &&
        element("pre.notice.bad", {}, item.faults.join("\n")),
      item.lines && element("pre", {}, item.lines.join("\n")),
      textsOf(item),
      whosePixels(this.data, item),
      item.left_out && element("p.quiet", {}, "Its picture is left out of this page."),
      panels.length > 0 && [element("div.panels", {}, panels), item.bounds && legend(), pointer],
    ];
  }

  /** @param {Item} item @param {number} room */
  panels(item, room) {
    const [width, height] = this.data.size;
    const [was, now] = [item.golden, item.actual].map((rows) =>
      rows ? reader(rows, width) : null,
    );
    const abreast = was && now ? (width > height ? 2 : 4) : 1;
    const fitting =
      Math.min((room + GAP) / abreast - GAP - BORDERS, (width * innerHeight * 0.6) / height) /
      width;
    const scale = width * height > 1 << 18 ? 1 : Math.max(3, Math.min(8, Math.floor(fitting)));
    /** @param {Omit<PictureOptions, "area" | "scale">} options */
    const draw = (options) => picture({ area: [0, 0, width, height], scale, ...options });
    const panels = [
      was && panel(this.captions[0], draw({ now: was })),
      now && panel(this.captions[1], draw({ now, outlines: item.outlines })),
    ].filter((each) => each !== null);
    if (!(was && now)) return panels;
    return [
      ...panels,
      panel("Diff", draw({ now, was })),
      this.blink(draw({ now: was }), draw({ now })),
    ];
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
   * @param {PointerEvent} event
   * @param {HTMLCanvasElement} canvas
   * @param {HTMLElement} pointer
   */
  async point(item, event, canvas, pointer) {
    const [width, height] = this.data.size;
    const scale = canvas.width / width;
    const [x, y] = [event.offsetX, event.offsetY].map((offset) => Math.floor(offset / scale));
    if (x < 0 || y < 0 || x >= width || y >= height) return;
    if (item.owners) item.inflatedOwners ??= inflate(item.owners);
    const site = (await item.inflatedOwners)?.[y * width + x];
    const chain = site === undefined ? undefined : item.sites?.[site];
    const [outer, ...inner] = chain === undefined ? [] : this.data.chains[chain];
    const drawn = outer && ` drawn by ${[outer, ...inner].join(" → ")}`;
    fill(pointer, `${x},${y}`, item.bounds && ` ${fate(item, x, y, width)};`, drawn);
  }
}

/** @param {string} caption @param {...HTMLCanvasElement} canvases */
function panel(caption, ...canvases) {
  return element("figure", {}, element("figcaption", {}, caption), canvases);
}

function legend() {
  const parts = [
    swatch(0, 1),
    "added (solid)",
    swatch(1, 0),
    "removed (hollow)",
    swatch(1, 1),
    "kept",
  ];
  return element("p.legend.quiet", {}, parts);
}

/**
 * @param {Item} item
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
function fate(item, x, y, width) {
  const [was, now] = [item.golden, item.actual].map((rows) => reader(defined(rows), width)(x, y));
  return was === now ? "unchanged" : now ? "ink added" : "ink removed";
}

/** @param {string} text */
async function inflate(text) {
  const stream = new Blob([fromBase64(text)]).stream();
  const bytes = new Response(stream.pipeThrough(new DecompressionStream("deflate")));
  return new Uint16Array(await bytes.arrayBuffer());
}
