// Bytes as text: deflated with zlib's header, which adds a checksum, and in URL-safe base64.

export async function deflate(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export class TooLarge extends Error {}

/** Rejects what is damaged or, as `TooLarge`, holds more than `most` bytes. */
export async function inflate(base64: string, most = Infinity): Promise<ArrayBuffer> {
  const packed = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));

  // A slice is inflated whole, to as much as a thousand times its size.
  const sliceSize = 4096;
  let fed = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(out): void {
      const slice = packed.slice(fed, (fed += sliceSize));
      if (slice) out.enqueue(Uint8Array.from(slice, (letter) => letter.charCodeAt(0)));
      else out.close();
    },
  });

  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if ((size += next.value.length) > most) {
      await reader.cancel();
      throw new TooLarge();
    }
    chunks.push(next.value);
  }
  return new Blob(chunks).arrayBuffer();
}
