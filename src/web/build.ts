// Writes the page as one file. Takes the WebAssembly library and the path of the page.
import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

const [library = "", page = ""] = process.argv.slice(2);
const puzzles = "../../docs/puzzles";
const read = (path: string): string => readFileSync(path, "utf8");

function bundle(entry: string, constants: Record<string, unknown> = {}): string {
  const define = Object.fromEntries(
    Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  const options = { bundle: true, minify: true, format: "esm", write: false, define } as const;
  return buildSync({ entryPoints: [entry], ...options }).outputFiles[0]?.text ?? "";
}

// The index of the puzzles gives their kinds, as headings, and their titles, as links.
const examples = read(`${puzzles}/README.md`)
  .split(/^## /m)
  .slice(1)
  .map((section) => ({
    kind: section.slice(0, section.indexOf("\n")),
    puzzles: Array.from(section.matchAll(/^- \[(.+)\]\((.+\.puzzle)\)/gm), ([, label, key]) => ({
      key,
      label,
      text: read(`${puzzles}/${key ?? ""}`),
    })),
  }));

const script = bundle("main.ts", {
  LIBRARY: deflateSync(readFileSync(library), { level: 9 }).toString("base64"),
  WORKER: bundle("worker.ts"),
  EXAMPLES: examples,
});
const parts: Record<string, string> = {
  script,
  style: bundle("style.css"),
  hash: `sha256-${createHash("sha256").update(script).digest("base64")}`,
};
writeFileSync(
  page,
  read("index.html").replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? ""),
);
