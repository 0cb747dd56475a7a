// The puzzle in plain words, and its question: the same on screen and on paper.
import type { JSX } from "preact";
import type { Puzzle } from "../protocol";
import { counted } from "../words";

interface StoryProps {
  puzzle: Puzzle;
  /** The lines of the step that is shown. */
  current?: number[];
  mostLines: number;
}

export function Story({ puzzle, current, mostLines }: StoryProps): JSX.Element {
  const { title, lines, question } = puzzle;
  return (
    <div class="story">
      <h2>{title || "A puzzle"}</h2>
      {lines.slice(0, mostLines).map(({ number, depth, lead, words }) => (
        <p
          style={{ "--depth": depth }}
          class={depth > 0 ? "under" : undefined}
          aria-current={current?.includes(number) && "step"}
        >
          {lead && <b>{lead}</b>} {words}
        </p>
      ))}
      {lines.length > mostLines && (
        <p class="faint">
          The file has {counted(lines.length - mostLines, "more line", "more lines")}.
        </p>
      )}
      <p class="question">{question}</p>
      <p class="faint">
        All in the puzzle know how it is set up, and reason without a slip. Unless it says
        otherwise, they say only what they know, and all hear it.
      </p>
    </div>
  );
}
