// The translators' page: sets up its parts, and shows the view that the address names.

import { pageData } from "../../pages/data.js";
import { defined } from "../../pages/defined.js";
import { byId, element } from "../../pages/dom.js";
import { loadScenes } from "./draw/scenes.js";
import { loadVariants } from "./draw/variants.js";
import { EditSession } from "./editing/edit-session.js";
import { OpenFiles } from "./editing/open-files.js";
import { currentRoute, linkTo } from "./editing/route.js";
import { Server } from "./editing/server.js";
import { Store } from "./editing/store.js";
import { isWork, rescueOverwritten } from "./editing/work.js";
import { FileNotices } from "./views/file-notices.js";
import { FileBar } from "./views/files.js";
import { Gallery } from "./views/gallery.js";
import { Letters } from "./views/letters.js";
import { announce, notify, notifyInSight } from "./views/notices.js";
import { Outputs } from "./views/outputs.js";
import { PlayView } from "./views/play-view.js";
import { watchSession } from "./views/status.js";
import { Strings } from "./views/strings.js";

/** @import { OpenFile, PreviewData, Project, Route } from "./types.js" */

/**
 * @typedef {object} View
 * @property {(session: EditSession, route: Route) => void} show
 * @property {(session: EditSession, route: Route) => void} [redraw]
 * @property {() => void} [leave]
 */

const NOT_KEPT =
  "This browser is not keeping your edits. Download the file before you close the page.";

class Preview {
  /** @type {EditSession | null} */
  session = null;
  /** @type {View | null} */
  #view = null;
  #timer = 0;

  /** @param {Project} project */
  constructor(project) {
    const { data, store, openFiles } = project;
    this.project = project;
    /** @type {Record<string, View>} */
    this.views = {
      strings: new Strings(data),
      screens: new Gallery(data),
      letters: new Letters(data),
      play: new PlayView(project),
    };
    this.fileBar = new FileBar(project);
    this.fileNotices = new FileNotices(project, this.fileBar);
    this.outputs = new Outputs(project);
    store.watch((name, before, after) => {
      rescueOverwritten(store, name, before, after);
      if (isWork(name)) this.#catchUpSoon();
    });
    openFiles.addEventListener("change", () => this.#catchUpSoon());
    // A tab that the browser has put to sleep hears nothing of the others.
    addEventListener("focus", () => this.#catchUpSoon());
    addEventListener("hashchange", () => this.follow());
    this.follow();
  }

  follow() {
    const { openFiles, store } = this.project;
    const asked = currentRoute();
    const current = this.session?.translation.file;
    const named =
      openFiles.find(asked.lang) ??
      (asked.lang === current?.id ? current : undefined) ?? // another tab has removed it
      openFiles.find(asked.lang?.split(".")[0]);
    const chosen = named ?? current ?? openFiles.find(store.get("language")) ?? openFiles.files[0];
    const file = openFiles.holderOf(chosen, asked.key);
    if (file !== current) this.#edit(file);
    // With the language in its address, a reload comes back to it whatever other tabs show.
    const route = { ...asked, lang: file.id };
    if (asked.lang && !named)
      announce(
        `This page has no ${openFiles.nameOf({ code: asked.lang.split(/[.~]/)[0] })}, so it shows another language.`,
        "bad",
      );
    else if (asked.lang !== file.id) history.replaceState(null, "", linkTo(route));
    const name = route.view && Object.hasOwn(this.views, route.view) ? route.view : "strings";
    for (const link of byId("views").querySelectorAll("a")) {
      link.href = linkTo({ view: link.dataset.view, lang: file.id });
      link.ariaCurrent = link.dataset.view === name ? "page" : null;
    }
    this.#view?.leave?.();
    for (const other of Object.keys(this.views)) byId(other).hidden = other !== name;
    this.#view = this.views[name];
    this.#view.show(defined(this.session), route);
  }

  /** @param {OpenFile} file */
  #edit(file) {
    this.session?.close();
    const session = new EditSession(this.project, file);
    this.session = session;
    this.project.store.set("language", file.id);
    session.on("reshaped", () => session === this.session && this.#reopen(file));
    session.on("drawn", () => this.#view?.redraw?.(session, currentRoute()));
    this.outputs.setSession(session);
    watchSession(session);
    this.#showFile();
  }

  /**
   * The reader stays at the same place.
   * @param {OpenFile} file
   */
  #reopen(file) {
    history.replaceState(null, "", linkTo({ view: currentRoute().view, lang: file.id }));
    this.#edit(file);
    this.follow();
  }

  #showFile() {
    this.fileBar.show(defined(this.session));
    this.fileNotices.show(defined(this.session));
  }

  /** One action of another tab comes as many changes. */
  #catchUpSoon() {
    this.#timer ||= setTimeout(() => {
      this.#timer = 0;
      const [{ openFiles }, session] = [this.project, defined(this.session)];
      openFiles.refresh();
      const { file } = session.translation;
      const successor = openFiles.find(file.id) ?? file;
      if (successor !== file) this.#reopen(successor);
      else session.revise((translation) => translation.refresh());
      this.#showFile();
    });
  }
}

async function main() {
  /** @type {PreviewData} */
  const data = await pageData();
  byId("title").textContent = data.title;
  const variants = await loadVariants(data);
  const store = new Store(
    data.title,
    () => notifyInSight("storage", "bad", NOT_KEPT),
    () => notifyInSight("storage", "bad"),
  );
  const wouldLoseWork = () => store.unkept.some(isWork);
  addEventListener("beforeunload", (event) => wouldLoseWork() && event.preventDefault());
  const openFiles = new OpenFiles(data, store, (name, cause) =>
    notify(name, "bad", `${name} cannot be shown: ${cause}`),
  );
  const server = data.version ? new Server(data, (saved) => openFiles.takeSaved(saved)) : null;
  const scenesOf = await loadScenes(data, variants);
  new Preview({ data, variants, store, openFiles, server, scenesOf });
  server?.watch(
    (trouble, details) =>
      notifyInSight("server", "bad", trouble, details && element("pre", { tabindex: 0 }, details)),
    wouldLoseWork,
  );
}

main().catch((error) => {
  notify(
    "start",
    "bad",
    `The page cannot start in this browser; try a newer one. (${error.message})`,
  );
  throw error;
});
