// "Why not August 17?"
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { askWhy } from "../solving";
import { learn } from "../state";
import { Button, type Props } from "./controls";
import { Prose } from "./prose";

function Fate({ shown: { found } }: Props): JSX.Element | null {
  const { fate, puzzle, outcome } = found;
  if (!fate || !puzzle) return null;
  if (fate.words)
    return (
      <>
        <p class="faint">About {fate.takenAs}:</p>
        <Prose words={fate.words} />
      </>
    );
  const among = outcome?.searched ? "that the search reaches" : "at the start";
  return (
    <p>
      {fate.takenAs
        ? `No possibility ${among} fits ${fate.takenAs}.`
        : "That names no possibility of this puzzle."}{" "}
      Try{" "}
      <Button kind="plain" action={() => askWhy(puzzle.example)}>
        {puzzle.example}
      </Button>
    </p>
  );
}

export function Why({ shown, canPick }: Props & { canPick: boolean }): JSX.Element {
  const { asked, fate, puzzle } = shown.found;
  const reply = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (fate) reply.current?.scrollIntoView({ block: "nearest" });
  }, [fate]);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void askWhy(asked);
  };
  return (
    <div id="why">
      <form onSubmit={onSubmit}>
        <label for="world">
          {canPick ? "Pick a possibility in the picture, or type one" : "Type a possibility"}, to
          see what becomes of it
        </label>
        <div class="row">
          <input
            id="world"
            required
            autocomplete="off"
            placeholder={puzzle?.example}
            value={asked}
            onInput={({ currentTarget }) => {
              learn({ asked: currentTarget.value });
            }}
          />
          <button>Why?</button>
        </div>
      </form>
      <div id="fate" ref={reply} aria-live="polite">
        <Fate shown={shown} />
      </div>
    </div>
  );
}
