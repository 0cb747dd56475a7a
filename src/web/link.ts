// A puzzle in a link's fragment: deflated, which adds a checksum, and in URL-safe base64.

export const mostBytes = 4 << 20; // of a puzzle file
const prefix = "#puzzle=";

export function inflate(base64: string): ReadableStream<Uint8Array> {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
}

export async function fragmentFor(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return prefix + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects a fragment that is damaged, or holds more than a puzzle file may. */
export async function puzzleIn(fragment: string): Promise<string> {
  if (!fragment.startsWith(prefix)) throw new Error("no puzzle");
  let size = 0;
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out): void {
      if ((size += chunk.length) > mostBytes) throw new Error("too large");
      out.enqueue(chunk);
    },
  });
  const base64 = fragment.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/");
  return new Response(inflate(base64).pipeThrough(limited)).text();
}
