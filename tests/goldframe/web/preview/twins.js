// Lays the page's PO code open to test_preview_twins.py.

import { withTraits } from "../../../../render/goldframe/web/preview/client/fit/traits.js";
import { Lettering } from "../../../../render/goldframe/web/preview/client/fonts/lettering.js";
import { formatOf } from "../../../../render/goldframe/web/preview/client/formats/format.js";
import {
  compileEntry,
  malformation,
} from "../../../../render/goldframe/web/preview/client/po/catalog.js";
import { FileError } from "../../../../render/goldframe/web/preview/client/po/error.js";
import { languageOfFile } from "../../../../render/goldframe/web/preview/client/po/language.js";
import { pluralRule } from "../../../../render/goldframe/web/preview/client/po/msgfmt.js";
import { patchPo } from "../../../../render/goldframe/web/preview/client/po/patch.js";
import { parsePluralForms } from "../../../../render/goldframe/web/preview/client/po/plural.js";
import { entriesByKey, readPo } from "../../../../render/goldframe/web/preview/client/po/read.js";
import {
  idOf,
  withFates,
  withRule,
} from "../../../../render/goldframe/web/preview/client/po/revise.js";

function orNull(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof FileError) return null;
    throw error;
  }
}

window.twins = {
  read: (bytes) =>
    orNull(() => {
      const po = readPo(Uint8Array.from(bytes));
      pluralRule(po);
      return po.entries.map(({ key, source, forms, fuzzy }) => [key, source, forms, fuzzy]);
    }),
  forms: ([header, numbers]) => orNull(() => numbers.map(parsePluralForms(header).form)),
  compile: ([bytes, messages]) => {
    const po = readPo(Uint8Array.from(bytes));
    return messages.map((message) => {
      const [entry, rule] = [entriesByKey(po, messages).get(message.key), pluralRule(po)];
      const { problem, patterns } = compileEntry(entry, message, rule, (t) => t.normalize("NFC"));
      return (
        (problem ?? malformation(entry, rule))?.kind ?? patterns.map((pattern) => [...pattern])
      );
    });
  },
  letter: ([data, lang, texts]) => {
    const lettering = new Lettering(data, lang);
    return texts.map((text) => {
      const { problems, warnings } = lettering.check([text]);
      return [lettering.spell(text), problems.length > 0, warnings.length > 0];
    });
  },
  capitals: ([lang, texts]) => texts.map((text) => text.toLocaleUpperCase(lang).normalize("NFD")),
  languages: ([files, project, cldr]) =>
    files.map(([name, header]) => languageOfFile(name, header, new Map(project), cldr)),
  traits: ([built, messages, forms, expression]) =>
    withTraits(built, messages, {
      isDrawn: (key) => messages[key].key in forms,
      formsOf: (key) => forms[messages[key].key],
      ruleOf: () => ({ expression }),
    }),
  // The entries get these fates in turn.
  revise: ([bytes, fates, rule]) => {
    const po = readPo(Uint8Array.from(bytes));
    const byId = new Map(po.entries.slice(0, fates.length).map((e, at) => [idOf(e), fates[at]]));
    return [...patchPo(withRule(withFates(po, byId), parsePluralForms(rule)), [])];
  },
  // Of an app's own file: the kind and the words of each string's problem.
  faults: ([format, bytes, messages]) => {
    const own = formatOf({ format });
    const file = own.read(Uint8Array.from(bytes));
    const rule = format === "json" ? null : pluralRule(file);
    return own
      .entriesOf(file, messages)
      .map((entry, key) => own.compile(entry, messages[key], rule).problem ?? null);
  },
  write: ([format, bytes, messages, texts]) =>
    orNull(() => {
      const own = formatOf({ format });
      const changed = messages.filter(({ key }) => key in texts);
      const changes = changed.map((message) => ({ message, forms: texts[message.key] }));
      return [...own.patch(own.read(Uint8Array.from(bytes)), changes, messages)];
    }),
  patch: ([bytes, changes]) => [...patchPo(readPo(Uint8Array.from(bytes)), changes)],
};
