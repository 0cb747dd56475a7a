// The bar at the foot of the window: work that takes long, and notices.
import type { JSX } from "preact";
import type { Kind } from "../protocol";
import { stop } from "../solving";
import { isAtRisk, type Notice, update } from "../state";
import { saveFile } from "../takeaway";
import { Button, type Props } from "./controls";

const doing: Partial<Record<Kind, string>> = {
  slide: "Drawing the step…",
  worked: "Working out the solution…",
  fate: "Finding the reason…",
  review: "Trying other readings…",
  draw: "Drawing the picture…",
  proof: "Writing the proof…",
  generate: "Looking for another puzzle…",
};

/** "Stop" and "Try again" are one element, so that it keeps the focus. */
function Work({ shown: { running, resume, found } }: Props): JSX.Element | null {
  if (!running && !resume) return null;
  return (
    <div id="work" class={resume ? "bar" : "bar late"} role="status">
      <p>{resume ? "Stopped." : (doing[running?.kind ?? "solve"] ?? "Solving…")}</p>
      {!resume && <progress value={running?.done} />}
      <Button id={resume ? "resume" : "stop"} action={resume ?? stop}>
        {resume ? "Try again" : "Stop"}
      </Button>
      {resume && found.puzzle && (
        <Button
          action={() => {
            update({ resume: undefined });
          }}
        >
          Close
        </Button>
      )}
    </div>
  );
}

function Message({ notice }: { notice: Notice }): JSX.Element {
  return (
    <div id="notice" class="bar" role="status">
      <p>{notice.words}</p>
      {notice.link && (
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
      <Button
        id="close"
        action={() => {
          update({ notice: undefined });
        }}
      >
        Close
      </Button>
    </div>
  );
}

export function Status({ shown }: Props): JSX.Element {
  return (
    <div id="status">
      {isAtRisk(shown.source) && (
        <div id="at-risk" class="bar" role="alert">
          <p>This browser could not keep your changes. Its storage may be full.</p>
          <Button action={saveFile}>Save the file</Button>
        </div>
      )}
      {shown.notice && <Message notice={shown.notice} />}
      <Work shown={shown} />
    </div>
  );
}
