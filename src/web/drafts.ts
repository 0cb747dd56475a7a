// Drafts in the browser's storage. Each has a key of its own, so opening something destroys none.

const prefix = "cheryl-draft:";
const lastKey = "cheryl-last";

export function titleOf(text: string): string {
  const title = /^[ \t]*title:[ \t]*(\S.*)/im.exec(text)?.[1];
  return title?.slice(0, 60).trim() ?? "Untitled";
}

/** A browser may refuse storage, or have none left. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function readDraft(key: string): string | undefined {
  return stored((storage) => storage.getItem(key)) ?? undefined;
}

/** The newest first. */
export function allDrafts(): { key: string; label: string }[] {
  const keys = stored((storage) => Object.keys(storage)) ?? [];
  return keys
    .filter((key) => key.startsWith(prefix))
    .sort()
    .reverse()
    .map((key) => {
      const begun = new Date(Number(key.slice(prefix.length)));
      const when = begun.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      return { key, label: `${titleOf(readDraft(key) ?? "")} (${when})` };
    });
}

/**
 * Gives the draft's key, or nothing if it could not be saved. It starts a new draft unless `key`
 * still holds `before`, since another tab may have written there.
 */
export function saveDraft(key: string, before: string, text: string): string | undefined {
  const own = readDraft(key) === before ? key : prefix + String(Date.now());
  return stored((storage) => {
    storage.setItem(own, text);
    return own;
  });
}

export function deleteDraft(key: string): void {
  stored((storage) => {
    storage.removeItem(key);
  });
}

export function rememberOpen(key: string): void {
  stored((storage) => {
    storage.setItem(lastKey, key);
  });
}

export function lastOpen(): string {
  return readDraft(lastKey) ?? "";
}
