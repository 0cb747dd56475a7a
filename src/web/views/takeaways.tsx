// The buttons for what a visitor can take away. Those that give the answer come only with it.
import type { JSX } from "preact";
import * as take from "../takeaway";
import { Button, type Props } from "./controls";

export function Takeaways({ shown: { found, source } }: Props): JSX.Element {
  const { puzzle, outcome } = found;
  const isBlank = !source.text.trim();
  return (
    <section id="takeaways" class="card" aria-labelledby="take">
      <h2 id="take" class="minor">
        Take it away
      </h2>
      <div class="row">
        <Button id="handout" isOff={!puzzle} action={take.printHandout}>
          Print a handout
        </Button>
        {outcome && (
          <Button id="solution" action={take.printSolution}>
            Print the solution
          </Button>
        )}
        <Button id="link" isOff={isBlank} action={take.makeLink}>
          Link
        </Button>
        <Button id="save" isOff={isBlank} action={take.saveFile}>
          Puzzle file
        </Button>
        {outcome && (
          <Button id="draw" action={take.savePicture}>
            Picture
          </Button>
        )}
        {outcome && (
          <Button id="proof" action={take.saveProof}>
            C++ proof
          </Button>
        )}
        <Button id="generate" isOff={!puzzle} action={take.drawAnother}>
          Another like this
        </Button>
      </div>
    </section>
  );
}
