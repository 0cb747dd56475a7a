// The library counts a text in UTF-8 bytes, and JavaScript in UTF-16 units.
import type { Remark } from "./protocol";

export interface Span {
  from: number;
  to: number;
}

/** Gives the place of any remark about a text. */
export function spanFinder(text: string): (remark: Remark) => Span {
  const bytes = new TextEncoder().encode(text);
  const units = new Uint32Array(bytes.length + 1); // that come before each byte
  bytes.forEach((byte, i) => {
    const added = byte >= 0xf0 ? 2 : byte >= 0x80 && byte < 0xc0 ? 0 : 1;
    units[i + 1] = (units[i] ?? 0) + added;
  });
  return ({ offset, size }) => ({
    from: units[offset] ?? text.length,
    to: units[offset + size] ?? text.length,
  });
}
