// Which text is open, and how its edits are kept: an example, a draft, a file, a link or a new one.
import { fragmentOf, placeIn, placeOf } from "./address";
import { groups, starters } from "./bundled";
import { inflate, TooLarge } from "./deflate";
import * as drafts from "./drafts";
import { Solver } from "./solver";
import { abandon, hideAnswer, solve } from "./solving";
import { isAtRisk, nothingFound, notify, type Source, state, update } from "./state";
import { placed } from "./words";

const mostBytes = 4 << 20; // of a puzzle file
const examples = [...groups.flatMap((group) => group.puzzles), ...starters];

/** Of its own, so that a file need not wait for a long solve, nor end one. */
const decoder = new Solver();

type Opened = Pick<Source, "text"> & Partial<Source>;

let typing: ReturnType<typeof setTimeout> | undefined;

/** All that was found, or was being looked for, goes with the text that it was of. */
function setSource(source: Source, delay: number): void {
  const cursorLine = source.opening === state.source.opening ? state.cursorLine : 1;
  update({
    source,
    cursorLine,
    found: nothingFound,
    notice: undefined,
    resume: undefined,
    drafts: drafts.allDrafts(),
  });
  abandon(); // only now, since it draws the page, and the editor already has the new text
  if (source.key) drafts.rememberOpen(source.key);
  clearTimeout(typing);
  typing = setTimeout(() => void solve(), delay);
}

/** The text, in its draft or else in a new one. A blank one is not worth it. */
function kept(source: Source): Source {
  const { text, keptText } = source;
  if (!text.trim()) return { ...source, key: "", packed: "", keptText: text };
  const key = drafts.saveDraft(source.key, keptText, text, source);
  return key ? { ...source, key, packed: "", keptText: text } : source;
}

function mayLeave(): boolean {
  const question = "This browser could not keep your changes. Leave them behind?";
  return !isAtRisk(state.source) || confirm(question);
}

function sourceOf(opened: Opened): Source {
  const blank = { key: "", packed: "", fileName: "", title: "" };
  // The editor has one kind of line end, and no mark of a byte order.
  const text = opened.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  return { ...blank, ...opened, text, keptText: text, opening: state.source.opening + 1 };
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
  open(() => kept({ ...sourceOf({ text, fileName }), keptText: "" }));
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
  const reply = await decoder.ask({ kind: "decode", bytes: new Uint8Array(bytes) });
  if (reply && "error" in reply) notify(`${lead} ${placed(reply.error)}`);
  else if (reply) openAsDraft(reply.value, file.name);
}

export function edit(text: string): void {
  const title = text.includes(state.source.title) ? state.source.title : "";
  setSource(kept({ ...state.source, text, title }), 200);
}

export function deleteOpenDraft(): void {
  if (!confirm("Delete this draft for good?")) return;
  drafts.deleteDraft(state.source.key, state.source.keptText);
  setSource(firstExample(), 0);
}

/** Another tab has written to storage. If it took this tab's draft, this text gets one of its own. */
export function noticeOtherTab(): void {
  const { source } = state;
  const isTaken = drafts.isDraft(source.key) && drafts.readDraft(source.key) !== source.keptText;
  if (isTaken) update({ source: kept({ ...source, key: "", keptText: "" }) });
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
  } else if (typeof found === "object") {
    history.pushState(null, ""); // for the text that stays, so that this entry is not overwritten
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
