// The list of rows, with its search and its filters.

import { byId, fill } from "../../../pages/dom.js";
import { FILTERS, tally } from "../editing/filters.js";
import { linkTo } from "../editing/route.js";
import { Row } from "./row.js";

const EMPTY = {
  all: "The app drew no text that goldframe could measure.",
  problem: "No string has a problem.",
  untranslated: "Every string is translated.",
  edited: "You have edited nothing yet.",
};

export class Strings {
  #session = null;
  #rows = new Map(); // by key
  #filter = "all";
  #place = null; // { name, field, caret, top } of the row that was being read or typed in
  #placeName;
  #watcher;

  constructor(data) {
    this.#placeName = `goldframe/${data.title}/place`;
    byId("search").oninput = () => this.#applyFilter();
    byId("search").onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) this.#advance(event, null);
    };
    for (const chip of byId("filters").children)
      chip.onclick = () => this.#choose(chip.dataset.filter);
    byId("rows").onkeydown = (event) => {
      const isPlainEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
      if (isPlainEnter && event.target.matches("textarea")) this.#advance(event, event.target);
    };
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || byId("strings").hidden || event.target.matches("input, textarea"))
        return;
      event.preventDefault();
      byId("search").focus();
    });
    history.scrollRestoration = "manual";
    addEventListener("pagehide", () => this.#remember());
    this.#recall();
  }

  show(session, route) {
    if (session !== this.#session) this.#build(session);
    const named = (name) => [...this.#rows.values()].find((row) => row.name === name);
    if (Object.hasOwn(FILTERS, route.filter)) {
      byId("search").value = "";
      this.#choose(route.filter);
      scrollTo(0, 0);
      history.replaceState(null, "", linkTo({ lang: route.lang })); // so that the link works again
    }
    const [linked, place] = [named(route.key), this.#place];
    if (linked && !place?.isReload) this.#reveal(linked);
    else if (named(place?.name) && !route.filter) this.#return(named(place.name), place);
    this.#place = null;
  }

  leave() {
    this.#place = this.#present();
  }

  #build(session) {
    [this.#session, this.#rows] = [
      session,
      new Map(session.keys.map((key) => [key, new Row(session, key)])),
    ];
    fill(
      byId("rows"),
      [...this.#rows.values()].map((row) => row.element),
    );
    this.#watchRows();
    byId("typing-help").hidden = !session.isEditable;
    session.on("edit", (key) => {
      byId("rows").ariaBusy = true;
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
    const rows = new Map([...this.#rows.values()].map((row) => [row.element, row]));
    const tell = ({ target, isIntersecting }) => (rows.get(target).isNear = isIntersecting);
    this.#watcher?.disconnect();
    this.#watcher = new IntersectionObserver((changes) => changes.forEach(tell), {
      rootMargin: "400px",
    });
    for (const element of rows.keys()) this.#watcher.observe(element);
  }

  #count() {
    const counts = tally(this.#session);
    for (const chip of byId("filters").children)
      chip.lastElementChild.textContent = counts[chip.dataset.filter];
    byId("rows").ariaBusy = !this.#session.isChecked;
  }

  #choose(filter) {
    this.#filter = filter;
    for (const chip of byId("filters").children) chip.ariaPressed = chip.dataset.filter === filter;
    this.#applyFilter();
  }

  // Not after an edit: a row must not vanish at the keystroke that mends it.
  #applyFilter() {
    const { data, translation } = this.#session;
    const wanted = folded(byId("search").value).split(" ").filter(Boolean);
    for (const [key, row] of this.#rows) {
      const { source, notes } = data.messages[key];
      const text = folded([row.name, ...source, ...notes, ...translation.formsOf(key)].join(" "));
      row.element.hidden = !(
        FILTERS[this.#filter](this.#session, key) && wanted.every((word) => text.includes(word))
      );
    }
    byId("no-rows").hidden = this.#visible().length > 0;
    byId("no-rows").textContent = wanted.length ? "No string matches." : EMPTY[this.#filter];
  }

  #visible() {
    return [...this.#rows.values()].filter((row) => !row.element.hidden);
  }

  #advance(event, field) {
    event.preventDefault();
    const fields = this.#visible().flatMap((row) => row.fields);
    const next = fields[fields.indexOf(field) + 1];
    if (next) enter(next, next.value.length).closest(".row").scrollIntoView({ block: "nearest" });
  }

  #reveal(row) {
    if (row.element.hidden) {
      byId("search").value = "";
      this.#choose("all");
    }
    row.element.scrollIntoView();
    if (row.fields.length) enter(row.fields[0], row.fields[0].value.length);
    else row.element.focus({ preventScroll: true });
  }

  #present() {
    const inView = this.#visible().filter(({ element }) => {
      const { top, bottom } = element.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    });
    const row = inView.find((each) => each.fields.includes(document.activeElement)) ?? inView[0];
    if (!row) return this.#place;
    const { top } = row.element.getBoundingClientRect();
    return {
      name: row.name,
      top,
      field: row.fields.indexOf(document.activeElement),
      caret: document.activeElement.selectionStart,
    };
  }

  #return(row, { top, field, caret }) {
    if (row.fields[field]) enter(row.fields[field], caret);
    if (!row.element.hidden) scrollBy(0, row.element.getBoundingClientRect().top - top);
  }

  // A served page reloads by itself, and must come back as it was.
  #remember() {
    const view = { place: this.#present(), filter: this.#filter, search: byId("search").value };
    try {
      sessionStorage.setItem(this.#placeName, JSON.stringify(view));
    } catch {
      // It opens at the top instead.
    }
  }

  #recall() {
    if (performance.getEntriesByType("navigation")[0]?.type !== "reload") return;
    try {
      const { place, filter, search } = JSON.parse(sessionStorage.getItem(this.#placeName));
      [this.#place, this.#filter, byId("search").value] = [
        place && { ...place, isReload: true },
        filter,
        search,
      ];
    } catch {
      // Nothing was kept.
    }
  }
}

function enter(field, caret) {
  field.focus({ preventScroll: true });
  field.setSelectionRange(caret, caret);
  return field;
}

function folded(text) {
  return text.normalize("NFC").toLowerCase().replaceAll("\u00ad", "").replace(/\s/g, " ");
}
