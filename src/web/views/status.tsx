// The bar at the foot of the window: work that takes long, and notices.
import type { JSX } from "preact";
import type { Kind } from "../protocol";
import { stop } from "../solving";
import { update } from "../state";
import { saveFile } from "../takeaway";
import { Button, type Props } from "./controls";

const doing: Partial<Record<Kind, string>> = {
  decode: "Opening the file…",
  slide: "Drawing the step…",
  worked: "Working out the solution…",
  fate: "Finding the reason…",
  review: "Trying other readings…",
  draw: "Drawing the picture…",
  proof: "Writing the proof…",
  generate: "Looking for another puzzle…",
};

function dismiss(): void {
  update({ notice: undefined });
}

export function Status({ shown: { running, notice, source } }: Props): JSX.Element {
  const retry = notice?.retry;
  const tryAgain = (): void => {
    dismiss();
    void retry?.();
  };
  // "Stop" and "Try again" are one element, so that it keeps the focus.
  const action = notice
    ? retry && { words: "Try again", run: tryAgain }
    : { words: "Stop", run: stop };
  return (
    <div id="status">
      {source.isAtRisk && (
        <div id="at-risk" class="bar" role="alert">
          <p>
            This browser could not keep your changes. Its storage may be full: delete some drafts.
          </p>
          <Button action={saveFile}>Save the file</Button>
        </div>
      )}
      {(notice ?? running) && (
        <div id="notice" class={notice ? "bar" : "bar late"} role="status">
          <p>{notice?.words ?? doing[running?.kind ?? "solve"] ?? "Solving…"}</p>
          {!notice && <progress value={running?.done} />}
          {notice?.link && (
            <input
              id="address"
              readOnly
              value={notice.link}
              aria-label="The link"
              onFocus={({ currentTarget }) => {
                currentTarget.select();
              }}
            />
          )}
          {action && (
            <Button id={notice ? "retry" : "stop"} action={action.run}>
              {action.words}
            </Button>
          )}
          {notice && (
            <Button id="close" action={dismiss}>
              Close
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
