// Where the reader is, kept in the address: #view=screens&lang=ka&key=menu.title

/** @import { OpenFile, Route } from "../types.js" */

/** @returns {Route} */
export function currentRoute() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {Route} route */
export function linkTo(route) {
  const given = Object.entries(route).filter(
    ([name, value]) => value && !(name === "view" && value === "strings"),
  );
  return `#${new URLSearchParams(given)}`.replaceAll("%2F", "/");
}

/**
 * To the top of all its strings, where its notices are.
 * @param {OpenFile} file
 */
export function goTo(file) {
  location.hash = linkTo({ lang: file.id, filter: "all" });
}
