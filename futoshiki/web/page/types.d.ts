// The shapes of the page's data. Cells are numbered row by row from 0, and values count from 1.
import type { Child } from "./lib/dom.js";
import type {
  Clues,
  Diagnosis,
  Edge,
  Frame,
  Grade,
  Message,
  Names,
  Place,
  Puzzle,
  Review,
  Status,
  Step,
} from "../library/calls.js";

export type * from "../library/calls.js";

export type Lang = "en" | "fr";

/** What the bundle holds as JSON, gzipped and in base 64. */
export interface Packed {
  catalogue: Record<Lang, Record<string, any>>;
  /** The inputs of `futoshiki web`. */
  puzzles: Collection["puzzles"];
}

export interface Bundle extends Record<keyof Packed, string> {
  lang: Lang | null;
  /** Tells one set of inputs from another. */
  edition: string;
  installable: boolean;
  worker: string;
  module: string;
}

// What is stored: docs/web.md gives the format.

export type Move = [
  cell: number,
  value: number,
  marks: number[],
  dimmed: number,
  held?: number[],
][];

/** The move that leads to `at` showed the solution, or restarted the game after so many seconds. */
export type Milestone = { at: number; shown?: boolean; seconds?: number };

/** Puzzles that came together, and when they were first seen here. */
export interface Collection {
  title: Message;
  since: number;
  puzzles: { id: string; name: string }[];
}

export interface Game {
  id: string;
  size: number;
  moves: Move[];
  at: number;
  checkpoints: Move[];
  milestones: Milestone[];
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
  adjacent: boolean;
  /** As in "2x3", or empty. */
  boxes: string;
  symmetric: boolean;
  trials: boolean;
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
  /** The page's own puzzles, and those of the last file that had several. */
  collections: { given: Collection; opened: Collection | null };
  /** How many entries each long list shows. */
  listed: number;
  /** Whether a large grid is shown whole on a small screen. */
  whole: boolean;
  printing: boolean;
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
  /** A link that goes with it. */
  offer?: { label: string; href: string };
}

export interface Square {
  value: number;
  marks: number[];
  /** The cell's signs that the player has set aside. */
  dimmed: number;
  /** The marks that entries rule out, which come back when those go. */
  held: number[];
}

export interface Play {
  puzzle: Puzzle;
  game: Game;
  seconds: number;
  paused: boolean;
  review: Review;
  /** The cells that Check or a hint has found at fault, the earliest first. */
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
  /** What the draft was before a run of changes of size. */
  unresized: Clues | null;
  /** What the controls show, while the core has yet to make these changes. */
  asked: Partial<Pick<Clues, "size" | "boxes" | "adjacent">>;
  /** What a tap on a gap sets, in an Adjacent puzzle. */
  tool: "less" | "adjacent";
}

export interface Lane {
  algorithm: string;
  /** Empty for the algorithm's own. */
  heuristic: string;
  /** The heuristic in use. */
  used: string;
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
  /** Playing to the end, as fast as the slower lane can. */
  rushing: boolean;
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
  clues: Puzzle;
  label: string;
  class?: string;
  editable?: boolean;
  cursor: number;
  look(cell: number): Look;
  gapState?(cells: number[], edges: Edge[]): string | false;
  arrows?: Arrow[];
  onCell(cell: number): void;
  onOtherButton?(event: Event): void;
  onSign?(cell: number, side: number): void;
  onGap?(cell: number, side: number): void;
}

export interface Screen {
  draw(): {
    head: Child[];
    stage: Child;
    controls: Child[];
    details: Child[];
    notice: Notice;
    /** Buttons that go with the notice. */ followUp?: Child;
  };
  /** Returns whether the key did something. Its target may only have been `clicked`. */
  onKey(event: KeyboardEvent, clicked: boolean): boolean;
  /** What the address holds beside the puzzle. */
  address?(): Record<string, string>;
}
