// The records that the preview's modules hand to one another.

import type { Format } from "../../pages/types.js";
import type { FrameCache } from "./draw/frame-cache.js";
import type { DrawnText } from "./draw/log.js";
import type { WasmApp } from "./draw/wasm-app.js";
import type { OpenFiles } from "./editing/open-files.js";
import type { Server } from "./editing/server.js";
import type { Store } from "./editing/store.js";

// What the build packs into a page. page.py writes it. Bytes are in base64.

export interface Size {
  width: number;
  height: number;
}

export interface Screen extends Size {
  format: Format;
}

export interface AppData {
  wasm: string;
  /** A digest of the app's code, without its strings. */
  code: string;
  /** A digest of the names and places of the state's members. */
  layout: string;
  keys: string[];
  tickMs: number | null;
  /** The name of each kind of ProbeError, by its number in gf_host.h. */
  errorKinds: string[];
}

export interface GameData {
  title: string;
  screen: Screen;
  app: AppData;
  languages: { code: string }[];
}

export interface PreviewData {
  title: string;
  screen: Screen;
  /** Null if the app cannot run in a browser. Only a server can then draw an edit. */
  app: AppData | null;
  /** The name of the variant that has that screen and that app, or "". */
  variant: string;
  otherVariants: { name: string; screen: Screen; app: AppData | null }[];
  /** Of the project's files. Only a served page has one. */
  version: string | null;
  /** Null if the app has no files of strings. The page is then a gallery. */
  format: "keyed" | "gettext" | "json" | null;
  hasTables: boolean;
  findsUndrawn: boolean;
  whyNotLive: string | null;
  /** Why not even a server can draw an edit. */
  whyNotRedrawn: string | null;
  whyNoPlay: string | null;
  /** A `key` that is a number is an index into these. */
  messages: Message[];
  keysDigest: string;
  /** The first is the source language. */
  languages: BuiltLanguage[];
  files: ProjectFile[];
  /** Those that a new language begins from. */
  templates: ProjectFile[];
  /** Where a language has several files, the keys of each, by its slot. */
  parts: Record<string, number[]>;
  /** The translations as they are now, if the project has changed and cannot be built. */
  filesOnDisk?: ProjectFile[];
  cldr: Cldr;
  /** For each language, the messages as GfSearch in gf_host.h takes them. */
  searches: number[][];
  fonts: Font[];
  scripts: Record<"rightToLeft" | "shaped", Span[]>;
  /** The characters that cannot be seen, or not by themselves, by code point. */
  names: Record<number, string>;
  findings: string[];
  /** The kinds of finding that cannot arise in this app, each with the reason. */
  notChecked: [string, string][];
}

/** One string of the template. */
export interface Message {
  key: string;
  /** The English, and its plural if it has one. */
  source: string[];
  notes: string[];
  values: Placeholder[];
  /** The index of the placeholder that chooses the plural form. */
  counted: number | null;
  /** The keys that can stand in its place. */
  family: number[];
  /** Whether it is a number alone, with nothing to translate. */
  bare: boolean;
  /** Only in an app with a catalog of its own. */
  entry?: CatalogEntry;
}

/** It has a `path` in JSON, and a `msgid` in gettext. */
export interface CatalogEntry {
  label: string;
  path: JsonPath;
  msgid: string[];
  context: string | null;
  flags: string[];
  isInSource: boolean;
  /** Whether it is a fault that the source lacks it. A language may have more items in an array. */
  isStale: boolean;
}

/** Its value is a number in `range`, or else one of the strings in `keys`. */
export interface Placeholder {
  name: string;
  range: Span | null;
  plus: boolean;
  keys: number[];
}

/** What Unicode's locale data says of languages. */
export interface Cldr {
  /** The languages that have each Plural-Forms. */
  plurals: Record<string, string[]>;
  /** Every language, with the region that its bare code stands for. */
  regions: Record<string, string | null>;
  scripts: string[];
}

/** A file's place in the project. */
export interface Slot {
  code: string;
  /** Tells a language's files apart, where one has several. */
  part?: string;
}

export interface ProjectFile extends Slot {
  file: string;
  /** Its bytes, whatever its format. */
  po: string;
  digest: string;
}

/** One language's run, in the build or in a trial. recording.py writes it. */
export interface Drawings {
  frames: BuiltFrame[];
  verdicts: Record<number, BuiltVerdict | undefined>;
  /** Why each scene that has no frames failed. */
  failures: Record<string, string>;
  /** The faults of no string. `subject` tells whether two runs have the same one. */
  strays: { kind: string; subject: string | null; message: string; frame: string }[];
}

