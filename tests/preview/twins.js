// Lays the page's PO code open to test_preview_twins.py.

import { compileEntry } from "../../render/goldframe/preview/web/po/catalog.js";
import { patchPo } from "../../render/goldframe/preview/web/po/patch.js";
import { parsePluralForms, pluralRule } from "../../render/goldframe/preview/web/po/plural.js";
import { readPo, Unreadable } from "../../render/goldframe/preview/web/po/read.js";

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
      );
      return fault?.kind ?? patterns.map((pattern) => [...pattern]);
    });
  },
  patch: ([bytes, changes]) => [...patchPo(readPo(Uint8Array.from(bytes)), changes)],
};
