// The worker, as the page sees it: questions are answered in turn, and can all be stopped.
import { failure, type Question, type Reply, type Values } from "./protocol";

export class Solver {
  private worker: Worker | undefined;
  private waiting: ((reply: Reply<never> | undefined) => void)[] = [];

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly workerUrl: string,
    private readonly onBusy: (busy: boolean) => void,
  ) {}

  /** Gives nothing if it is stopped. */
  ask<Kind extends keyof Values>(
    question: Question<Kind>,
  ): Promise<Reply<Values[Kind]> | undefined> {
    this.worker ??= this.start();
    this.worker.postMessage([this.module, question]);
    this.onBusy(true);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  stop(): void {
    if (this.waiting.length > 0) this.discard();
  }

  private start(): Worker {
    const worker = new Worker(this.workerUrl);
    worker.onmessage = ({ data }: MessageEvent<Reply<never>>): void => {
      this.receive(data);
    };
    worker.onerror = (): void => {
      this.receive({ ...failure("the solver stopped unexpectedly"), fatal: true });
    };
    return worker;
  }

  private receive(reply: Reply<never>): void {
    this.waiting.shift()?.(reply);
    if ("error" in reply && reply.fatal) this.discard();
    this.onBusy(this.waiting.length > 0);
  }

  private discard(): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const resolve of this.waiting.splice(0)) resolve(undefined);
    this.onBusy(false);
  }
}
