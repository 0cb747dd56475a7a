// Starts the page, and decides which puzzle is open: an example, a draft, a file or a link.
import { byId, element, notify, onClick, part } from "./dom";
import { allDrafts, deleteDraft, lastOpen, readDraft, rememberOpen, saveDraft } from "./drafts";
import { Editor } from "./editor";
import { inflate, mostBytes, puzzleIn } from "./link";
import { Solver } from "./solver";
import { Stage } from "./stage";
import { offerTakeaways } from "./takeaway";

// build.ts supplies these.
declare const LIBRARY: string;
declare const WORKER: string;
declare const EXAMPLES: { kind: string; puzzles: { key: string; label: string; text: string }[] }[];

const examples = new Map(EXAMPLES.flatMap((it) => it.puzzles).map((it) => [it.key, it.text]));
const picker = byId("puzzles", HTMLSelectElement);
const editor = new Editor(part("editor"), edited);
const solver = new Solver(
  await WebAssembly.compile(await new Response(inflate(LIBRARY)).arrayBuffer()),
  URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })),
  (busy) => (part("stop").hidden = !busy),
);
const stage = new Stage(editor, solver);
let openKey = "";
let typing: ReturnType<typeof setTimeout> | undefined;

function listPuzzles(): void {
  const groups = [{ kind: "Your drafts", puzzles: allDrafts() }, ...EXAMPLES];
  picker.replaceChildren(
    element("option", { value: "", hidden: true }, "From a link"),
    ...groups
      .filter(({ puzzles }) => puzzles.length > 0)
      .map(({ kind, puzzles }) =>
        element("optgroup", { label: kind }, ...puzzles.map((it) => new Option(it.label, it.key))),
      ),
  );
  picker.value = openKey;
  part("delete").hidden = readDraft(openKey) === undefined;
}

/** A link's puzzle has no key. Any other takes the link out of the address. */
function setOpen(key: string): void {
  openKey = key;
  if (key) rememberOpen(key);
  if (key && location.hash) history.replaceState(null, "", location.href.replace(/#.*/, ""));
  part("address").hidden = true;
  listPuzzles();
}

function keep(key: string, before: string): void {
  const saved = saveDraft(key, before, editor.text);
  notify(saved ? "" : "This browser could not keep your draft. Save the puzzle file.");
  setOpen(saved ?? "");
}

function edited(before: string): void {
  keep(openKey, before);
  stage.forget("Solving…");
  clearTimeout(typing);
  typing = setTimeout(() => void stage.solve(), 200);
}

function open(key: string, text: string): void {
  clearTimeout(typing);
  notify("");
  editor.open(text);
  setOpen(key);
  void stage.solve();
}

function openByKey(key: string): void {
  const text = readDraft(key) ?? examples.get(key);
  if (text === undefined) openByKey("cheryl.puzzle");
  else open(key, text);
}

function openAsDraft(text: string): void {
  open("", text);
  keep("", "");
}

async function followLink(): Promise<void> {
  try {
    open("", await puzzleIn(location.hash));
  } catch {
    if (!editor.text) openByKey(lastOpen());
    notify("This link is damaged or cut short, so its puzzle could not be read.");
  }
}

async function openFile(file: File): Promise<void> {
  if (file.size > mostBytes) {
    notify(`${file.name} is larger than the limit of 4 MiB.`);
    return;
  }
  try {
    openAsDraft(new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()));
  } catch {
    notify(`${file.name} could not be read as UTF-8 text. Save it as UTF-8.`);
  }
}

const chooser = byId("file", HTMLInputElement);
chooser.onchange = async (): Promise<void> => {
  if (chooser.files?.[0]) await openFile(chooser.files[0]);
  chooser.value = "";
};
picker.onchange = (): void => {
  openByKey(picker.value);
};
onClick("open", () => {
  chooser.click();
});
onClick("delete", () => {
  if (!confirm("Delete this draft for good?")) return;
  deleteDraft(openKey);
  openByKey("");
});
onClick("generate", async () => {
  const text = await stage.ask({ kind: "generate", seed: Math.floor(Math.random() * 1e6) });
  if (text) openAsDraft(text);
});
onClick("stop", () => {
  if (stage.result) solver.stop();
  else stage.forget("Stopped. Edit the puzzle to solve it again.");
});
offerTakeaways(editor, stage);
addEventListener("hashchange", () => {
  if (location.hash) void followLink();
});

if (location.hash) await followLink();
else openByKey(lastOpen());
