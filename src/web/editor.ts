// CodeMirror, with colours for puzzle files and marks at the library's remarks.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Remark } from "./protocol";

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

/** What follows the colon of each Answer line. */
export const statedAnswers = /(?<=^[ \t]*answers?[ \t]*:).+/gim;

const covered = Decoration.replace({});
const hiddenAnswers = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    Array.from(doc.toString().matchAll(statedAnswers), (found) =>
      covered.range(found.index, found.index + found[0].length),
    ),
  ),
);

export class Editor {
  private readonly view: EditorView;
  private readonly spoken = new Compartment();
  private readonly answers = new Compartment();

  constructor(
    parent: HTMLElement,
    private readonly onEdit: (before: string) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  open(doc: string): void {
    const extensions = [
      lineNumbers(),
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      colours,
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The puzzle" }),
      this.spoken.of([]),
      this.answers.of([]),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        this.markSpoken(undefined);
        this.onEdit(update.startState.doc.toString());
      }),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  hideAnswers(hide: boolean): void {
    this.view.dispatch({ effects: this.answers.reconfigure(hide ? hiddenAnswers : []) });
  }

  /** Gives the line's text. */
  markSpoken(step: Remark | undefined): string {
    const line = step?.line && this.view.state.doc.lineAt(this.rangeOf(step).from);
    const marks = line ? [Decoration.line({ class: "spoken" }).range(line.from)] : [];
    this.view.dispatch({
      effects: this.spoken.reconfigure(EditorView.decorations.of(Decoration.set(marks))),
    });
    return line ? line.text : "";
  }

  markProblems(errors: Remark[], warnings: Remark[]): void {
    const marks = (remarks: Remark[], severity: "error" | "warning"): Diagnostic[] =>
      remarks
        .filter((remark) => remark.line > 0)
        .map((remark) => ({ ...this.rangeOf(remark), severity, message: remark.message }));
    const all = [...marks(errors, "error"), ...marks(warnings, "warning")];
    this.view.dispatch(setDiagnostics(this.view.state, all));
  }

  goTo(remark: Remark): void {
    const { from, to } = this.rangeOf(remark);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  private rangeOf({ offset, size }: Remark): { from: number; to: number } {
    const bytes = new TextEncoder().encode(this.text);
    const place = (end: number): number =>
      new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, end)).length;
    return { from: place(offset), to: place(offset + size) };
  }
}
