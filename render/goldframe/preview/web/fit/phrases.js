// The phrases that have to fit wherever one key is drawn, as in fit/phrases.py. The numbers that
// can be the worst were worked out by the build; only their plural forms are told apart here.

import { phraseOf } from "../draw/log.js";

const known = new Map(); // by key, face and plural rule

export function varies(message) {
  return message.values.length > 0 || message.family.length > 1;
}

// `ruleOf(key)` is the plural rule that the key is drawn by.
export function phrasesFor({ messages, numbers }, ruleOf, key, face) {
  return messages[key].family.flatMap((member) => {
    const id = `${member} ${face} ${ruleOf(member).expression}`;
    if (!known.has(id)) {
      const choices = choicesOf(
        messages[member],
        numbers[face] ?? Object.values(numbers)[0] ?? {},
        ruleOf(member),
      );
      known.set(
        id,
        product(choices).map((values) => phraseOf(member, values)),
      );
    }
    return known.get(id);
  });
}

function choicesOf({ values, counted }, ranges, rule) {
  return values.map(({ range, keys }, place) => {
    if (!range) return keys.length ? keys : [0];
    const { worst, groups } = ranges[range] ?? { worst: range, groups: [] };
    return place === counted && groups.length ? worstByForm(groups, rule) : worst;
  });
}

function worstByForm(groups, rule) {
  const chosen = groups.flatMap(([pool, rankings]) =>
    [...new Set(pool.map(rule.form))].flatMap((form) =>
      rankings.flatMap((ranking) => ranking.find((number) => rule.form(number) === form) ?? []),
    ),
  );
  return [...new Set(chosen)];
}

function product(choices) {
  return choices.reduce(
    (rows, choice) => rows.flatMap((row) => choice.map((each) => [...row, each])),
    [[]],
  );
}
