// What views.py and routes.py send.

export type Size = [width: number, height: number];

export interface Fault {
  kind: string;
  line: string;
  isWarning: boolean;
  outline?: [x: number, y: number, width: number, height: number];
  /** The worst case that has it, if the frame itself does not. */
  png?: string;
}

export interface Frame {
  /** Base64. It is null if the scene failed. */
  png: string | null;
  faults: Fault[];
}

export interface SceneName {
  module: string;
  function: string;
}

export interface State {
  turn: string;
  builds: number;
  size: Size;
  keys: string[];
  holdMs: number | null;
  tickMs: number | null;
  languages: string[];
  modules: string[];
  lang: string;
  taken: number;
  steps: number;
  source: string;
  frame: (Frame & { texts: string[] }) | null;
  problem: string | null;
  failure: { kind: string; message: string; lang: string; source: string } | null;
  name: SceneName;
  objection: { field: keyof SceneName; message: string } | null;
  saved: string[];
}

export interface UnsavedScene {
  digest: string;
  source: string;
  frames: (Frame & { id: string; isGolden: boolean })[];
  /** Each with the boxes that it gains, if it is a list of boxes. */
  files: Record<string, string[]>;
  elsewhere: Fault[];
  notChecked: string[];
}

/** Keys without a time are a press, and a time without keys is a wait. */
export type Step = { keys: string[]; ms?: number };
