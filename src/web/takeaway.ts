// What a visitor can take away: files, printed pages, a link and a new puzzle.
import { fragmentOf } from "./address";
import { deflate } from "./deflate";
import { openAsDraft } from "./opening";
import { request } from "./solving";
import { learn, notify, state, update } from "./state";
import { numeral } from "./words";

function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

/** The name of the file that was opened, or else one from the title. */
function stem(): string {
  const { fileName, title } = state.source;
  if (fileName) return fileName.replace(/\.[^.]*$/, "");
  const words = title
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}\u200C\u200D]+/gu);
  return words?.slice(0, 12).join("-") ?? "puzzle";
}

export function saveFile(): void {
  download(`${stem()}.puzzle`, "application/octet-stream", state.source.text);
}

export function savePicture(): Promise<void> {
  return request({ kind: "draw" }, "There is no picture.", (svg) => {
    download(`${stem()}.svg`, "image/svg+xml", svg);
  });
}

export function saveProof(): Promise<void> {
  return request({ kind: "proof" }, "There is no C++ proof.", ({ source, isWithinReach }) => {
    download("proof.cpp", "text/x-c++src", source);
    notify(
      isWithinReach
        ? "Saved proof.cpp. Its first line says how to compile it."
        : "Saved proof.cpp, but this puzzle is large: a compiler may take minutes, or give up.",
    );
  });
}

export function printHandout(): void {
  addEventListener(
    "afterprint",
    () => {
      update({ printsHandout: false });
    },
    { once: true },
  );
  update({ printsHandout: true });
  print();
}

export async function printSolution(): Promise<void> {
  if (!Array.isArray(state.found.worked))
    await request({ kind: "worked" }, "There is no worked solution.", (worked) => {
      learn({ worked });
    });
  if (!Array.isArray(state.found.worked)) return;
  update({ printsHandout: false });
  print();
}

export function drawAnother(): Promise<void> {
  const seed = Math.floor(Math.random() * 1e6);
  return request({ kind: "generate", seed }, "There is no new puzzle.", openAsDraft);
}

export async function makeLink(): Promise<void> {
  const longestOpened = 1_000_000; // Firefox opens no longer address
  const longestSafe = 8_000;
  const { isHidden, source } = state;
  const packed = await deflate(source.text);
  const fragment = fragmentOf({ isHidden, isWriting: false, key: "", packed });
  const link = location.href.replace(/#.*/, "") + fragment;
  const length = `${numeral(link.length)} characters`;
  if (link.length > longestOpened) {
    notify(`A link would have ${length}, too many for a browser. Send the puzzle file instead.`);
    return;
  }
  const words = [
    (await copy(link)) ? "The link is copied." : "Copy this link.",
    `It holds the whole puzzle${isHidden ? ", and opens with the answer hidden" : ""}.`,
    location.protocol === "file:" &&
      "But this page was opened from disk, so the link works only on this computer. " +
        "Put the page on a web host, or send the puzzle file.",
    link.length > longestSafe && `It has ${length}, and mail or chat may cut it short.`,
  ];
  if (state.source.text === source.text && state.isHidden === isHidden)
    update({ notice: { words: words.filter(Boolean).join(" "), link } });
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
