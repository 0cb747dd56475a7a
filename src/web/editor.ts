// CodeMirror, kept in step with the state: the text, the library's remarks, and what is hidden.
import {
  defaultKeymap,
  history,
  historyKeymap,
  insertNewlineKeepIndent,
  isolateHistory,
} from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type Cover, covers, coversIn, hiding, setCovers } from "./covers";
import { edit } from "./opening";
import { spanFinder } from "./places";
import type { Remark, Repair } from "./protocol";
import { notify, type State, update } from "./state";
import { sentence } from "./words";

// This only colours the text. The library alone decides what it means.
const colours = StreamLanguage.define({
  token(stream): string | null {
    if (stream.match(/#.*/)) return "comment";
    if (stream.sol() && stream.match(/[^\s#:][^#:]{0,60}:/)) return "labelName";
    if (stream.match(/\d+/)) return "number";
    if (stream.match(/(let|told|sees?|knows?|knew|knowledge|whether)\b/i)) return "keyword";
    if (!stream.match(/[\p{L}\d_]+/u)) stream.next();
    return null;
  },
});

/** A new line keeps the indent, but a line with nothing else on it ends the indent. */
function newLine(view: EditorView): boolean {
  const { head, empty } = view.state.selection.main;
  const { from, to, text } = view.state.doc.lineAt(head);
  if (!empty || text.trim()) return insertNewlineKeepIndent(view);
  const changes = { from, to, insert: "\n" };
  view.dispatch({ changes, selection: { anchor: from + 1 }, scrollIntoView: true });
  return true;
}

const whileHidden = new Compartment();
const hidden = hiding(() => {
  notify("That line is hidden with the answer. Show the answer to edit it.");
});

const extensions = [
  lineNumbers(),
  history(),
  keymap.of([{ key: "Enter", run: newLine }, ...defaultKeymap, ...historyKeymap, ...lintKeymap]),
  colours,
  syntaxHighlighting(classHighlighter),
  placeholder("Type your puzzle here, or start from an example."),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ "aria-label": "The puzzle" }),
  // The page opens a file that is dropped, so the editor must not splice it in.
  EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
  covers,
  whileHidden.of([]),
  EditorView.updateListener.of(
    ({ docChanged, selectionSet, focusChanged, state, transactions }) => {
      const bringsText = ["undo", "redo", "input.paste", "input.drop"];
      if (transactions.some((it) => bringsText.some((event) => it.isUserEvent(event))))
        editor.awaitCovers();
      if (docChanged) edit(state.doc.toString());
      if (docChanged || selectionSet || focusChanged) update({ cursorLine: cursorLine(state) });
    },
  ),
];

function cursorLine({ doc, selection }: EditorState): number {
  return doc.lineAt(selection.main.head).number;
}

export function problemsIn({ found, source }: State): { errors: Remark[]; warnings: Remark[] } {
  const cause = found.outcome?.proven === false ? found.outcome.cause : found.error;
  return {
    errors: cause && source.text.trim() ? [cause] : [],
    warnings: found.puzzle?.warnings ?? [],
  };
}

class Editor {
  readonly view = new EditorView();
  private opening = -1;
  private lastDrawn = "";
  private isCovered = false;

  /** It may be called at any time, and does nothing if nothing that it shows has changed. */
  draw(shown: State): void {
    const { source, found, isHidden } = shown;
    if (source.opening !== this.opening) {
      this.opening = source.opening;
      this.isCovered = false;
      this.view.setState(EditorState.create({ doc: source.text, extensions }));
    }
    const isFresh = !this.isCovered;
    this.isCovered ||= found.spoilers !== undefined;
    this.view.dom.style.opacity = isHidden && !this.isCovered ? "0" : "";

    const problems = problemsIn(shown);
    const line = this.view.hasFocus && cursorLine(this.view.state);
    const drawn = JSON.stringify([
      this.opening,
      isHidden,
      !found.spoilers,
      problems,
      isHidden && line,
    ]);
    if (drawn === this.lastDrawn) return;
    this.lastDrawn = drawn;

    const spanOf = spanFinder(source.text);
    const marks = (remarks: Remark[], severity: Diagnostic["severity"]): Diagnostic[] =>
      remarks
        .filter((remark) => remark.line > 0)
        .map((remark) => ({ ...spanOf(remark), severity, message: sentence(remark.message) }));
    const all = [...marks(problems.errors, "error"), ...marks(problems.warnings, "warning")];
    const wanted = found.spoilers?.map((it) => ({ ...spanOf(it), kind: it.message }));
    this.view.dispatch(setDiagnostics(this.view.state, all), {
      effects: [
        whileHidden.reconfigure(isHidden ? hidden : []),
        ...(wanted ? [setCovers.of(isFresh ? wanted : this.withoutTyped(wanted))] : []),
      ],
    });
  }

  /** Text has come that nobody has just typed. It is not shown until its secrets are known. */
  awaitCovers(): void {
    this.isCovered = false;
  }

  /** What is being typed now is covered only once the cursor has left its line. */
  private withoutTyped(wanted: Cover[]): Cover[] {
    const { state, hasFocus } = this.view;
    if (!hasFocus) return wanted;
    const { from, to } = state.doc.line(cursorLine(state));
    const covered = new Set(coversIn(state).map((it) => it.from));
    return wanted.filter((it) => it.to < from || it.from > to || covered.has(it.from));
  }

  goTo(remark: Remark): void {
    const { from, to } = spanFinder(this.view.state.doc.toString())(remark);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  /** It is one edit, which Undo takes back. */
  repair({ edits }: Repair): void {
    const spanOf = spanFinder(this.view.state.doc.toString());
    const changes = edits.map((it) => ({ ...spanOf(it), insert: it.message }));
    this.view.dispatch({
      changes,
      selection: { anchor: changes[0]?.from ?? 0 },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
    this.view.focus();
  }
}

export const editor = new Editor();
