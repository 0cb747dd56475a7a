// The whole page.
import type { JSX } from "preact";
import { groups } from "../bundled";
import { openKey } from "../opening";
import { hideAnswer } from "../solving";
import { type State, update } from "../state";
import type { Props } from "./controls";
import { Paper } from "./paper";
import { Reading } from "./reading";
import { Status } from "./status";
import { Writing } from "./writing";

function Picker({ shown: { source, drafts } }: Props): JSX.Element {
  const listed = [...drafts, ...groups.flatMap((group) => group.puzzles)];
  const isListed = listed.some(({ key }) => key === source.key);
  return (
    <select
      id="puzzles"
      aria-label="Choose a puzzle"
      value={source.key}
      onChange={({ currentTarget }) => {
        openKey(currentTarget.value);
      }}
    >
      {!isListed && (
        <option value={source.key}>{source.packed ? "From a link" : "A new puzzle"}</option>
      )}
      {drafts.length > 0 && (
        <optgroup label="Your drafts">
          {drafts.map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </optgroup>
      )}
      {groups.map(({ name, puzzles }) => (
        <optgroup key={name} label={name}>
          {puzzles.map(({ key, title }) => (
            <option value={key}>{title}</option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}

function Header({ shown }: Props): JSX.Element {
  const tab = (layout: State["layout"], words: string): JSX.Element => (
    <button
      id={layout}
      aria-pressed={shown.layout === layout}
      onClick={() => {
        update({ layout });
      }}
    >
      {words}
    </button>
  );
  return (
    <header>
      <h1>cheryl</h1>
      <div class="tabs" role="group" aria-label="Layout">
        {tab("read", "Read")}
        {tab("write", "Write")}
      </div>
      <Picker shown={shown} />
      <label>
        <input
          id="hide"
          type="checkbox"
          checked={shown.isHidden}
          onChange={({ currentTarget }) => {
            hideAnswer(currentTarget.checked);
          }}
        />
        Hide the answer
      </label>
    </header>
  );
}

export function Page({ shown }: Props): JSX.Element {
  return (
    <>
      <Header shown={shown} />
      {shown.layout === "read" ? <Reading shown={shown} /> : <Writing shown={shown} />}
      <Status shown={shown} />
      <Paper shown={shown} />
    </>
  );
}
