// Runs the library off the page's thread.
import { WASI } from "@bjorn3/browser_wasi_shim";
import { failure, type Question } from "./protocol";

interface Bridge {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  room_for_request: (size: number) => number;
  answer_request: () => number;
  decode_request: () => number;
}

let bridge: Bridge | undefined;
let nextProgress = 0;

function progress(done: number): void {
  if (performance.now() < nextProgress) return;
  nextProgress = performance.now() + 200;
  self.postMessage({ done });
}

function out_of_memory(): never {
  throw new Error("this ran out of memory; try fewer worlds, or the command line");
}

function stringAt(memory: WebAssembly.Memory, begin: number): string {
  const rest = new Uint8Array(memory.buffer, begin);
  return new TextDecoder().decode(rest.subarray(0, rest.indexOf(0)));
}

/** A browser has all the encodings that the library names, but for UTF-32. */
function decode(bytes: Uint8Array, encoding: string): string {
  if (!encoding.startsWith("UTF-32"))
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const letterAt = (_: unknown, i: number): string =>
    String.fromCodePoint(view.getUint32(4 * i, encoding.endsWith("LE")));
  return Array.from({ length: Math.ceil(bytes.length / 4) }, letterAt).join("");
}

function convert(begin: number, size: number, encoding: number, out: number): number {
  if (!bridge) return -1;
  const { memory } = bridge;
  try {
    const text = decode(new Uint8Array(memory.buffer, begin, size), stringAt(memory, encoding));
    return new TextEncoder().encodeInto(text, new Uint8Array(memory.buffer, out, 4 * size)).written;
  } catch {
    return -1;
  }
}

function start(module: WebAssembly.Module): Bridge {
  const wasi = new WASI([], [], [], { debug: false });
  const instance = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    env: { out_of_memory, progress, convert },
  });
  const exports = instance.exports as unknown as Bridge;
  wasi.initialize({ exports });
  return exports;
}

function call(to: Bridge, question: Question): unknown {
  const wellFormed = (_: string, value: unknown): unknown =>
    typeof value === "string" ? value.toWellFormed() : value;
  const request = question.bytes ?? new TextEncoder().encode(JSON.stringify(question, wellFormed));
  const room = to.room_for_request(request.length);
  new Uint8Array(to.memory.buffer, room).set(request);
  const begin = question.bytes ? to.decode_request() : to.answer_request();
  return JSON.parse(stringAt(to.memory, begin));
}

self.onmessage = ({ data }: MessageEvent<[WebAssembly.Module, Question]>): void => {
  nextProgress = performance.now() + 200;
  try {
    bridge ??= start(data[0]);
    self.postMessage(call(bridge, data[1]));
  } catch (error) {
    self.postMessage({ ...failure((error as Error).message), fatal: true });
  }
};
