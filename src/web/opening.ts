// Which text is open, and how its edits are kept: an example, a draft, a file, a link or a new one.
import { fragmentOf, placeIn, placeOf } from "./address";
import { groups } from "./bundled";
import { inflate, TooLarge } from "./deflate";
import * as drafts from "./drafts";
import { abandon, hideAnswer, request, solve } from "./solving";
import { nothingFound, notify, type Source, state, update } from "./state";

const mostBytes = 4 << 20; // of a puzzle file
const examples = groups.flatMap((group) => group.puzzles);

type Opened = Pick<Source, "text"> & Partial<Source>;

let typing: ReturnType<typeof setTimeout> | undefined;

/** All that was found, or was being looked for, goes with the text that it was of. */
function setSource(source: Source, delay: number): void {
  abandon();
  const cursorLine = source.opening === state.source.opening ? state.cursorLine : 1;
  update({
    source,
    cursorLine,
    found: nothingFound,
    notice: undefined,
    drafts: drafts.allDrafts(),
  });
  if (source.key) drafts.rememberOpen(source.key);
  clearTimeout(typing);
  typing = setTimeout(() => void solve(), delay);
}

/** The text, in the draft that held `before` or else in a new one. A blank one is not worth it. */
function kept(source: Source, before: string): Source {
  if (!source.text.trim()) return { ...source, key: "", packed: "", title: "", isAtRisk: false };
  const key = drafts.saveDraft(source.key, before, source.text, source);
  return { ...source, key: key || source.key, packed: "", isAtRisk: !key };
}

function mayLeave(): boolean {
  const question = "This browser could not keep your changes. Leave them behind?";
  return !state.source.isAtRisk || confirm(question);
}

function sourceOf(opened: Opened): Source {
  const blank = { key: "", packed: "", fileName: "", title: "", isAtRisk: false };
  // The editor has one kind of line end, and no mark of a byte order.
  const text = opened.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return { ...blank, ...opened, text, opening: state.source.opening + 1 };
}

/** It adds an entry to the tab's history, so that Back returns. */
function open(make: () => Source): void {
  if (!mayLeave()) {
    update({}); // a list that was changed goes back to what is open
    return;
  }
  history.pushState(null, "");
  setSource(make(), 0);
  scrollTo(0, 0);
}

function withKey(key: string): Source | undefined {
  const draft = drafts.readDraft(key);
  if (draft !== undefined) return sourceOf({ ...drafts.aboutDraft(key), key, text: draft });
  const example = examples.find((it) => it.key === key);
  return example && sourceOf(example);
}

function firstExample(): Source {
  return sourceOf(examples[0] ?? { text: "" });
}

export function openKey(key: string): void {
  open(() => withKey(key) ?? firstExample());
}

export function openAsDraft(text: string, fileName = ""): void {
  open(() => kept(sourceOf({ text, fileName }), ""));
}

export function openBlank(): void {
  openAsDraft("");
  update({ layout: "write" });
}

export async function openFile(file: File): Promise<void> {
  const lead = `${file.name} cannot be opened.`;
  if (file.size > mostBytes) {
    notify(`${lead} It is larger than the limit of 4 MiB.`);
    return;
  }
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) {
    notify(`${lead} It may be a folder.`);
    return;
  }
  if (!state.found.puzzle) abandon(); // so as not to wait behind a long solve
  await request({ kind: "decode", bytes: new Uint8Array(bytes) }, lead, (text) => {
    openAsDraft(text, file.name);
  });
}

export function edit(text: string): void {
  setSource(kept({ ...state.source, text }, state.source.text), 200);
}

export function deleteOpenDraft(): void {
  if (!confirm("Delete this draft for good?")) return;
  drafts.deleteDraft(state.source.key, state.source.text);
  setSource(firstExample(), 0);
}

/** Another tab has written to storage. If it took this tab's draft, this text gets one of its own. */
export function noticeOtherTab(): void {
  const { source } = state;
  const isTaken = drafts.isDraft(source.key) && drafts.readDraft(source.key) !== source.text;
  update({ source: isTaken && !source.isAtRisk ? kept({ ...source, key: "" }, "") : source });
  update({ drafts: drafts.allDrafts() });
}

async function unpacked(packed: string): Promise<Source | string> {
  try {
    return sourceOf({ packed, text: new TextDecoder().decode(await inflate(packed, mostBytes)) });
  } catch (error) {
    return error instanceof TooLarge
      ? "This link holds more than the limit of 4 MiB for a puzzle."
      : "This link is damaged or cut short, so its puzzle could not be read.";
  }
}

/** Opens what the address names. An answer that is hidden stays so, whatever the address says. */
export async function followAddress(address: string): Promise<void> {
  const { isHidden, isWriting, key, packed } = placeIn(new URL(address).hash);
  const isFirst = state.source.opening === 0;
  let found: Source | string | undefined;
  if (packed) found = await unpacked(packed);
  else if (key === "new") found = sourceOf({ text: "" });
  else if (key)
    found = withKey(key) ?? "This address names a draft that this browser does not have.";

  if (isHidden) hideAnswer(true);
  if (typeof found === "object" && mayLeave()) {
    update({ layout: isWriting ? "write" : "read" });
    setSource(found, 0);
  } else if (isFirst) {
    setSource(withKey(drafts.lastOpen()) ?? firstExample(), 0);
  }
  update({ notice: typeof found === "string" ? { words: found } : undefined });
}

/** The address follows the state, as all else does. */
export function showAddress(): void {
  const fragment = fragmentOf(placeOf(state));
  if (state.source.opening > 0 && location.hash !== fragment)
    history.replaceState(null, "", fragment);
}
