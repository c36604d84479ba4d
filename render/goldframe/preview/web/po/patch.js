// Writes translations into a PO file, and leaves every other byte as it was.

import { readPo } from "./read.js";

const WIDTH = 79; // as gettext's own tools wrap
const ESCAPES = { "\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r" };

// Each change is { message, forms }. A file in another encoding comes back in UTF-8, which has
// every letter that can be typed.
export function patchPo(po, changes) {
  if (!changes.length) return po.bytes;
  const entries = new Map(po.entries.map((entry) => [entry.key, entry]));
  const present = changes.filter(({ message }) => entries.has(message.key));
  const splices = present.flatMap((change) =>
    entrySplices(po, entries.get(change.message.key), change),
  );
  const added = changes
    .filter((change) => !present.includes(change))
    .map(newEntry)
    .join("");
  const end = po.text.length;
  if (added) splices.push([[end, end], /[\r\n]$/.test(po.text) ? added : `\n${added}`]);
  if (po.encoding !== "utf-8") splices.push(...headerSplices(po, {}));
  return spliced(po, splices);
}

// An empty translation, from the template. `rule` is the value of its Plural-Forms.
export function beginPo(template, code, rule) {
  const forms = Array(Number(rule.match(/nplurals=(\d+)/)[1])).fill("");
  const fields = {
    "PO-Revision-Date": `${new Date().toISOString().slice(0, 16).replace("T", " ")}+0000`,
    "Last-Translator": "",
    "Language-Team": "none",
    Language: code,
    "MIME-Version": "1.0",
    "Content-Transfer-Encoding": "8bit",
    "Plural-Forms": rule,
  };
  const emptied = template.entries.map(({ source, formsSpan }) => [
    formsSpan,
    formLines(source, source.length > 1 ? forms : [""]),
  ]);
  const reviewed = template.header ? withoutFuzzy(template, template.header) : [];
  return readPo(spliced(template, [...headerSplices(template, fields), ...reviewed, ...emptied]));
}

function entrySplices(po, entry, { message, forms }) {
  const splices = [[entry.formsSpan, formLines(message.source, forms)], ...withoutFuzzy(po, entry)];
  const outdated = entry.source.join("\0") !== message.source.join("\0");
  return outdated ? [...splices, [entry.sourceSpan, sourceLines(message)]] : splices;
}

// The "#|" lines hold the English that a fuzzy translation was made from, and go with the flag.
function withoutFuzzy(po, entry) {
  if (!entry.fuzzy) return [];
  return entry.commentSpans.flatMap(([start, end]) => {
    const comment = po.text.slice(start, end);
    const flags = comment.startsWith("#,")
      ? comment
          .slice(2)
          .split(",")
          .map((flag) => flag.trim())
      : [];
    const kept = flags.map((flag) => flag.replace(/(^|\s)fuzzy(?=\s|$)/, "").trim());
    if (!comment.startsWith("#|") && kept.join() === flags.join()) return [];
    if (kept.some(Boolean)) return [[[start, end], `#, ${kept.filter(Boolean).join(", ")}`]];
    return [[[start, end + (po.text.startsWith("\r\n", end) ? 2 : 1)], ""]];
  });
}

function headerSplices(po, fields) {
  let header = po.header?.forms[0].replace(/([^\n])$/, "$1\n") ?? "";
  for (const [name, value] of Object.entries({
    "Content-Type": "text/plain; charset=UTF-8",
    ...fields,
  })) {
    const [old, line] = [new RegExp(`^${name}:.*\n`, "im"), `${name}: ${value}\n`];
    header = old.test(header) ? header.replace(old, () => line) : header + line;
  }
  if (po.header) return [[po.header.formsSpan, lines("msgstr", header)]];
  const start = po.text.startsWith("\ufeff") ? 1 : 0;
  return [[[start, start], `msgid ""\n${lines("msgstr", header)}\n\n`]];
}

function newEntry({ message, forms }) {
  const comments = message.notes.map((note) => `#. ${note}`);
  if (message.values.length) comments.push("#, python-brace-format");
  const body = [
    lines("msgctxt", message.key),
    sourceLines(message),
    formLines(message.source, forms),
  ];
  return `\n${[...comments, ...body].join("\n")}\n`;
}

function sourceLines({ source }) {
  return source.map((text, at) => lines(at ? "msgid_plural" : "msgid", text)).join("\n");
}

function formLines(source, forms) {
  return forms
    .map((text, at) => lines(source.length > 1 ? `msgstr[${at}]` : "msgstr", text))
    .join("\n");
}

function lines(keyword, text) {
  const escaped = (part) => part.replace(/[\\"\n\t\r]/g, (letter) => ESCAPES[letter]);
  const single = `${keyword} "${escaped(text)}"`;
  if (single.length <= WIDTH && !/\n./s.test(text)) return single;
  const wrapped = [""];
  for (const word of text.match(/[^ \n]*[ \n]|[^ \n]+/g) ?? []) {
    if (wrapped.at(-1) && wrapped.at(-1).length + escaped(word).length > WIDTH - 2)
      wrapped.push("");
    wrapped[wrapped.length - 1] += escaped(word);
    if (word.endsWith("\n")) wrapped.push("");
  }
  return [`${keyword} ""`, ...wrapped.filter(Boolean).map((line) => `"${line}"`)].join("\n");
}

function spliced(po, splices) {
  const newline = po.text.match(/\r\n|\r|\n/)?.[0] ?? "\n";
  let text = po.text;
  for (const [[start, end], replacement] of splices.sort(([one], [other]) => other[0] - one[0])) {
    text = text.slice(0, start) + replacement.replaceAll("\n", newline) + text.slice(end);
  }
  return new TextEncoder().encode(po.encoding === "utf-8" ? text : text.replace(/^\ufeff/, ""));
}
