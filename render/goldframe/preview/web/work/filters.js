// Which strings are of which sort, and how many there are of each.

export const FILTERS = {
  all: () => true,
  problem: (desk, key) =>
    desk.verdicts[key].state === "problem" || Boolean(desk.translation.conflictOf(key)),
  untranslated: (desk, key) => desk.translation.faultOf(key)?.kind === "untranslated",
  edited: (desk, key) => desk.translation.isEdited(key),
  fits: (desk, key) => desk.verdicts[key].state === "fits" && !desk.translation.conflictOf(key),
};

export function tally(desk) {
  const counts = Object.entries(FILTERS).map(([name, test]) => [
    name,
    desk.keys.filter((key) => test(desk, key)).length,
  ]);
  return Object.fromEntries(counts);
}
