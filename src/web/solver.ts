// A worker, as the page sees it: questions are answered in turn, and can all be stopped.
import { library, workerScript } from "./bundled";
import { inflate } from "./deflate";
import {
  failure,
  type Kind,
  type Progress,
  type Question,
  type Reply,
  type Values,
} from "./protocol";

let module: WebAssembly.Module;
const workerUrl = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));

/** This comes before any question. */
export async function compileLibrary(): Promise<void> {
  module = await WebAssembly.compile(await inflate(library));
}

interface Waiting {
  question: Question;
  resolve: (reply: Reply<never> | undefined) => void;
}

export class Solver {
  private worker: Worker | undefined;
  private waiting: Waiting[] = [];

  /** `onWork` hears of the question that is being worked on, or of none. */
  constructor(private readonly onWork?: (question: Question | undefined, done?: number) => void) {}

  /** Gives nothing if it is stopped. */
  ask<K extends Kind>(question: Question<K>): Promise<Reply<Values[K]> | undefined> {
    return new Promise((resolve) => {
      this.waiting.push({ question, resolve });
      if (this.waiting.length === 1) this.sendNext();
    });
  }

  stop(): void {
    if (this.waiting.length === 0) return;
    this.discardWorker();
    for (const { resolve } of this.waiting.splice(0)) resolve(undefined);
    this.onWork?.(undefined);
  }

  private sendNext(): void {
    const question = this.waiting[0]?.question;
    if (question) (this.worker ??= this.startWorker()).postMessage([module, question]);
    this.onWork?.(question);
  }

  private startWorker(): Worker {
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<Reply<never> | Progress>): void => {
      if (worker !== this.worker) return;
      if ("done" in data) this.onWork?.(this.waiting[0]?.question, data.done);
      else this.receive(data);
    };
    worker.onerror = (): void => {
      if (worker !== this.worker) return;
      this.receive({ ...failure("the solver stopped unexpectedly"), fatal: true });
    };
    return worker;
  }

  private receive(reply: Reply<never>): void {
    if ("error" in reply && reply.fatal) this.discardWorker();
    this.waiting.shift()?.resolve(reply);
    this.sendNext();
  }

  private discardWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
