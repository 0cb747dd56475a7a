// The one place where a hidden answer is held back. The views see the state only through this.
import type { Remark } from "./protocol";
import type { Found, State } from "./state";

/** It names what may be seen, so that whatever is added to `Found` is hidden until it is named. */
function withoutAnswer({ found, layout }: State): Found {
  const { spoilers, error, puzzle, wording, safeSlides, step, zoom, slide } = found;
  const covered = new Set(spoilers?.filter((it) => it.message !== "comment").map((it) => it.line));
  const isOpen = (remark: Remark): boolean => !covered.has(remark.line);
  // A message quotes its line, which may be an answer in words that the library does not know.
  const message = "this line has a mistake; show the answer to see it";
  return {
    spoilers,
    isFlawed: found.outcome?.proven === false,
    safeSlides,
    step,
    zoom,
    asked: "",
    error: error && (layout === "write" && isOpen(error) ? error : { ...error, message }),
    puzzle: puzzle && { ...puzzle, warnings: puzzle.warnings.filter(isOpen) },
    slide: slide && slide.step < (safeSlides ?? 0) ? slide : undefined,
    wording: wording && {
      restated: wording.restated.map((words, i) => (covered.has(i + 1) ? "" : words)),
      offers: wording.offers.map(({ warning, repairs }) => ({
        warning,
        repairs: repairs.filter(({ edits }) => edits.every(isOpen)),
      })),
    },
  };
}

export function veiled(state: State): State {
  return state.isHidden ? { ...state, found: withoutAnswer(state) } : state;
}

/** The last step that may be shown. It is -1 if not even the start may. */
export function lastStep({ found }: State): number {
  return (found.outcome?.counts.length ?? found.safeSlides ?? 0) - 1;
}
