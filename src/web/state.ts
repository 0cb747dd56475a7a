// All that the page knows. Whatever is on screen or on paper is drawn from this.
import type { Draft } from "./drafts";
import type { Kind, Outcome, Puzzle, Remark, Slide, Values } from "./protocol";

/** The text that is open, and where it came from. */
export interface Source {
  /** It is another number for each text that is opened, and stays the same through edits. */
  opening: number;
  text: string;
  /** That of an example or a draft, or nothing. */
  key: string;
  /** The link's own form of it, while it is a link's. */
  packed: string;
  fileName: string;
  /** As last solved. It names the draft and the files while the text has a mistake. */
  title: string;
  /** The text as it was opened, or as its draft last took it. */
  keptText: string;
}

/** All that follows from the text. A change to the text replaces it whole. */
export interface Found {
  spoilers?: Remark[];
  error?: Remark;
  puzzle?: Puzzle;
  wording?: Values["wording"];
  /** How many steps, from the start on, keep the answer back. */
  safeSlides?: number;
  step: number;
  zoom: number;
  /** It is of the step before, until that of `step` is ready. */
  slide?: Slide & { step: number };
  asked: string;
  outcome?: Outcome;
  /** In place of a hidden outcome: it is not proven. */
  isFlawed?: boolean;
  fate?: Values["fate"];
  review?: Values["review"];
  /** The worked solution, or why there is none. */
  worked?: Slide[] | Remark;
}

export interface Notice {
  words: string;
  link?: string;
}

export interface State {
  source: Source;
  found: Found;
  drafts: Draft[];
  layout: "read" | "write";
  isHidden: boolean;
  /** The editor's. */
  cursorLine: number;
  running?: { kind: Kind; done?: number };
  /** Takes up again what was stopped. */
  resume?: () => Promise<void>;
  notice?: Notice;
  /** The handout is being printed, though the answer is not hidden. */
  printsHandout?: boolean;
}

/** The text is nowhere else, since the browser refused to keep it. */
export function isAtRisk({ text, keptText }: Source): boolean {
  return text !== keptText;
}

export const nothingFound: Found = { step: 0, zoom: 1, asked: "" };

export let state: State = {
  source: { opening: 0, text: "", key: "", packed: "", fileName: "", title: "", keptText: "" },
  found: nothingFound,
  drafts: [],
  layout: "read",
  isHidden: false,
  cursorLine: 1,
};

let listener: (() => void) | undefined;

export function onChange(listen: () => void): void {
  listener = listen;
}

export function update(change: Partial<State>): void {
  state = { ...state, ...change };
  listener?.();
}

export function learn(change: Partial<Found>): void {
  update({ found: { ...state.found, ...change } });
}

export function notify(words: string): void {
  update({ notice: { words } });
}
