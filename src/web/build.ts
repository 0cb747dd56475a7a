// Writes the page as one file. Takes the WebAssembly library and the path of the page.
import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import type { Bundled } from "./bundled";
import { groups, reference, starters } from "./contents";
import { licences } from "./licences";

const [library = "", page = ""] = process.argv.slice(2);
const inputs: string[] = [];

function bundle(entry: string, bundled?: Bundled): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
    define: bundled ? { BUNDLED: JSON.stringify(bundled) } : {},
  });
  inputs.push(...Object.keys(metafile?.inputs ?? {}));
  return outputFiles?.[0]?.text ?? "";
}

const script = bundle("main.tsx", {
  library: deflateSync(readFileSync(library), { level: 9 }).toString("base64url"),
  workerScript: bundle("worker.ts"),
  groups,
  starters,
  reference,
});
const parts: Record<string, string> = {
  script,
  style: bundle("style.css") + bundle("print.css"),
  hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
  licences: licences(inputs).replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};
const template = readFileSync("index.html", "utf8");
writeFileSync(
  page,
  template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? ""),
);
