// Which strings are of which sort, and how many there are of each.

/** @import { EditSession } from "./edit-session.js" */

/** @type {Record<string, (session: EditSession, key: number) => boolean>} */
export const FILTERS = {
  all: () => true,
  problem: (session, key) =>
    session.verdicts[key].state === "problem" || session.translation.isDisputed(key),
  untranslated: (session, key) => session.translation.problemOf(key)?.kind === "untranslated",
  edited: (session, key) => session.translation.isEdited(key),
  unmeasured: (session, key) =>
    session.verdicts[key].state === "unfinished" && !FILTERS.untranslated(session, key),
  fits: (session, key) =>
    session.verdicts[key].state === "fits" && !session.translation.isDisputed(key),
};

/**
 * The problems include those that have no row.
 * @param {EditSession} session
 * @returns {Record<string, number>}
 */
export function tally(session) {
  const counts = Object.entries(FILTERS).map(([name, test]) => [
    name,
    session.keys.filter((key) => test(session, key)).length,
  ]);
  const { problem, ...others } = Object.fromEntries(counts);
  const rowless = session.translation.revision.unused.length + session.unattributed.length;
  return { ...others, problem: problem + rowless };
}
