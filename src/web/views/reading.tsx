// The layout for reading: the puzzle, its solution a step at a time, and more puzzles.
import type { JSX } from "preact";
import { groups } from "../bundled";
import { openKey } from "../opening";
import { update } from "../state";
import { counted } from "../words";
import { Button, type Props } from "./controls";
import { Steps } from "./steps";
import { Story } from "./story";
import { Takeaways } from "./takeaways";
import { Flaw, Unsolved } from "./verdict";

function write(): void {
  update({ layout: "write" });
}

function Gallery(): JSX.Element {
  return (
    <nav id="gallery" class="card" aria-labelledby="more">
      <h2 id="more" class="minor">
        More puzzles
      </h2>
      <div class="groups">
        {groups.map(({ name, about, puzzles }) => (
          <details>
            <summary>
              {name} <span class="faint">{about}</span>
            </summary>
            <ul>
              {puzzles.map(({ key, title }) => (
                <li>
                  <Button
                    kind="plain"
                    action={() => {
                      openKey(key);
                    }}
                  >
                    {title}
                  </Button>
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
    </nav>
  );
}

export function Reading({ shown }: Props): JSX.Element {
  const { puzzle, slide, error } = shown.found;
  const warnings = puzzle?.warnings.length ?? 0;
  return (
    <main id="reading" tabIndex={-1}>
      <section id="told" class="card" aria-label="The puzzle">
        {puzzle ? (
          <Story puzzle={puzzle} current={slide?.lines} mostLines={200} />
        ) : (
          <Unsolved shown={shown} />
        )}
        {error && (
          <p>
            <Button action={write}>Open the editor</Button>
          </p>
        )}
        <Flaw shown={shown} />
        {warnings > 0 && (
          <p class="remark doubt">
            Its wording draws {counted(warnings, "warning", "warnings")}.{" "}
            <Button kind="plain" action={write}>
              See the editor
            </Button>
          </p>
        )}
      </section>
      {puzzle && (
        <section id="steps" class="card" aria-label="The solution">
          <Steps shown={shown} />
        </section>
      )}
      <Takeaways shown={shown} />
      <Gallery />
    </main>
  );
}
