// What the puzzle comes to, or why there is nothing to show.
import type { JSX } from "preact";
import type { Outcome } from "../protocol";
import { numeral, placed } from "../words";
import { Button, type Props } from "./controls";

function chainOf(counts: number[]): string {
  const all = counts.map(numeral);
  return (all.length > 12 ? [...all.slice(0, 8), "…", ...all.slice(-3)] : all).join(" → ");
}

export function Verdict({ outcome }: { outcome: Outcome }): JSX.Element {
  const { verdict, proven, searched, counts } = outcome;
  return (
    <div class={`outcome ${proven ? "good" : "bad"}`} role="status">
      <p class="verdict">{verdict}</p>
      <p class="faint">
        {proven ? `Proven${searched && `, where ${searched}`}.` : "Not proven."} Possibilities left
        to the reader, step by step: {chainOf(counts)}
      </p>
    </div>
  );
}

/** So that nobody hands out a puzzle that has gone wrong. */
export function Flaw({ shown }: Props): JSX.Element | null {
  if (!shown.found.isFlawed) return null;
  return <p class="remark bad">This puzzle is not proven. Show the answer to see why.</p>;
}

/** For a text that has no puzzle to show, or none yet. */
export function Unsolved({ shown: { source, found, layout, resume } }: Props): JSX.Element {
  const { error } = found;
  if (!source.text.trim())
    return (
      <div class="outcome">
        <p class="verdict">Nothing is written yet</p>
      </div>
    );
  if (error)
    return (
      <div class="outcome bad" role="status">
        <p class="verdict">This puzzle cannot be solved as it is</p>
        {layout === "read" && <p>{placed(error)}</p>}
      </div>
    );
  return (
    <div class="outcome" role="status">
      <p class="verdict">{resume ? "Not solved: you stopped it" : "Solving…"}</p>
      {resume && (
        <p>
          <Button action={resume}>Solve it</Button>
        </p>
      )}
    </div>
  );
}