export interface BuiltLanguage extends Drawings {
  code: string;
}

/** The fields of a GfText, and its string. */
export type BuiltText = [number[], string];

export interface BuiltFrame {
  /** Whether it has its screen's width as its height. */
  isTurned?: boolean;
  /** Whether it is the cross that stands for an app which has closed. */
  hasClosed?: boolean;
  variant: string;
  scene: string;
  page: number | null;
  rows: string;
  texts: BuiltText[];
  state: string | null;
}

export interface BuiltProblem {
  kind: string;
  message: string;
  frame: string;
  text?: BuiltText;
  /** The picture that had the fault, if that is not the frame's own. */
  rows?: string;
  through?: number;
  variants?: string[];
}

export interface BuiltVerdict {
  problems?: BuiltProblem[];
  tightest?: { frame: string; text: BuiltText };
  /** Of a string in which it is a placeholder's value. */
  outer?: { frame: string; text: BuiltText };
  /** What of it the scenes do not show, in sentences. */
  doubts?: string[];
  twins?: number[];
}

export interface Font {
  name: string;
  file: string;
  /** Whether it draws small letters as capitals. */
  folds: boolean;
  height: number;
  glyphs: Glyph[];
}

export interface Glyph extends Size {
  /** Every character that is drawn as this glyph, and its own first. */
  characters: string;
  left: number;
  top: number;
  advance: number;
  rows: string;
}

// Drawing

export type Bytes = Uint8Array<ArrayBuffer>;

/** A recorded frame in grey or colour stays deflated, in base64, until it is painted. */
export type Pixels = Bytes | string;

/** What bridge.c exports. A pointer is a number. */
export type Bridge = {
  memory: WebAssembly.Memory;
  _initialize?(): void;
  page_state(): number;
  page_state_bytes(): number;
  page_swaps(): number;
  page_text(): number;
  page_text_bytes(): number;
  page_translate(language: number): void;
  page_start(language: number, seed: number): void;
  page_key(key: number): void;
  page_tick(): void;
  page_draw(language: number, swapCount: number): number;
  page_messages(): number;
  page_search(language: number, subject: number): void;
  page_forget(key: number): void;
};

/** The language that the app draws in, and where its strings come from. */
export interface Locale {
  language: number;
  /** Gives a pattern, or null for the English. Without it, the app uses its own tables. */
  lookUp?: ((key: number, count: number) => Bytes | null) | null;
  /** For the fit search: one of PreviewData's `searches`. */
  messages?: number[];
}

/** A key with the values of its placeholders. Equal phrases are the same object. */
export interface Phrase {
  key: number;
  id: number;
  values: number[];
  /** Kept here by wordsIn. */
  words?: number[];
}

/** Where the app asks for a key, it gets the phrase. */
export interface Swap {
  asked: number;
  phrase: Phrase;
  /** Unless it is 0, only the app's calls up to this one are affected. */
  lastCall: number;
}

/** A GfFault: something wrong that the probe saw, or that the fit search could not try. */
export interface ProbeError {
  kind: string;
  /** An index into the picture's texts, or NONE. */
  text: number;
  detail: number;
  site?: number;
  /** Of a crash. */
  cause?: string;
}

/** What one drawing of a frame gave, copied out of the app's memory. */
export interface Picture<Rows extends Pixels = Bytes> {
  rows: Rows;
  texts: DrawnText[];
  probeErrors: ProbeError[];
  /** The keys that the app looked up. */
  read: Set<number>;
  crash?: string;
}

export interface Variant {
  name: string;
  index: number;
  screen: Screen;
  wasmApp: WasmApp | null;
  keyCount: number;
}

/** Its name and its scene's begin with its variant's. */
export interface Frame {
  name: string;
  variant: Variant;
  /** Its variant's, or that on its side. */
  screen: Screen;
  scene: string;
  page: number | null;
  /** Null unless the page draws from it what the build drew. `recorded` is then shown. */
  state: Bytes | null;
  recorded?: Picture<Pixels>;
  hasClosed?: boolean;
  /** Equal for recorded frames that look the same. */
  packed?: string;
}

/** The frames of one scene in one language. */
export interface Scene {
  name: string;
  language: number;
  frames: Frame[];
  /** The app's key that leads from each of its pages to the next, if one does. */
  nextPageKey?: number;
}

export interface Drawing {
  frame: Frame;
  swaps: Swap[];
  picture: Picture<Pixels>;
}

