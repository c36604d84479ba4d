// The page that only plays.

import { pageData } from "../../pages/data.js";
import { byId } from "../../pages/dom.js";
import { loadWasmApp } from "./draw/wasm-app.js";
import { Store } from "./editing/store.js";
import { Player } from "./play/player.js";

/** @import { GameData } from "./types.js" */

async function main() {
  /** @type {GameData} */
  const data = await pageData();
  const store = new Store(data.title, () => {
    byId("keeping").textContent = "This browser will not keep your game.";
  });
  const player = new Player(data, await loadWasmApp(data.app, data.screen), store);
  byId("title").textContent = data.title;
  byId("stand").append(player.element);
  byId("restart").onclick = () => player.restart();
  player.load("game", { language: readersLanguage(data.languages) });
  player.run();
}

/** @param {GameData["languages"]} languages */
function readersLanguage(languages) {
  const wanted = navigator.languages.flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0]]);
  const places = wanted.map((code) => languages.findIndex((language) => language.code === code));
  return places.find((place) => place >= 0) ?? 0;
}

main();
