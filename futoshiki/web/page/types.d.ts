// The shapes of the page's data. Cells are numbered row by row from 0, and values count from 1.
import type { Child } from "./lib/dom.js";

/** A key of the catalogue, and the arguments of its template. */
export type Message = { key: string; [argument: string]: any };
export type Lang = "en" | "fr";

export interface Bundle {
  catalogue: Record<Lang, Record<string, any>>;
  lang: Lang | null;
  /** The inputs of `futoshiki web`. */
  puzzles: { id: string; name: string }[];
  installable: boolean;
  worker: string;
  module: string;
}

// What the core is asked, and what it answers.

export interface Calls {
  names(): Names;
  read(text: string): { puzzle: Puzzle; count: number } | { line: number; cause: string };
  compose(size: number, givens: number[], signs: number[]): { puzzle: Puzzle };
  make(
    size: number,
    level: number,
    rule: number,
    ranges: number[],
    symmetric: number,
    seed: bigint,
  ): { puzzle: Puzzle } | { option: string; refusal: Message };
  review(id: string, entries: number[]): Review;
  candidates(id: string, entries: number[]): { candidates: number[][] };
  check(id: string, entries: number[]): { unsolvable: boolean; wrong: number[]; empty: number };
  diagnose(id: string): Diagnosis;
  grade(id: string): Grade;
  explain(id: string): Grade & { steps: Step[] };
  hint(id: string, entries: number[], marks: number[]): Hint;
  watch(
    id: string,
    algorithm: string,
    heuristic: string,
  ): { handle: number; heuristic: string; procedures: string[] };
  seek(handle: number, byNode: number, target: number, nodes: number): Frame;
  unwatch(handle: number): object;
}

export interface Names {
  algorithms: string[];
  heuristics: string[];
  levels: string[];
  rules: string[];
}

export interface Clues {
  size: number;
  givens: number[];
  signs: number[];
}

export interface Puzzle extends Clues {
  id: string;
  /** Empty if the format cannot hold the puzzle. */
  fut: string;
}

export interface Review {
  clashes: { cells: number[]; sign: boolean; text: Message }[];
  solved: boolean;
}

export type Status = "unique" | "multiple" | "unsolvable";

export interface Grade {
  status: Status;
  difficulty?: string;
  rules?: Record<string, number>;
}

export interface Diagnosis {
  status: Status;
  first: number[];
  second: number[];
  settles: boolean;
  /** Those that conflict, or one that tells two solutions apart. */
  clues: Clues;
}

/** `[row, column]` from 0, and then a value if it is a candidate. */
export type Place = number[];

export interface Change {
  text: Message;
  cells: Place[];
  placed: Place[];
  removed: Place[];
}

export interface Line extends Change {
  kind: "suppose" | "place" | "remove" | "contradiction";
  depth: number;
  from: Place[];
}

export interface Step extends Change {
  rule: string;
  lines: Line[];
}

export interface Hint {
  status: Status;
  mistakes: Place[];
  lost: Place[];
  faults: Message[];
  steps: Step[];
  where: { text: Message; cells: Place[] };
  rule: { text: Message; name: string };
  start: number[][][];
}

/** A search just after one event. */
export interface Frame {
  arrived: boolean;
  last: boolean;
  position: number;
  counters: Record<"nodes" | "checks" | "comparisons" | "backtracks", number>;
  solutions: number;
  code: string;
  values: number[];
  domains: number[][];
  /** The latest events in words, the frame's own first. */
  log: Message[];
  event: { cell: number; lost: number[]; failed: boolean; blamed: number[]; sign: boolean };
  path: TreeNode[];
  recent: TreeNode[];
}

export type TreeNode = [
  number: number,
  parent: number,
  depth: number,
  cell: number,
  value: number,
  fate: number,
];

// What is stored: docs/web.md gives the format.

export type Move = [cell: number, value: number, marks: number[], dimmed: number][];

