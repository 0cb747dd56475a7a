// The layout for writing: the editor, and beside it the result and the help.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isDraft } from "../drafts";
import { editor } from "../editor";
import { deleteOpenDraft, openBlank, openFile } from "../opening";
import { update } from "../state";
import { Button, type Props } from "./controls";
import { Help } from "./help";
import { Problems, ReadAs, Review } from "./remarks";
import { Takeaways } from "./takeaways";
import { Flaw, Unsolved, Verdict } from "./verdict";

function Tools({ shown }: Props): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) void openFile(file).then(() => (currentTarget.value = ""));
  };
  const begin = (): void => {
    openBlank();
    editor.view.focus();
  };
  return (
    <div class="row">
      <Button id="new" action={begin}>
        New puzzle
      </Button>
      <Button id="open" action={() => chooser.current?.click()}>
        Open a file
      </Button>
      {isDraft(shown.source.key) && (
        <Button id="delete" action={deleteOpenDraft}>
          Delete draft
        </Button>
      )}
      <input
        id="file"
        ref={chooser}
        type="file"
        accept=".puzzle,.txt,text/plain"
        hidden
        onChange={onChange}
      />
    </div>
  );
}

function Desk({ shown }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    editor.draw(shown);
    if (!editor.view.dom.isConnected) host.current?.append(editor.view.dom);
  });
  return <div id="editor" ref={host} />;
}

function Result({ shown }: Props): JSX.Element {
  const { puzzle, outcome } = shown.found;
  if (!puzzle) return <Unsolved shown={shown} />;
  return (
    <>
      {outcome ? (
        <Verdict outcome={outcome} />
      ) : (
        <div class="outcome">
          <p class="verdict">The answer is hidden</p>
        </div>
      )}
      <Flaw shown={shown} />
      <p class="row">
        <Button
          action={() => {
            update({ layout: "read" });
          }}
        >
          Step through it
        </Button>
        <span class="faint">It asks: {puzzle.question}</span>
      </p>
      {outcome && <Review shown={shown} />}
    </>
  );
}

export function Writing({ shown }: Props): JSX.Element {
  return (
    <main id="writing" tabIndex={-1}>
      <section id="desk" class="card" aria-label="The editor">
        <Tools shown={shown} />
        <Desk shown={shown} />
        <ReadAs shown={shown} />
        <Problems shown={shown} />
      </section>
      <div class="column">
        <section id="result" class="card" aria-label="The result">
          <Result shown={shown} />
        </section>
        <Takeaways shown={shown} />
        <Help isBlank={!shown.source.text.trim()} />
      </div>
    </main>
  );
}
