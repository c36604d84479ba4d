// The list of rows, with its search and its filters.

import { defined } from "../../../pages/defined.js";
import { byId, fill, find } from "../../../pages/dom.js";
import { FILTERS, tally } from "../editing/filters.js";
import { linkTo } from "../editing/route.js";
import { Row } from "./row.js";
import { UnusedEntries } from "./unused.js";

/** @import { EditSession } from "../editing/edit-session.js" */
/** @import { PreviewData, Route } from "../types.js" */

/**
 * The row that was being read or typed in.
 * @typedef {object} Place
 * @property {string} name
 * @property {number} top
 * @property {number} field
 * @property {number | null} caret
 * @property {boolean} [isReload]
 */

const FIRST_ROWS = 12; // of a large catalog, the others get their pictures when they come near
/** @type {Record<string, string>} */
const EMPTY = {
  all: "The app drew no text that goldframe could measure.",
  problem: "No string has a problem.",
  untranslated: "Every string is translated.",
  unmeasured: "Every translation is measured.",
  edited: "You have edited nothing yet.",
};

export class Strings {
  #search = byId("search", HTMLInputElement);
  #chips = byId("filters").querySelectorAll("button");
  /** @type {EditSession | null} */
  #session = null;
  /** @type {Map<number, Row>} */
  #rows = new Map(); // by key
  #filter = "all";
  /** @type {Place | null} */
  #place = null;
  #placeName;
  /** @type {IntersectionObserver | null} */
  #watcher = null;

  /** @param {PreviewData} data */
  constructor(data) {
    this.#placeName = `goldframe/${data.title}/place`;
    find(byId("filters"), "[data-filter=unmeasured]").hidden = Boolean(data.app);
    this.#search.oninput = () => this.#applyFilter();
    this.#search.onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#advance(event, null);
    };
    for (const chip of this.#chips) chip.onclick = () => this.#choose(defined(chip.dataset.filter));
    byId("rows").onkeydown = (event) => {
      const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
      if (isPlainEnter && event.target instanceof HTMLTextAreaElement)
        this.#advance(event, event.target);
    };
    addEventListener("keydown", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
      if (event.key !== "/" || byId("strings").hidden || isTyping) return;
      event.preventDefault();
      this.#search.focus();
    });
    history.scrollRestoration = "manual";
    addEventListener("pagehide", () => this.#remember());
    this.#recall();
  }

