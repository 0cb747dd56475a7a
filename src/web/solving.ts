// Asks the library about the text that is open, and puts what it says into the state.
import { noteTitle } from "./drafts";
import type { Kind, Question, Reply, Values } from "./protocol";
import { Solver } from "./solver";
import { learn, notify, state, update } from "./state";
import { lastStep, veiled } from "./veil";
import { placed, sentence } from "./words";

/** For what the visitor waits for, and can stop. */
const foreground = new Solver((question, done) => {
  update(
    question
      ? { running: { kind: question.kind, done }, resume: undefined }
      : { running: undefined },
  );
});

/** For what must be ready before it is asked for: the browser's own Print does not wait. */
const background = new Solver();

let lastRequest = solve;

function ask<K extends Kind>(question: Question<K>): Promise<Reply<Values[K]> | undefined> {
  return foreground.ask({ ...question, text: state.source.text });
}

/** `use` gets the value, unless it is stopped. An error becomes a notice that opens with `lead`. */
export async function request<K extends Kind>(
  question: Question<K>,
  lead: string,
  use: (value: Values[K]) => void,
): Promise<void> {
  lastRequest = () => request(question, lead, use);
  update({ notice: undefined });
  const reply = await ask(question);
  if (reply && "error" in reply) notify(`${lead} ${placed(reply.error)}`);
  else if (reply) use(reply.value);
}

export function abandon(): void {
  foreground.stop();
  background.stop();
}

export function stop(): void {
  const isSolving = !state.found.puzzle && !state.found.error;
  update({
    resume: isSolving ? solve : state.running?.kind === "slide" ? fetchSlide : lastRequest,
  });
  foreground.stop();
}

export async function solve(): Promise<void> {
  const spoilers = await ask({ kind: "spoilers" });
  if (!spoilers) return;
  if ("value" in spoilers) learn({ spoilers: spoilers.value });

  const solved = await ask({ kind: "solve" });
  if (!solved) return;
  if ("error" in solved) {
    learn({ error: solved.error });
    return;
  }
  const { title } = solved.value.puzzle;
  update({ source: { ...state.source, title }, drafts: noteTitle(state.source.key, title) });
  learn(solved.value);
  void prepare();
  await fetchSlide();
}

async function prepare(): Promise<void> {
  const { text } = state.source;
  const wording = await background.ask({ kind: "wording", text });
  if (!wording) return;
  if ("value" in wording) learn({ wording: wording.value });
  const worked = await background.ask({ kind: "worked", text });
  if (worked) learn({ worked: "value" in worked ? worked.value : worked.error });
}

let isFetching = false;

/** One at a time, so that to drag the slider leaves no queue behind. */
async function fetchSlide(): Promise<void> {
  const { puzzle, slide, step } = state.found;
  if (isFetching || !puzzle || slide?.step === step) return;
  isFetching = true;
  const reply = await ask({ kind: "slide", step });
  isFetching = false;
  if (!reply) return;
  if ("error" in reply) {
    notify(`This step cannot be shown. ${sentence(reply.error.message)}`);
    return;
  }
  learn({ slide: { ...reply.value.slide, step }, safeSlides: reply.value.safeSlides });
  await fetchSlide();
}

export function goToStep(step: number): void {
  if (step < 0 || step > lastStep(veiled(state))) return;
  learn({ step });
  void fetchSlide();
}

/** To hide the answer also ends any work on it, and takes away any notice that speaks of it. */
export function hideAnswer(isHidden: boolean): void {
  const { found } = state;
  const step = isHidden && found.step >= (found.safeSlides ?? 0) ? 0 : found.step;
  update({
    isHidden,
    notice: undefined,
    resume: found.puzzle ? undefined : state.resume,
    found: { ...found, step },
  });
  if (isHidden && found.puzzle) foreground.stop();
  // A fetch that was just stopped must end first.
  setTimeout(() => void fetchSlide());
}

export function askWhy(words: string): Promise<void> {
  learn({ asked: words });
  return request({ kind: "fate", words }, "That cannot be answered.", (fate) => {
    learn({ fate });
  });
}

export function review(): Promise<void> {
  return request({ kind: "review" }, "There is no review.", (found) => {
    learn({ review: found });
  });
}
