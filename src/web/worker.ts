// Runs the library off the page's thread.
import { WASI } from "@bjorn3/browser_wasi_shim";
import { failure, type Question, type Values } from "./protocol";

interface Bridge {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  room_for_request: (size: number) => number;
  answer_request: () => number;
}

let bridge: Bridge | undefined;

function start(module: WebAssembly.Module): Bridge {
  const wasi = new WASI([], [], [], { debug: false });
  const out_of_memory = (): never => {
    throw new Error("this ran out of memory; try fewer worlds, or the command line");
  };
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: { out_of_memory },
  });
  const exports = instance.exports as unknown as Bridge;
  wasi.initialize({ exports });
  return exports;
}

function call(to: Bridge, question: Question<keyof Values>): unknown {
  const request = new TextEncoder().encode(
    JSON.stringify(question, (_, value: unknown) =>
      typeof value === "string" ? value.toWellFormed() : value,
    ),
  );
  const room = to.room_for_request(request.length);
  new Uint8Array(to.memory.buffer, room).set(request);
  const begin = to.answer_request();
  const reply = new Uint8Array(to.memory.buffer, begin);
  return JSON.parse(new TextDecoder().decode(reply.subarray(0, reply.indexOf(0))));
}

self.onmessage = ({ data }: MessageEvent<[WebAssembly.Module, Question<keyof Values>]>): void => {
  try {
    bridge ??= start(data[0]);
    self.postMessage(call(bridge, data[1]));
  } catch (error) {
    self.postMessage({ ...failure((error as Error).message), fatal: true });
  }
};
