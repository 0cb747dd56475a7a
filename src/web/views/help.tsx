// Whole examples to start from, and the manual's reference.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { reference, starters } from "../bundled";
import { openKey } from "../opening";
import { Button } from "./controls";
import { Prose } from "./prose";

/** For a blank page, the first example is open. */
export function Help({ isBlank }: { isBlank: boolean }): JSX.Element {
  return useMemo(
    () => (
      <section id="help" class="card" aria-label="Help">
        <h2 class="minor">Start from an example</h2>
        <div id="starters">
          {starters.map(({ key, title, text }, i) => (
            <details open={isBlank && i === 0}>
              <summary>{title}</summary>
              <pre>{text}</pre>
              <p>
                <Button
                  action={() => {
                    openKey(key);
                  }}
                >
                  Start from this
                </Button>
              </p>
            </details>
          ))}
        </div>
        <h2 class="minor">Reference</h2>
        <div id="reference">
          {reference.map(({ title, words }) => (
            <details>
              <summary>{title}</summary>
              <Prose words={words} />
            </details>
          ))}
        </div>
      </section>
    ),
    [isBlank],
  );
}