export interface Game {
  id: string;
  size: number;
  moves: Move[];
  at: number;
  checkpoints: Move[];
  updated: number;
  difficulty?: string;
  day?: string;
  seed?: string;
  solved?: boolean;
  revealed?: boolean;
}

export interface Settings {
  lang: Lang;
  theme: string;
  showBroken: boolean;
  showSame: boolean;
  showTimer: boolean;
  autoFill: boolean;
  autoRemove: boolean;
}

export interface Recipe {
  size: number;
  difficulty: string;
  symmetric: boolean;
  givens: string;
  signs: string;
  needs: string;
  seed: string;
}

// The state.

export interface State {
  screen: "play" | "enter" | "explain" | "watch";
  dialog: "new" | "games" | "share" | "settings" | "help" | null;
  notice: Notice | null;
  busy: Message | null;
  storageFault: boolean;
  /** The text last copied from the Share panel. */
  copied: string;
  cursor: number;
  settings: Settings;
  recipe: Recipe;
  /** Whether the difficulty was chosen after the rule needed, which otherwise sets it. */
  levelGiven: boolean;
  moreOptions: boolean;
  names: Names;
  play: Play | null;
  pencil: boolean;
  lesson: Lesson | null;
  editor: Editor | null;
  watch: Watch | null;
}

export interface Notice {
  tone: "plain" | "good" | "note" | "bad";
  title?: Message;
  lines: Message[];
}

export interface Square {
  value: number;
  marks: number[];
  /** The cell's signs that the player has set aside. */
  dimmed: number;
}

export interface Play {
  puzzle: Puzzle;
  game: Game;
  seconds: number;
  paused: boolean;
  review: Review;
  /** The cells that Check or a hint has found at fault. */
  wrong: number[];
  status: Status | null;
}

/** A hint or an explanation, as a row of slides. */
export interface Lesson {
  puzzle: Puzzle;
  start: Position;
  steps: Step[];
  slides: Slide[];
  at: number;
}

export interface Position {
  values: number[];
  candidates: number[][];
}

/** A line of a step, the step's conclusion, or a stage that only points at cells. */
export type Slide = { step: number; line?: number; stage?: { notice: Notice; cells: Place[] } };

export interface Editor {
  drafts: Puzzle[];
  at: number;
  verdict: (Diagnosis & Grade) | null;
}

export interface Lane {
  algorithm: string;
  heuristic: string;
  procedures: string[];
  frame: Frame | null;
}

export interface Watch {
  puzzle: Puzzle;
  lanes: Lane[];
  /** The event or node that both lanes make for. */
  target: number;
  byNode: boolean;
  playing: boolean;
  /** An index of SPEEDS. */
  speed: number;
  wideTree: boolean;
}

// What views are given, and give.

export interface Typed {
  value: number;
  /** With Shift: a pencil mark if the pencil is down, and the reverse. */
  shifted?: boolean;
  /** It completes a number of two digits, whose first is already written. */
  second?: boolean;
}

export interface Look {
  value?: number;
  marks?: number[];
  struck?: number[];
  badge?: number;
  /** Classes that mean something: each is also spoken, by the name "cell.STATE". */
  states?: (string | false)[];
  /** A class that only guides the eye. */
  shade?: string | false;
}

export type Arrow = { from: number; to: number; latest: boolean };

export interface Board {
  clues: Clues;
  label: string;
  class?: string;
  editable?: boolean;
  cursor: number;
  look(cell: number): Look;
  signState?(cell: number, side: number): string | false;
  arrows?: Arrow[];
  onCell(cell: number): void;
  onOtherButton?(event: Event): void;
  onSign?(cell: number, side: number): void;
  onGap?(cell: number, side: number): void;
}

export interface Screen {
  draw(): { head: Child[]; stage: Child; controls: Child[]; details: Child[]; notice: Notice };
  /** Returns whether the key did something. */
  onKey(event: KeyboardEvent): boolean;
}
