// The translators' page: sets up its parts, and shows the view that the address names.

import { pageData } from "../../pages/data.js";
import { defined } from "../../pages/defined.js";
import { byId, element } from "../../pages/dom.js";
import { loadScenes } from "./draw/scenes.js";
import { loadWasmApp } from "./draw/wasm-app.js";
import { EditSession } from "./editing/edit-session.js";
import { OpenFiles } from "./editing/open-files.js";
import { currentRoute, linkTo } from "./editing/route.js";
import { Server } from "./editing/server.js";
import { Store } from "./editing/store.js";
import { FileBar } from "./views/files.js";
import { Gallery } from "./views/gallery.js";
import { Letters } from "./views/letters.js";
import { announce, notify } from "./views/notices.js";
import { PlayView } from "./views/play-view.js";
import { watchSession } from "./views/status.js";
import { Strings } from "./views/strings.js";

/** @import { OpenFile, PreviewData, Project, Route } from "./types.js" */

/** @typedef {{ show(session: EditSession, route: Route): void, leave?(): void }} View */

class Preview {
  /** @type {EditSession | null} */
  session = null;
  /** @type {View | null} */
  #view = null;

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
    store.watch(
      (name) =>
        name.startsWith("edit/") &&
        this.session?.revise((translation) => translation.reloadEdits()),
    );
    addEventListener("hashchange", () => this.follow());
    const last = openFiles.find(store.get("language"));
    if (last && !currentRoute().lang) this.#edit(last);
    this.follow();
  }

  follow() {
    const { openFiles } = this.project;
    const route = currentRoute();
    const [code] = route.lang?.split(".") ?? [];
    const file =
      openFiles.find(route.lang) ??
      openFiles.find(code) ??
      openFiles.find(this.session?.translation.file.id) ??
      openFiles.files[0];
    if (file.id !== this.session?.translation.file.id) this.#edit(file);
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
    this.session = new EditSession(this.project, file);
    this.project.store.set("language", file.id);
    this.fileBar.setSession(this.session);
    watchSession(this.session, this.project);
  }
}

async function main() {
  /** @type {PreviewData} */
  const data = await pageData();
  byId("title").textContent = data.title;
  const wasmApp = data.app && (await loadWasmApp(data.app, data.screen));
  const store = new Store(data.title, warnOfLostStorage);
  const openFiles = new OpenFiles(data, store, (name, cause) =>
    notify(name, "bad", `${name} cannot be shown: ${cause}`),
  );
  const server = data.version ? new Server(data.version) : null;
  new Preview({ data, wasmApp, store, openFiles, server, scenes: loadScenes(data, wasmApp) });
  if (server)
    server.watch((trouble) => notify("server", "bad", trouble && element("pre", {}, trouble)));
}

function warnOfLostStorage() {
  const warning =
    "This browser is not keeping your edits. Download the file before you close the page.";
  if (!window.onbeforeunload) announce(warning, "bad");
  notify("storage", "bad", warning);
  window.onbeforeunload = (event) => event.preventDefault();
}

main().catch((error) => {
  notify(
    "start",
    "bad",
    `The page cannot start in this browser; try a newer one. (${error.message})`,
  );
  throw error;
});
