// What views.py and routes.py send.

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
  /** Whether the app chooses which way up its frames are. */
  turns: boolean;
  /** Of the app as it was built, such as that it is older than its sources. */
  warnings: string[];
  keys: string[];
  holdMs: number | null;
  tickMs: number | null;
  languages: string[];
  modules: string[];
  lang: string;
  taken: number;
  steps: number;
  source: string;
  frame: (Frame & { texts: string[]; hasClosed: boolean }) | null;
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
