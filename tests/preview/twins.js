// Lays the page's PO code open to test_preview_twins.py.

import { compileEntry } from "../../render/goldframe/preview/web/po/catalog.js";
import { patchPo } from "../../render/goldframe/preview/web/po/patch.js";
import { parsePluralForms, pluralRule } from "../../render/goldframe/preview/web/po/plural.js";
import { readPo, Unreadable } from "../../render/goldframe/preview/web/po/read.js";
import { Lettering } from "../../render/goldframe/preview/web/work/lettering.js";

function orNull(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Unreadable) return null;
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
      const { fault, patterns } = compileEntry(
        po.entries.find(({ key }) => key === message.key),
        message,
        pluralRule(po),
        (text) => text.normalize("NFC"),
      );
      return fault?.kind ?? patterns.map((pattern) => [...pattern]);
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
  patch: ([bytes, changes]) => [...patchPo(readPo(Uint8Array.from(bytes)), changes)],
};
