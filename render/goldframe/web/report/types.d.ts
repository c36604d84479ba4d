// What page.py packs into the report. Bytes are in base64.

import type { Area, Format, PixelReader, Screen } from "../pages/types.js";

export type { Area, PixelReader, Screen };

/** Its own screen is that of the first variant that ran. */
export interface ReportData extends Screen {
  name: string;
  summary: string;
  frames: number;
  groups: GroupData[];
  pictures: Pixels[];
  /** By an item's `key`. */
  siblings: Record<string, Sibling[]>;
  /** How many pictures the page had no room for. */
  left_out: number;
  /** Chains of calls, outermost first, shared by all frames. */
  chains: string[][];
  /** The commit whose goldens were compared with, if they are not those on disk. */
  against: string | null;
  /** Only `goldframe review` has it. Its objections say why an id must not be accepted. */
  review: (ReviewState & { objections: Record<string, string> }) | null;
}

/** A frame as one variant has it. */
export interface Sibling {
  variant: string;
  state: string;
  png?: string;
}

export type Route = "accept" | "reject";
export type Decision = "accepted" | "rejected";

/** What a control acts on. */
export type Scope = "group" | "frame" | "undo";

/** As routes.py answers. */
export interface ReviewState {
  run: string;
  /** Changes with every decision. */
  turn: string;
  decisions: Record<string, Decision>;
  last: { run: string; decision: Decision; ids: string[] } | null;
}

export interface Ending extends ReviewState {
  said: string;
  /** Whether a new run would give the page's frames. */
  current: boolean;
}

export interface Choice {
  items: Item[];
  label: string;
  /** To be asked first. */
  question?: string;
}

export interface GroupData {
  kind: string;
  title: string;
  /** Each is a list of items that look alike. */
  ways: Item[][];
  /** This and the rest are for changed frames alone. It is the `group` of their findings. */
  id?: string;
  /** Those that changed its frames. There are none if its cause is not known. */
  edits?: Edit[];
  /** Why its cause is not known, or is not known wholly. */
  note?: string;
}

/** Hunks that build only together. */
export interface Edit {
  hunks: Hunk[];
  /** A joint edit changes the frames only together with others, and others hide a masked one. */
  effect: "own" | "joint" | "masked";
}

export interface Hunk {
  /** The line is 0 for a whole file. */
  place: [file: string, line: number];
  removed: string;
  added: string;
  /** What happened to a whole file, as in "deleted". */
  event: string;
}

/** A group in the page, with its button in the list and the tag that shows its decision. */
export interface Group extends GroupData {
  items: Item[];
  /** What one of its items is called. */
  noun: string;
  button: HTMLElement;
  mark: HTMLElement;
}

/** Grey and colour are deflated, and each frame besides `actual` is first XORed with that. */
export interface Pixels {
  /** Where that is not the page's own. */
  screen?: Screen;
  golden?: string | null;
  actual?: string;
  /** A golden of another size or format, which cannot be laid over `actual`. */
  other?: Pixels | null;
  /** Runs of pixels: the site that drew them, and how many. Deflated, 16 bits each. */
  owners?: string;
  /** For each site, an index into `chains`. */
  sites?: number[];
  /** If its group has several edits: for each, the frame without it and with it. */
  steps?: [before: string, after: string][];
}

/** One frame, file or finding. */
export interface Item extends Pixels {
  /** Those that can be accepted have one: a name under the goldens. */
  id?: string;
  name: string;
  /** Of a frame: its id without the variant. */
  key?: string;
  lines?: string[];
  /** What became of its texts, in words. */
  texts?: string[];
  faults?: string[];
  outlines?: Area[];
  /** Round the pixels that changed. */
  bounds?: Bounds | null;
  /** An index into `pictures`. */
  picture?: number;
  left_out?: boolean;
  /** No item that looks like it has a picture. */
  unseen?: boolean;
  /** The server would not accept it. */
  refused?: boolean;
  /** `owners`, once it has been asked for. */
  inflatedOwners?: Promise<Uint16Array>;
}

export type Bounds = [left: number, top: number, right: number, bottom: number];

/** An item's `Pixels`, ready to be read. */
export interface Frames {
  other?: { screen: Screen; was: PixelReader };
  was: PixelReader | null;
  now: PixelReader | null;
  /** A masked edit's step does not lead to the frame that is shown. */
  steps: { before: PixelReader; after: PixelReader; isShown: boolean }[];
}

/** With `was`, it is a diff. */
export interface PictureOptions {
  format: Format;
  now: PixelReader;
  was?: PixelReader | null;
  area: Area;
  scale: number;
  /** For a pixel that differs, in place of the colours for added and removed. */
  colourAt?: (x: number, y: number) => string;
  outlines?: Area[];
}
