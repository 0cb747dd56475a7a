// The notices of all that the page bundles, from the packages that it was built from.
import { readdirSync, readFileSync } from "node:fs";

/** The library is linked with these. Boost's licence asks for no notice in a compiled program. */
const debianPackages = [
  "wasi-libc",
  "nlohmann-json3-dev",
  "libc++-19-dev-wasm32",
  "libc++abi-19-dev-wasm32",
  "libclang-rt-19-dev-wasm32",
];

/** Of a package that offers a choice, it takes MIT. */
function npmNotice(name: string): string {
  const files = readdirSync(`node_modules/${name}`).filter((file) => /^licen[cs]e/i.test(file));
  const file = files.find((it) => it.includes("MIT")) ?? files[0];
  if (!file) throw new Error(`${name} has no licence file`);
  return readFileSync(`node_modules/${name}/${file}`, "utf8");
}

/** `inputs` are the paths of all that went into the scripts. Equal notices come once. */
export function licences(inputs: string[]): string {
  const names = inputs.flatMap(
    (path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const notices = [
    ...[...new Set(names)].sort().map((name) => ({ name, text: npmNotice(name) })),
    ...debianPackages.map((name) => ({
      name,
      text: readFileSync(`/usr/share/doc/${name}/copyright`, "utf8"),
    })),
    // The notices of wasi-libc and LLVM refer to this one.
    {
      name: "The Apache License",
      text: readFileSync("/usr/share/common-licenses/Apache-2.0", "utf8"),
    },
  ];
  const holders = new Map<string, string[]>();
  for (const { name, text } of notices) holders.set(text, [...(holders.get(text) ?? []), name]);
  return Array.from(holders, ([text, all]) => `==== ${all.join(", ")}\n\n${text.trim()}\n`).join(
    "\n",
  );
}
