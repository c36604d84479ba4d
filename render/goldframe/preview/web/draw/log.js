// The probe's records, which mirror gf_host.h.

export const NONE = -1;
export const MAX_VALUES = 8;
export const FAULTS = [
  "overflow", "truncated", "missing", "range", "undeclared", "language",
  "offscreen", "overpainted", "touched", "unfinished", "full",
];

const TEXT_FIELDS = 20 + MAX_VALUES;
const FAULT_FIELDS = 8;
const SCROLLING = 1;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

// A key with the values of its placeholders. Equal phrases have equal ids.
export function phraseOf(key, given) {
  const values = Array.from({ length: MAX_VALUES }, (_, at) => given[at] ?? 0);
  return { key, values, id: `${key}:${values}` };
}

export function textOf(fields, string) {
  const [key, face, kind, w, h, needW, needH, lines] = fields;
  const [x, y, site, language, , firstShown, lastShown, ink, inkLeft, inkTop, inkRight, inkBottom] =
    fields.slice(8 + MAX_VALUES);
  const scrolls = kind === SCROLLING;
  return {
    key, face, scrolls, x, y, w, h, needW, needH, lines, site, language, string,
    firstShown, lastShown, ink, inkLeft, inkTop, inkRight, inkBottom,
    phrase: phraseOf(key, fields.slice(8, 8 + MAX_VALUES)),
    room: `${face}:${w}x${scrolls ? "scroll" : h}`,
  };
}

// A picture is { rows, texts, faults }, copied out of the app's memory.
export function readPicture(memory, log, rowBytes) {
  const [, textCount, faultCount, charCount, , texts, faults, chars, , rows] = new Int32Array(memory, log, 10);
  const letters = new Uint8Array(memory, chars, charCount);
  const stringAt = (at) => (at === NONE ? "" : decoder.decode(letters.subarray(at, letters.indexOf(0, at))));
  const records = (start, length, size) =>
    Array.from({ length }, (_, at) => new Int32Array(memory, start + 4 * size * at, size));
  return {
    rows: new Uint8Array(memory, rows, rowBytes).slice(),
    texts: records(texts, textCount, TEXT_FIELDS).map((fields) => textOf(fields, stringAt(fields[12 + MAX_VALUES]))),
    faults: records(faults, faultCount, FAULT_FIELDS).map(([kind, text, site, detail]) => ({
      kind: FAULTS[kind], text, site, detail,
    })),
  };
}
