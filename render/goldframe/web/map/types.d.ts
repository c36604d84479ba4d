// The data that page.py packs into the map.

/** Steps, and how many times in a row they are taken. */
export type Stretch = [string[], number];

export interface MapFrame {
  /** Of its scene. It has none if other scenes show all that it does. */
  name: string | null;
  is_new: boolean;
  /** PNG files in base64, by language. */
  pictures: Record<string, string>;
  words: string[];
  route: Stretch[];
  /** A step, and the frame that is most like where it leads. */
  exits: [string, number][];
}

export interface MapScreen {
  title: string;
  frames: number[];
  parent: number | null;
  way: Stretch[];
}

export interface MapData {
  name: string;
  /** The maps of the other variants. */
  others: [variant: string, file: string][];
  languages: string[];
  frames: MapFrame[];
  screens: MapScreen[];
  faults: string[];
  unreached: string[];
}
