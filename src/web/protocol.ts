// What the page asks of bridge/bridge.cpp, and what comes back.

/** A message about some words of the puzzle. Offsets count UTF-8 bytes; line 0 is no place. */
export interface Remark {
  message: string;
  line: number;
  offset: number;
  size: number;
}

/** A remark, with the line that it is about. */
export interface Quoting extends Remark {
  text: string;
}

export interface ToldLine {
  number: number;
  depth: number;
  lead: string;
  words: string;
}

/** What a file asks. */
export interface Puzzle {
  title: string;
  lines: ToldLine[];
  question: string;
  example: string;
  warnings: Remark[];
}

/** What it comes to. */
export interface Outcome {
  verdict: string;
  proven: boolean;
  cause: Remark;
  searched: string;
  counts: number[];
}

export interface Slide {
  /** Markdown. */
  words: string;
  /** SVG, or nothing. */
  picture: string;
  lines: number[];
}

export interface Repair {
  changesMeaning: boolean;
  edits: Remark[];
}

export interface Values {
  decode: string;
  spoilers: Remark[];
  solve: { puzzle: Puzzle; outcome: Outcome };
  slide: { slide: Slide; safeSlides: number };
  worked: Slide[];
  /** `restated` has each line as it was read, without its comment. */
  wording: { restated: string[]; offers: { warning: Remark; repairs: Repair[] }[] };
  /** `takenAs` is empty if the question could not be read, and `words` if no world fits it. */
  fate: { takenAs: string; words: string };
  review: { verdict: string; readings: Quoting[]; notes: Quoting[] };
  draw: string;
  proof: { source: string; isWithinReach: boolean };
  generate: string;
}

export type Kind = keyof Values;

export interface Question<K extends Kind = Kind> {
  kind: K;
  text?: string;
  bytes?: Uint8Array;
  step?: number;
  words?: string;
  seed?: number;
}

/** `fatal` means that the worker cannot be used again. */
export type Reply<Value> = { value: Value } | { error: Remark; fatal?: boolean };

/** How much of a long task is done, from 0 to 1. It comes before the reply. */
export interface Progress {
  done: number;
}

export function failure(message: string): { error: Remark } {
  return { error: { message, line: 0, offset: 0, size: 0 } };
}
