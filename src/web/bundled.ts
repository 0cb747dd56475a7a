// What build.ts puts into the page.

export interface Example {
  key: string;
  title: string;
  text: string;
}

export interface Group {
  name: string;
  about: string;
  puzzles: Example[];
}

export interface Bundled {
  /** WebAssembly, deflated and in base64. */
  library: string;
  workerScript: string;
  groups: Group[];
  starters: Example[];
  /** Markdown, a section of the manual to each. */
  reference: { title: string; words: string }[];
}

declare const BUNDLED: Bundled;
export const { library, workerScript, groups, starters, reference } = BUNDLED;