  /** @param {EditSession} session @param {Route} route */
  show(session, route) {
    if (session !== this.#session) this.#build(session);
    /** @param {string | undefined} name */
    const named = (name) => [...this.#rows.values()].find((row) => row.name === name);
    if (route.filter && Object.hasOwn(FILTERS, route.filter)) {
      this.#search.value = "";
      this.#choose(route.filter);
      scrollTo(0, 0);
      history.replaceState(null, "", linkTo({ lang: route.lang })); // so that the link works again
    }
    const place = this.#place;
    const [linked, left] = [named(route.key), named(place?.name)];
    if (linked && !place?.isReload) this.#reveal(linked);
    else if (place && left && !route.filter) this.#return(left, place);
    this.#place = null;
  }

  leave() {
    this.#place = this.#present();
  }

  /** @param {EditSession} session */
  #build(session) {
    const isEager = Boolean(session.data.app);
    [this.#session, this.#rows] = [
      session,
      new Map(
        session.keys.map((key, at) => [key, new Row(session, key, isEager || at < FIRST_ROWS)]),
      ),
    ];
    fill(
      byId("rows"),
      [...this.#rows.values()].map((row) => row.element),
    );
    this.#watchRows();
    new UnusedEntries(session);
    byId("typing-help").hidden = !session.isEditable;
    session.on("edit", (key) => {
      byId("rows").ariaBusy = "true";
      this.#rows.get(key)?.showEdit();
    });
    session.on("checked", () => {
      for (const row of this.#rows.values()) row.showVerdict();
      this.#count();
    });
    this.#count();
    this.#choose(this.#filter);
  }

  #watchRows() {
    /** @type {Map<Element, Row>} */
    const rows = new Map([...this.#rows.values()].map((row) => [row.element, row]));
    /** @type {IntersectionObserverCallback} */
    const tell = (changes) => {
      for (const { target, isIntersecting } of changes)
        defined(rows.get(target)).isNear = isIntersecting;
    };
    this.#watcher?.disconnect();
    this.#watcher = new IntersectionObserver(tell, { rootMargin: "400px" });
    for (const element of rows.keys()) this.#watcher.observe(element);
  }

  #count() {
    const session = defined(this.#session);
    const counts = tally(session);
    for (const chip of this.#chips)
      find(chip, "span").textContent = String(counts[defined(chip.dataset.filter)]);
    byId("rows").ariaBusy = String(session.isBusy);
  }

  /** @param {string} filter */
  #choose(filter) {
    this.#filter = filter;
    for (const chip of this.#chips) chip.ariaPressed = String(chip.dataset.filter === filter);
    this.#applyFilter();
  }

  /** Not after an edit: a row must not vanish at the keystroke that mends it. */
  #applyFilter() {
    const session = defined(this.#session);
    const { data, translation } = session;
    const wanted = folded(this.#search.value).split(" ").filter(Boolean);
    for (const [key, row] of this.#rows) {
      const { source, notes } = data.messages[key];
      const text = folded([row.name, ...source, ...notes, ...translation.formsOf(key)].join(" "));
      row.element.hidden = !(
        FILTERS[this.#filter](session, key) && wanted.every((word) => text.includes(word))
      );
    }
    byId("unused").hidden = wanted.length > 0 || !["all", "problem"].includes(this.#filter);
    const hasUnused = !byId("unused").hidden && translation.revision.unused.length > 0;
    byId("no-rows").hidden = hasUnused || this.#visible().length > 0;
    byId("no-rows").textContent = wanted.length ? "No string matches." : EMPTY[this.#filter];
  }

  #visible() {
    return [...this.#rows.values()].filter((row) => !row.element.hidden);
  }

  /** @param {KeyboardEvent} event @param {HTMLTextAreaElement | null} field */
  #advance(event, field) {
    event.preventDefault();
    const fields = this.#visible().flatMap((row) => row.fields);
    const next = fields[field ? fields.indexOf(field) + 1 : 0];
    if (next) enter(next, next.value.length).closest(".row")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Row} row */
  #reveal(row) {
    if (row.element.hidden) {
      this.#search.value = "";
      this.#choose("all");
    }
    this.#paintAround(row);
    row.element.scrollIntoView();
    if (row.fields.length) enter(row.fields[0], row.fields[0].value.length);
    else row.element.focus({ preventScroll: true });
  }

  /**
   * Pictures that came later would push the row out of its place.
   * @param {Row} row
   */
  #paintAround(row) {
    const rows = this.#visible();
    const at = rows.indexOf(row);
    for (const near of rows.slice(Math.max(0, at - FIRST_ROWS), at + FIRST_ROWS))
      near.isNear = true;
  }

  /** @returns {Place | null} */
  #present() {
    const inView = this.#visible().filter(({ element }) => {
      const { top, bottom } = element.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    });
    const field = document.activeElement instanceof HTMLTextAreaElement && document.activeElement;
    const row = inView.find((each) => field && each.fields.includes(field)) ?? inView[0];
    if (!row) return this.#place;
    if (!field && scrollY === 0) return null;
    const { top } = row.element.getBoundingClientRect();
    return {
      name: row.name,
      top,
      field: field ? row.fields.indexOf(field) : -1,
      caret: field ? field.selectionStart : null,
    };
  }

  /** @param {Row} row @param {Place} place */
  #return(row, { top, field, caret }) {
    this.#paintAround(row);
    if (row.fields[field]) enter(row.fields[field], caret);
    if (!row.element.hidden) scrollBy(0, row.element.getBoundingClientRect().top - top);
  }

  /** A served page reloads by itself, and must come back as it was. */
  #remember() {
    const view = { place: this.#present(), filter: this.#filter, search: this.#search.value };
    try {
      sessionStorage.setItem(this.#placeName, JSON.stringify(view));
    } catch {
      // It opens at the top instead.
    }
  }

  #recall() {
    const [arrival] = performance.getEntriesByType("navigation");
    if (!(arrival instanceof PerformanceNavigationTiming && arrival.type === "reload")) return;
    try {
      const { place, filter, search } = JSON.parse(
        defined(sessionStorage.getItem(this.#placeName)),
      );
      [this.#place, this.#filter, this.#search.value] = [
        place && { ...place, isReload: true },
        filter,
        search,
      ];
    } catch {
      // Nothing was kept.
    }
  }
}

/** @param {HTMLTextAreaElement} field @param {number | null} caret */
function enter(field, caret) {
  field.focus({ preventScroll: true });
  field.setSelectionRange(caret, caret);
  return field;
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFC").toLowerCase().replaceAll("\u00ad", "").replace(/\s/g, " ");
}
