// A tab's place, in the fragment of its address: "#hide&write&open=KEY", or "#puzzle=TEXT".
import type { State } from "./state";

export interface Place {
  isHidden: boolean;
  isWriting: boolean;
  /** That of an example or a draft, or "new". */
  key: string;
  packed: string;
}

/** Mail and chat put a full stop or a bracket after a link, so it ends where its letters do. */
export function placeIn(fragment: string): Place {
  return {
    isHidden: /[#&]hide\b/.test(fragment),
    isWriting: /[#&]write\b/.test(fragment),
    key: /[#&]open=([\w:-]+)/.exec(fragment)?.[1] ?? "",
    packed: /[#&]puzzle=([\w-]+)/.exec(fragment)?.[1] ?? "",
  };
}

/** "hide" comes first, where no link that is cut short can lose it. */
export function fragmentOf({ isHidden, isWriting, key, packed }: Place): string {
  const which = packed ? `puzzle=${packed}` : `open=${key}`;
  return `#${isHidden ? "hide&" : ""}${isWriting ? "write&" : ""}${which}`;
}

export function placeOf({ isHidden, layout, source }: State): Place {
  return {
    isHidden,
    isWriting: layout === "write",
    key: source.key || "new",
    packed: source.packed,
  };
}
