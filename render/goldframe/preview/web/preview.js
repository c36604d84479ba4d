// The translators' page: sets up its parts, and shows the view that the address names.

import { pageData } from "../../pages/data.js";
import { byId, element } from "../../pages/dom.js";
import { startMachine } from "./draw/machine.js";
import { loadScenes } from "./draw/scenes.js";
import { FileBar } from "./views/files.js";
import { Gallery } from "./views/gallery.js";
import { Letters } from "./views/letters.js";
import { announce, notify } from "./views/notices.js";
import { Playroom } from "./views/playroom.js";
import { watchDesk } from "./views/status.js";
import { Strings } from "./views/strings.js";
import { Desk } from "./work/desk.js";
import { currentRoute, linkTo } from "./work/route.js";
import { Server } from "./work/server.js";
import { Shelf } from "./work/shelf.js";
import { Store } from "./work/store.js";

class Preview {
  desk = null;
  #view = null;

  constructor(project) {
    const { data, store, shelf } = (this.project = project);
    this.views = {
      strings: new Strings(data),
      screens: new Gallery(data),
      letters: new Letters(data),
      play: new Playroom(project),
    };
    this.fileBar = new FileBar(project);
    store.watch(
      (name) =>
        name.startsWith("edit/") && this.desk.revise((translation) => translation.reloadEdits()),
    );
    addEventListener("hashchange", () => this.follow());
    if (!currentRoute().lang && shelf.find(store.get("language")))
      this.#take(shelf.find(store.get("language")));
    this.follow();
  }

  follow() {
    const { shelf } = this.project;
    const route = currentRoute();
    const [code] = route.lang?.split(".") ?? [];
    const file =
      shelf.find(route.lang) ??
      shelf.find(code) ??
      shelf.find(this.desk?.translation.file.id) ??
      shelf.files[0];
    if (file.id !== this.desk?.translation.file.id) this.#take(file);
    const name = Object.hasOwn(this.views, route.view) ? route.view : "strings";
    for (const link of byId("views").children) {
      link.href = linkTo({ view: link.dataset.view, lang: file.id });
      link.ariaCurrent = link.dataset.view === name ? "page" : null;
    }
    this.#view?.leave?.();
    for (const other of Object.keys(this.views)) byId(other).hidden = other !== name;
    this.#view = this.views[name];
    this.#view.show(this.desk, route);
  }

  #take(file) {
    this.desk?.close();
    this.desk = new Desk(this.project, file);
    this.project.store.set("language", file.id);
    this.fileBar.take(this.desk);
    watchDesk(this.desk, this.project);
  }
}

async function main() {
  const data = await pageData();
  byId("title").textContent = data.title;
  const machine = data.app && (await startMachine(data.app, data.screen));
  const store = new Store(data.title, warnOfLostStorage);
  const shelf = new Shelf(data, store, (name, cause) =>
    notify(name, "bad", `${name} cannot be shown: ${cause}`),
  );
  const server = data.version && new Server(data.version);
  new Preview({ data, machine, store, shelf, server, scenes: loadScenes(data, machine) });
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
