// In the editor, placeholders for what a hidden answer holds back. What they cover cannot be edited.
import {
  EditorState,
  type Extension,
  StateEffect,
  StateField,
  type Transaction,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Span } from "./places";

export interface Cover extends Span {
  /** "answer", "check" or "comment". */
  kind: string;
}

class Placeholder extends WidgetType {
  constructor(private readonly kind: string) {
    super();
  }

  override eq(other: Placeholder): boolean {
    return other.kind === this.kind;
  }

  toDOM(): HTMLElement {
    const properties = { className: "cover", textContent: `hidden ${this.kind}` };
    return Object.assign(document.createElement("span"), properties);
  }
}

export const setCovers = StateEffect.define<Cover[]>();

/** They move with the text, so nothing shows between an edit and the library's reply. */
export const covers = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, change) {
    const given = change.effects.find((effect) => effect.is(setCovers))?.value;
    if (!given) return replacesAll(change) ? Decoration.none : old.map(change.changes);
    return Decoration.set(
      given.map(({ kind, from, to }) =>
        Decoration.replace({ widget: new Placeholder(kind), kind }).range(from, to),
      ),
      true,
    );
  },
});

export function coversIn(state: EditorState): Cover[] {
  const all: Cover[] = [];
  state.field(covers).between(0, state.doc.length, (from, to, { spec }) => {
    all.push({ from, to, kind: (spec as Cover).kind });
  });
  return all;
}

/** Whether each cover is still there after an edit, and begins and ends its line as it did. */
function keepsCovers(before: EditorState, after: EditorState): boolean {
  const surroundings = (state: EditorState): string[] =>
    coversIn(state).map(({ kind, from, to }) => {
      const line = state.doc.lineAt(from);
      const head = kind === "comment" ? "" : state.sliceDoc(line.from, from).trim();
      return `${head}\n${state.sliceDoc(from, to)}\n${state.sliceDoc(to, line.to).trim()}`;
    });
  return surroundings(before).join() === surroundings(after).join();
}

function replacesAll({ changes, startState }: Transaction): boolean {
  let deleted = 0;
  changes.iterChangedRanges((from, to) => (deleted += to - from));
  return deleted === startState.doc.length;
}

export function hiding(onRefusal: () => void): Extension {
  return [
    EditorView.decorations.from(covers),
    EditorView.atomicRanges.of((view) => view.state.field(covers)),
    EditorState.transactionFilter.of((change) => {
      if (!change.docChanged || replacesAll(change)) return change;
      if (keepsCovers(change.startState, change.state)) return change;
      queueMicrotask(onRefusal);
      return [];
    }),
  ];
}
