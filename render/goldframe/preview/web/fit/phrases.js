// The phrases that have to fit wherever one key is drawn, as in fit/phrases.py. The numbers that
// can be the worst were worked out by the build; only their plural forms are told apart here.

import { phraseOf } from "../draw/log.js";

export function varies(message) {
  return message.values.length > 0 || message.family.length > 1;
}

// `ruleOf(key)` is the plural rule that the key is drawn by.
export function phrasesFor({ messages, numbers }, ruleOf, key, face) {
  const ranges = numbers[face] ?? Object.values(numbers)[0] ?? {};
  return messages[key].family.flatMap((member) => {
    const { values, counted } = messages[member];
    const choices = values.map(({ range, keys }, place) => {
      if (!range) return keys.length ? keys : [0];
      const { worst, groups } = ranges[range] ?? { worst: range, groups: [] };
      return place === counted && groups.length ? worstByForm(groups, ruleOf(member)) : worst;
    });
    return product(choices).map((given) => phraseOf(member, given));
  });
}

function worstByForm(groups, rule) {
  const chosen = groups.flatMap(([pool, rankings]) =>
    [...new Set(pool.map(rule.form))].flatMap((form) =>
      rankings.flatMap((ranking) => ranking.find((number) => rule.form(number) === form) ?? [])));
  return [...new Set(chosen)];
}

function product(choices) {
  return choices.reduce((rows, choice) => rows.flatMap((row) => choice.map((each) => [...row, each])), [[]]);
}