/** What the fit search found in one frame. `doubts` say what it could not try. */
export interface SearchResult {
  drawings: Omit<Drawing, "frame">[];
  doubts: ProbeError[];
}

// Fit

/** A probe's error with the drawing that it is in, and the text that it is about, if any. */
export interface DrawError extends Drawing {
  probeError: ProbeError;
  text?: DrawnText | null;
}

/** All of a language's drawings. `doubts` say what the fit search could not try. */
export interface Drawn {
  drawings: Drawing[];
  doubts: DrawError[];
}

export type TextError = DrawError & { text: DrawnText };

/** One text in one drawing of a frame. */
export interface Measure {
  frame: Frame;
  swaps: Swap[];
  text: DrawnText;
  probeError?: ProbeError;
  /** The picture that the build recorded. */
  rows?: Pixels;
  /** How wide a text that has wrapped would be on one line. */
  unbroken?: number | null;
}

/** The `outer` ones are of the strings in which the key is a placeholder's value. */
export interface KeyMeasures {
  /** Where the scenes show it, with nothing swapped. */
  shown: Measure[];
  drawErrors: TextError[];
  /** The worst measure in each box. */
  boxes: Map<number, Measure>;
  outerDrawErrors: TextError[];
  outerBoxes: Map<string, Measure>;
  /** With plural forms, the worst measure for each number. */
  counts: Map<number, Measure>;
}

/** For the font of a text, the pixels from one line to the next, where that is known. */
export type Pitches = (about: { frame: Frame; text: DrawnText }) => number | null;

export interface Measures {
  keys: KeyMeasures[];
  /** The errors of no string. */
  unattributed: DrawError[];
  pitches: Pitches;
}

export interface Problem {
  /** As `goldframe fit` names it. */
  kind: string;
  message: string;
  measure?: Omit<Measure, "text"> & { text?: DrawnText | null };
  /** Another key, if it is that string which suffers. */
  through?: number;
  /** Those that have it, if there are more than its measure tells. */
  variants?: string[];
  /** What a command, a compiler or a crash has said. */
  details?: string;
}

/** All that a row says of its string. */
export interface Verdict {
  state: "fits" | "unfinished" | "problem";
  problems: Problem[];
  tightest?: Measure;
  /** The tightest of the strings that it stands in. */
  outer?: Measure;
  /** The one with the least height to spare. */
  lowest?: Measure;
  counts: Map<number, Measure>;
  shown: Measure[];
  /** The other keys that have the same words. */
  twins: number[];
  pitches: Pitches;
}

/** One run of the app's own build, over all the scenes if it `isWhole`. */
export interface Pass extends Omit<Drawings, "frames"> {
  scenes: Scene[];
  /** By name, those that the page cannot draw itself. */
  frames: Map<string, Frame>;
  /** By key: where these show it, and the text that it had. */
  shown: Measure[][];
  stamps: string[] | null;
  isWhole: boolean;
}

/** A pass's part in a verdict. */
export interface Recorded {
  problems: Problem[];
  tightest?: Measure;
  outer?: Measure;
  twins: number[];
}

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Some rows of a picture, and `gap` blank ones after them. */
export interface Strip {
  rows: Pixels;
  top: number;
  height: number;
  gap?: number;
}

/** Rows cut from one or more pictures, and the box to outline. */
export interface Cutout {
  screen: Screen;
  strips: Strip[];
  box: Box & { phrase?: Phrase };
  /** Of a paragraph: the lines that it shows, and those that no page has. */
  lines?: number;
  unseen?: number;
}

/** A string on one screen: in the translation, and in the source language. */
export interface Highlight {
  frame: Frame;
  isWorstCase: boolean;
  mine: Cutout | null;
  source: Cutout | null;
}

export interface FrameCaches {
  mine: FrameCache;
  source: FrameCache | null;
}

// Files

/** A file of any format. */
export interface Parsed {
  bytes: Bytes;
  encoding: string;
  text: string;
}

export interface FileFormat<File extends Parsed = Parsed> {
  name: string;
  extensions: string[];
  placeholder: RegExp;
  /** Throws FileError. */
  read(bytes: Bytes): File;
  /** By key. */
  entriesOf(file: File, messages: Message[]): (EntryText | undefined)[];
  /** `spell` gives the characters with which goldframe's fonts draw a text. */
  compile(
    entry: EntryText | undefined,
    message: Message,
    rule: PluralRule | null,
    spell: (text: string) => string,
  ): CompiledEntry;
  patch(file: File, changes: Change[], messages: Message[]): Bytes;
  /** A file in which nothing is translated yet. `rule` is the value of its Plural-Forms. */
  begin(template: File | null, messages: Message[], code: string, rule: string): File;
}

