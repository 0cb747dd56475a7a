// What is printed, by our buttons or by the browser's own: a handout, or the worked solution.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Slide } from "../protocol";
import { sentence } from "../words";
import type { Props } from "./controls";
import { Picture, smallWidth, useDrawing } from "./picture";
import { blocksOf } from "./prose";
import { Story } from "./story";

/** Firefox ignores `break-after: avoid`, so each heading is wrapped with what follows it. */
function keptWithHeadings(blocks: JSX.Element[]): JSX.Element[] {
  const kept: JSX.Element[] = [];
  let headings: JSX.Element[] = [];
  for (const block of blocks) {
    if (block.type === "h3" || block.type === "h4") {
      headings.push(block);
    } else {
      kept.push(
        headings.length > 0 ? (
          <div class="kept">
            {headings}
            {block}
          </div>
        ) : (
          block
        ),
      );
      headings = [];
    }
  }
  return [...kept, ...headings];
}

function Illustrated({ slide }: { slide: Slide }): JSX.Element {
  const drawing = useDrawing(slide.picture);
  const picture = <Picture drawing={drawing} />;
  const blocks = blocksOf(slide.words);
  const isTall = drawing.height > 330;
  if (drawing.width > smallWidth)
    return (
      <section class={isTall ? "prose" : "prose kept"}>
        {keptWithHeadings([...blocks, picture])}
      </section>
    );
  return (
    <section class="beside">
      <div class="prose">{blocks}</div>
      {picture}
    </section>
  );
}

function Worked({ slides }: { slides: Slide[] }): JSX.Element {
  return useMemo(
    () => (
      <div id="worked">
        {slides.map((slide) =>
          slide.picture ? (
            <Illustrated slide={slide} />
          ) : (
            <section class="prose">{keptWithHeadings(blocksOf(slide.words))}</section>
          ),
        )}
      </div>
    ),
    [slides],
  );
}

function Rest({ shown: { found, printsHandout } }: Props): JSX.Element {
  const { outcome, worked } = found;
  if (!outcome || printsHandout) return <p class="blank">Your answer, and why:</p>;
  if (Array.isArray(worked)) return <Worked slides={worked} />;
  return (
    <p>
      <b>{outcome.verdict}.</b>{" "}
      {worked
        ? `There is no worked solution. ${sentence(worked.message)}`
        : "The worked solution is not ready yet. Print again in a moment."}
    </p>
  );
}

export function Paper({ shown }: Props): JSX.Element {
  const { puzzle, error } = shown.found;
  return (
    <article id="paper">
      {puzzle && <Story puzzle={puzzle} mostLines={2000} />}
      {puzzle && <Rest shown={shown} />}
      {!puzzle && (
        <p>
          There is nothing to print: the puzzle {error ? "has a mistake" : "is not solved yet"}.
        </p>
      )}
    </article>
  );
}
