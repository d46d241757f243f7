// What can be asked of the core. The crate's `src` is the other side, and documents each call.

export type Bytes = Uint8Array<ArrayBuffer>;
type Nothing = Record<string, never>;
/** A value that only the core looks into. */
type Opaque<Name> = { readonly opaque: Name };

export type Size = [width: number, height: number];
export type Point = [x: number, y: number];

export interface SuiteId {
  vendor: string;
  name: string;
  class: string;
}

export interface SuiteFiles {
  jar: Bytes;
  jad: Bytes | null;
  fileName: string;
}

export type GameFiles = { builtIn: string } | { suite: SuiteFiles };

export interface Entry {
  hash: string;
  title: string;
  suite: SuiteId;
  version: string;
  file_name: string;
  last_played: number | null;
}

export interface Card {
  entry: Entry;
  builtIn: string | null;
  caption: string;
  choices: string[];
  picture: Bytes | null;
}

export interface Guess {
  phone: string;
}

/** The keys are those of a game's `settings.toml`. Whatever is null is left to the guess. */
export interface Settings {
  volume?: number | null;
  [key: string]: unknown;
}

export interface Setup {
  settings: Settings;
  text: string;
  guess: Guess;
  usualScreen: Size;
  needsRestart: boolean;
}

export interface Options {
  phones: string[];
  screens: Size[];
  charsets: string[];
  frameRates: number[];
  mostJarBytes: number;
  mostStateBytes: number;
}

export type Hotkey =
  | "Menu"
  | "Pause"
  | "Step"
  | "Rewind"
  | "FastForward"
  | "SlowMotion"
  | "QuickSave"
  | "QuickLoad"
  | "Screenshot"
  | "Clip"
  | "Keypad"
  | "FullScreen";

export type Action = { key: string } | { hotkey: Hotkey };
export type Source = { keyboard: string } | { pad: string };
export type Finger = { on: Source } | { button: Action };
export type Bindings = Opaque<"bindings">;

export interface BindingRow {
  action: Action;
  label: string;
  sources: [source: Source, label: string][];
}

export interface StoredStore {
  suite: SuiteId;
  name: string;
  file: Bytes | null;
}

export type Write = { store: StoredStore } | { keep: SuiteId };

export interface Start {
  game: GameFiles;
  choice: number;
  settings: string;
  guess: Guess | null;
  stores: StoredStore[];
  files: Bytes | null;
  date: number;
  zone: string;
  replay: Bytes | null;
}

export interface Frame {
  width: number;
  height: number;
  pixels: Bytes;
}

export type Ending =
  | { kind: "exited" }
  | { kind: "crashed"; cause: string; trace: string | null }
  | { kind: "replayed"; divergence: string | null };

export interface Tidings {
  ending: Ending | null;
  time: "paused" | "slow" | "fast" | "rewinding" | "rewound" | null;
  held: string[];
  wantsText: boolean;
  isFilming: boolean;
  isRecording: boolean;
  isReplaying: boolean;
}

export interface News {
  frame: Frame | null;
  cues: Bytes | null;
  writes: Write[];
  files: Bytes | null;
  resume: { state: Bytes | null; isUrgent: boolean; isLast: boolean } | null;
  hotkeys: Hotkey[];
  tidings: Tidings | null;
  log: string;
  idle: number;
}

/** Each order to the running game, with what it takes and what it gives. */
export interface Orders {
  press: [Finger, null];
  release: [Finger, null];
  releaseAll: [Nothing, null];
  touch: [Point, null];
  drag: [Point, null];
  lift: [Nothing, null];
  type: [string, null];
  rest: [boolean, null];
  pause: [boolean, null];
  listen: [Nothing, null];
  configure: [Settings, Setup];
  saveState: [Nothing, Bytes];
  loadState: [Bytes, null];
  goBack: [number, null];
  screenshot: [Nothing, Bytes];
  toggleClip: [Nothing, Bytes | null];
  toggleRecording: [Nothing, Bytes | null];
  close: [boolean, null];
}

/** Each call, likewise. */
export interface Calls {
  builtIn: [Nothing, Card[]];
  describe: [{ game: GameFiles }, Card];
  jarsNamedBy: [{ jad: Bytes; name: string }, string[]];
  search: [{ entries: Entry[]; query: string }, [hash: string, hasNamesake: boolean][]];
  preview: [{ state: Bytes }, Bytes | null];
  options: [Nothing, Options];
  prepare: [{ game: GameFiles; settings: string }, Guess];
  headless: [{ game: GameFiles; settings: Settings; millis: number }, string];
  bind: [{ bindings: Bindings | null; change: [Source, Action] | null }, [Bindings, BindingRow[]]];
  pad: [{ index: number; buttons: number[]; axes: number[] }, [button: string, isDown: boolean][]];
  start: [Start, Setup];
  order: [Record<string, unknown>, unknown];
  turn: [Nothing, News | null];
}

/** What the page sends its worker: first the module, and then calls, which are answered in turn. */
export type ToWorker =
  { module: WebAssembly.Module } | { name: keyof Calls; argument: Calls[keyof Calls][0] };

/** After a `failure`, nothing more is answered. */
export type FromWorker =
  { reply: unknown } | { refusal: string } | { news: News } | { failure: string };