export type JsonPath = (string | number)[];

/** A string or a null has a `text`, and an object or an array has `members`. */
export interface JsonNode {
  start: number;
  end: number;
  text?: string | null;
  isArray?: boolean;
  members?: Map<string, { start: number; nameEnd: number; value: JsonNode }>;
}

export interface JsonFile extends Parsed {
  root: JsonNode;
  /** By their paths, joined by dots. */
  leaves: Map<string, JsonNode>;
}

/** What an object or an array lacks, by name or index. */
export type Addition = Map<string | number, Addition | string>;

/** A start and an end. */
export type Span = [number, number];

/** A span of a file's text, and what takes its place. */
export type Splice = [Span, string];

export interface Token {
  kind: string;
  text: string;
  start: number;
  end: number;
  /** Whether its line has a #~ mark, whether it has a #| mark, and where the first stands. */
  obsolete: boolean;
  previous: boolean;
  mark: number;
}

/** What an entry says, whether it is in a file or is being typed. */
export interface EntryText {
  source: string[];
  forms: string[];
  flags: string[];
  fuzzy?: boolean;
}

export interface Entry extends EntryText {
  key: string | null;
  fuzzy: boolean;
  start: number;
  /** Where its flags and its #~ and #| marks stand. */
  lines: number[];
  flagSpans: Span[];
  previousSpans: Span[];
  sourceSpan: Span;
  formsSpan: Span;
}

export interface Po extends Parsed {
  header: Entry | null;
  entries: Entry[];
  obsolete: Entry[];
  /** Those of the live entries. */
  strings: { keyword: string; span: Span; text: string; hasBytes: boolean }[];
  /** These mend the syntax which goldframe can read and msgfmt refuses. */
  repairs: Splice[];
}

export interface PluralRule {
  forms: number;
  expression: string;
  form(number: number): number;
  /** Some of the numbers that take the form, in order. */
  examples(form: number): number[];
  isUsed(form: number, largest: number): boolean;
}

export interface Change {
  message: Message;
  forms: string[];
}

/** A pattern for each plural form, for WebAssembly. Without a list, it is not translated. */
export interface CompiledEntry {
  patterns?: Bytes[];
  problem?: Problem;
}

// Letters

/** A character with the marks that follow it. */
export interface Letter {
  typed: string;
  capital: string;
  /** Differs in Greek, where text in capitals has no accents. */
  amongCapitals: string;
}

/** A letter that a font draws as another capital than its language has for it. */
export interface WrongCapital {
  typed: string;
  drawn: string;
  capital: string;
  font: string;
  otherFont: string | null;
  isAccent: boolean;
}

export interface LetteringResult {
  problems: Problem[];
  warnings: string[];
}

// Editing

export interface OpenFile extends Slot {
  id: string;
  name: string;
  /** Null for the source language. */
  parsed: Parsed | null;
  origin: "source" | "built" | "opened" | "begun";
  /** The digest of the project's file that it would replace. */
  base?: string;
  /** The Language that its header had, if that was another. */
  declared?: string | null;
}

/** As browsers keep it, under file/ID. Once it is the project's, saved/ID has its slot. */
export type StoredFile = Omit<OpenFile, "id" | "parsed"> & { po: string };

export interface Edit {
  forms: string[];
  /** Identifies the entry that it was typed over. */
  over: string;
  /** Whether it stands even with the text of a fuzzy entry. Version 0.1 has neither of these. */
  isConfirmed?: boolean;
  /** The forms that its tab found in the store. */
  follows?: string[] | null;
}

/** The kinds of item that browsers keep for a file. */
export interface WorkItems {
  edit: Edit;
  /** Typed text that has lost its place to another. */
  aside: { key: string; forms: string[] };
  /** A Plural-Forms, and the file's own that it replaces. */
  rule: { value: string; over: string | null };
  /** The new key of an unused entry with these forms, or null to delete it. */
  fate: { key: string | null; forms: string[] };
}

/** The parts of the address after its #. */
export interface Route {
  view?: string;
  lang?: string;
  key?: string;
  frame?: string;
  filter?: string;
}

/** What lasts as long as the page does. */
export interface Project {
  data: PreviewData;
  variants: Variant[];
  store: Store;
  openFiles: OpenFiles;
  server: Server | null;
  scenesOf(language: number): Scene[];
}
