// What the library says of the lines in the editor: how one was read, mistakes, warnings and a review.
import type { ComponentChildren, JSX } from "preact";
import { editor, problemsIn } from "../editor";
import type { Quoting, Remark, Repair } from "../protocol";
import { review } from "../solving";
import { numeral, sentence } from "../words";
import { Button, type Props } from "./controls";

export function ReadAs({ shown: { found, cursorLine } }: Props): JSX.Element {
  const words = found.wording?.restated[cursorLine - 1]?.trim();
  const otherwise = found.error
    ? "When the puzzle is whole and has no mistake, this shows how each line is read."
    : "Put the cursor on a line to see how it was read.";
  return (
    <p id="read-as">
      <span class="faint">{words ? `Line ${numeral(cursorLine)} is read as` : otherwise}</span>
      {words && <code>{words}</code>}
    </p>
  );
}

interface ItemProps {
  remark: Remark;
  tone?: "bad" | "doubt";
  children?: ComponentChildren;
}

function Item({ remark, tone, children }: ItemProps): JSX.Element {
  return (
    <li class={`remark ${tone ?? ""}`}>
      {remark.line > 0 && (
        <Button
          kind="plain"
          action={() => {
            editor.goTo(remark);
          }}
        >
          Line {numeral(remark.line)}:
        </Button>
      )}{" "}
      {sentence(remark.message)}
      {children}
    </li>
  );
}

function Offer({ repair }: { repair: Repair }): JSX.Element {
  const onClick = (): void => {
    editor.repair(repair);
  };
  return (
    <button class="repair" onClick={onClick}>
      <b>{repair.changesMeaning ? "I meant this instead" : "I meant this, as it was read"}</b>
      {repair.edits.map(({ line, message }) => (
        <code>
          {repair.edits.length > 1 && `Line ${numeral(line)}: `}
          {message}
        </code>
      ))}
    </button>
  );
}

export function Problems({ shown }: Props): JSX.Element {
  const { errors, warnings } = problemsIn(shown);
  const repairsOf = ({ offset, size }: Remark): Repair[] =>
    shown.found.wording?.offers.find(
      ({ warning }) => warning.offset === offset && warning.size === size,
    )?.repairs ?? [];
  return (
    <ul id="problems" class="remarks" aria-live="polite">
      {errors.map((remark) => (
        <Item remark={remark} tone="bad" />
      ))}
      {warnings.map((remark) => (
        <Item remark={remark} tone="doubt">
          {repairsOf(remark).map((repair) => (
            <Offer repair={repair} />
          ))}
        </Item>
      ))}
    </ul>
  );
}

export function Review({ shown: { found } }: Props): JSX.Element {
  const quoted = (remark: Quoting, tone?: "doubt"): JSX.Element => (
    <Item remark={remark} tone={tone}>
      <code>{remark.text}</code>
    </Item>
  );
  return (
    <div id="findings" aria-live="polite">
      {found.review ? (
        <ul class="remarks">
          <li>
            <b>{found.review.verdict}</b>
          </li>
          {found.review.readings.map((remark) => quoted(remark, "doubt"))}
          {found.review.notes.map((remark) => quoted(remark))}
        </ul>
      ) : (
        <p class="row">
          <Button id="review" action={review}>
            Review
          </Button>
          <span class="faint">Would the answer change, if a line were taken in another way?</span>
        </p>
      )}
    </div>
  );
}
