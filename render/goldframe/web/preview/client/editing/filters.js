// Which strings are of which sort, and how many there are of each.

/** @import { EditSession } from "./edit-session.js" */

/** @type {Record<string, (session: EditSession, key: number) => boolean>} */
export const FILTERS = {
  all: () => true,
  problem: (session, key) =>
    session.verdicts[key].state === "problem" || Boolean(session.translation.conflictOf(key)),
  untranslated: (session, key) => session.translation.problemOf(key)?.kind === "untranslated",
  edited: (session, key) => session.translation.isEdited(key),
  fits: (session, key) =>
    session.verdicts[key].state === "fits" && !session.translation.conflictOf(key),
};

/** @param {EditSession} session @returns {Record<string, number>} */
export function tally(session) {
  const counts = Object.entries(FILTERS).map(([name, test]) => [
    name,
    session.keys.filter((key) => test(session, key)).length,
  ]);
  return Object.fromEntries(counts);
}
