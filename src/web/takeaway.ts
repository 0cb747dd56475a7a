// What a visitor can take away: files, a printed page and a link.
import { byId, download, notify, onClick, part, showProse } from "./dom";
import { titleOf } from "./drafts";
import { type Editor, statedAnswers } from "./editor";
import { fragmentFor } from "./link";
import { proofOf, strainsCompiler } from "./proof";
import type { Stage } from "./stage";

export function offerTakeaways(editor: Editor, stage: Stage): void {
  const stem = (): string =>
    titleOf(editor.text).toLowerCase().replace(/['’]/g, "").match(/[\p{L}\d]+/gu)?.join("-") ??
    "puzzle";

  onClick("save", () => {
    download(`${stem()}.puzzle`, "application/octet-stream", editor.text);
  });

  onClick("proof", async () => {
    const result = await stage.ask({ kind: "solve" });
    if (!result) return;
    download("proof.cpp", "text/x-c++src", proofOf(editor.text, result));
    if (strainsCompiler(result))
      notify("This puzzle is large, and a compiler may reach its limits before it is proven.");
  });

  onClick("draw", async () => {
    const svg = await stage.ask({ kind: "draw" });
    if (svg) download(`${stem()}.svg`, "image/svg+xml", svg);
  });

  onClick("link", async () => {
    const field = byId("address", HTMLInputElement);
    field.value = new URL(await fragmentFor(editor.text), location.href).href;
    field.hidden = false;
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      notify("The link is copied. It holds the whole puzzle.");
    } catch {
      notify("Copy this link. It holds the whole puzzle.");
    }
  });

  // The editor draws only the lines in view, so paper gets a plain copy.
  addEventListener("beforeprint", () => {
    part("source").textContent = stage.hidesAnswer
      ? editor.text.replace(statedAnswers, "")
      : editor.text;
  });
  onClick("print", async () => {
    if (!stage.hidesAnswer) showProse("worked", (await stage.ask({ kind: "explain" })) ?? "");
    print();
  });
}
