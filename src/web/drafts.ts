// Drafts in the browser's storage. Each has a key of its own, so opening something destroys none.

const prefix = "cheryl-draft:";
const aboutPrefix = "cheryl-about:";
const lastKey = "cheryl-last";

export interface Draft {
  key: string;
  label: string;
}

/** What is kept beside a draft's text. */
export interface About {
  title: string;
  fileName: string;
}

/** A browser may refuse storage, or have none left. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function read(key: string): string | undefined {
  return stored((storage) => storage.getItem(key)) ?? undefined;
}

function write(key: string, value: string): boolean {
  const isWritten = stored((storage) => {
    storage.setItem(key, value);
    return true;
  });
  return isWritten ?? false;
}

/** The newest first. */
function draftKeys(): string[] {
  const keys = stored((storage) => Object.keys(storage)) ?? [];
  return keys.filter(isDraft).sort().reverse();
}

export function isDraft(key: string): boolean {
  return key.startsWith(prefix);
}

export function readDraft(key: string): string | undefined {
  return isDraft(key) ? read(key) : undefined;
}

/** Release 1.1 kept nothing beside a draft, and named it by the words after "Title:". */
export function aboutDraft(key: string): About {
  const kept = stored((storage) => JSON.parse(storage.getItem(aboutPrefix + key) ?? "") as About);
  return kept ?? { title: /^title: *(.*)/im.exec(readDraft(key) ?? "")?.[1] ?? "", fileName: "" };
}

export function allDrafts(): Draft[] {
  return draftKeys().map((key) => {
    const { title, fileName } = aboutDraft(key);
    const begun = new Date(Number(key.slice(prefix.length)));
    const when = begun.toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });
    return { key, label: `${(title || fileName || "Untitled").slice(0, 60)} (${when})` };
  });
}

function unusedKey(): string {
  let time = Date.now();
  while (read(prefix + String(time)) !== undefined) ++time;
  return prefix + String(time);
}

/**
 * Gives the draft's key, or nothing if it could not be saved. It writes to `key` only if that still
 * holds `before`, since another tab may have written there.
 */
export function saveDraft(key: string, before: string, text: string, about: About): string {
  if (readDraft(key) === before) return write(key, text) ? key : "";
  const own = unusedKey();
  if (!write(own, text)) return "";
  write(aboutPrefix + own, JSON.stringify({ title: about.title, fileName: about.fileName }));
  return own;
}

/** Gives the drafts as they now are. */
export function noteTitle(key: string, title: string): Draft[] {
  if (isDraft(key)) write(aboutPrefix + key, JSON.stringify({ ...aboutDraft(key), title }));
  return allDrafts();
}

/** Only if it still holds `text`: anything else is another tab's work. */
export function deleteDraft(key: string, text: string): void {
  if (readDraft(key) !== text) return;
  stored((storage) => {
    storage.removeItem(key);
    storage.removeItem(aboutPrefix + key);
  });
}

/** For a new tab. One that is open keeps its place in its address. */
export function rememberOpen(key: string): void {
  write(lastKey, key);
}

export function lastOpen(): string {
  return read(lastKey) ?? "";
}
