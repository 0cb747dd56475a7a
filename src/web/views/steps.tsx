// The solution, a step at a time.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Slide } from "../protocol";
import { askWhy, goToStep, hideAnswer } from "../solving";
import { learn } from "../state";
import { lastStep } from "../veil";
import { numeral } from "../words";
import { Button, type Props } from "./controls";
import { Picture, smallWidth, useDrawing } from "./picture";
import { blocksOf } from "./prose";
import { Verdict } from "./verdict";
import { Why } from "./why";

function Controls({ shown }: Props): JSX.Element {
  const { step } = shown.found;
  const last = lastStep(shown);
  // The number of steps can be the answer.
  const place = `Step ${numeral(step)}${shown.isHidden ? "" : ` of ${numeral(last)}`}`;
  return (
    <div class="row controls">
      <Button
        id="back"
        isOff={step === 0}
        action={() => {
          goToStep(step - 1);
        }}
      >
        ← Back
      </Button>
      <input
        id="step"
        type="range"
        min={0}
        max={Math.max(last, 0)}
        value={step}
        aria-label="Step"
        onInput={({ currentTarget }) => {
          goToStep(currentTarget.valueAsNumber);
        }}
      />
      <span id="place">{step === 0 ? "Start" : place}</span>
      <Button
        id="next"
        kind="main"
        isOff={step >= last}
        action={() => {
          goToStep(step + 1);
        }}
      >
        Next →
      </Button>
    </div>
  );
}

function Invitation({ shown }: Props): JSX.Element {
  const last = lastStep(shown);
  return (
    <div class="invitation">
      <p>
        A <b>possibility</b>, or world, is one way that things could be, such as{" "}
        {shown.found.puzzle?.example}.{" "}
        {last > 0 && (
          <>
            Press <b>Next</b> to see which ones each step rules out, and why.
          </>
        )}
      </p>
      {last > 0 && !shown.isHidden && (
        <Button
          id="skip"
          action={() => {
            goToStep(last);
          }}
        >
          Skip to the answer
        </Button>
      )}
    </div>
  );
}

function pick(words: string): void {
  void askWhy(words);
}

function Scene({ shown, slide }: Props & { slide: Slide & { step: number } }): JSX.Element {
  const { zoom, step, outcome } = shown.found;
  const drawing = useDrawing(slide.picture);
  const [heading, ...reasons] = useMemo(() => blocksOf(slide.words), [slide.words]);
  const zoomBy = (factor: number) => (): void => {
    learn({ zoom: zoom * factor });
  };
  const shape = drawing.height > 560 ? "tall" : drawing.width > smallWidth ? "wide" : "small";
  return (
    <>
      <div id="scene" class={shape} data-step={slide.step} aria-busy={slide.step !== step}>
        <div class="heading">
          <div aria-live="polite">{heading}</div>
          <Button
            id="smaller"
            label="Shrink the picture"
            isOff={zoom < 0.4}
            action={zoomBy(1 / 1.4)}
          >
            −
          </Button>
          <Button id="larger" label="Enlarge the picture" isOff={zoom > 3.5} action={zoomBy(1.4)}>
            +
          </Button>
        </div>
        <figure>
          {drawing.width * zoom > smallWidth && (
            <figcaption class="faint on-phone">The picture scrolls sideways.</figcaption>
          )}
          <div
            class="pane"
            tabIndex={0}
            role="group"
            aria-label="The picture"
            style={{ "--zoom": zoom }}
          >
            <Picture drawing={drawing} pick={outcome && pick} />
          </div>
        </figure>
        <div class="prose reasons" aria-live="polite">
          {reasons}
        </div>
      </div>
      {outcome && <Why shown={shown} canPick={drawing.canPick} />}
    </>
  );
}

export function Steps({ shown }: Props): JSX.Element {
  const { step, slide, outcome, safeSlides } = shown.found;
  const isAtEnd = step >= lastStep(shown);
  return (
    <>
      <Controls shown={shown} />
      {step === 0 && <Invitation shown={shown} />}
      {isAtEnd && outcome && <Verdict outcome={outcome} />}
      {isAtEnd && !outcome && safeSlides !== undefined && (
        <div class="outcome" role="status">
          <p class="verdict">The answer is hidden</p>
          <p>
            To go further would give it away.{" "}
            <Button
              id="reveal"
              action={() => {
                hideAnswer(false);
              }}
            >
              Show the answer
            </Button>
          </p>
        </div>
      )}
      {slide && <Scene shown={shown} slide={slide} />}
    </>
  );
}
