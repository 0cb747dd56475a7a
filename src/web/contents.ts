// The examples and the reference, from the manual. The build and the tests read them.
import { readdirSync, readFileSync } from "node:fs";
import type { Bundled, Example, Group } from "./bundled";

const docs = "../../docs";
const read = (path: string): string => readFileSync(path, "utf8");

function sectionsOf(path: string): { title: string; words: string }[] {
  return read(path)
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const end = section.indexOf("\n");
      return { title: section.slice(0, end), words: section.slice(end).trim() };
    });
}

/** The key is in the address, so it comes from the title: a file's name may give its answer. */
function example(title: string, path: string): Example {
  const key =
    title
      .toLowerCase()
      .replace(/'|(?<=\d),/g, "")
      .match(/\w+/g)
      ?.join("-") ?? "";
  return { key, title, text: read(path) };
}

/** The index of the puzzles has a heading and a sentence for each group, and a link for each puzzle. */
export const groups: Group[] = sectionsOf(`${docs}/puzzles/README.md`).map(({ title, words }) => ({
  name: title,
  about: words.slice(0, words.indexOf("\n")),
  puzzles: Array.from(
    words.matchAll(/^- \[(.+)\]\((.+\.puzzle)\)/gm),
    ([, label = "", file = ""]) => example(label, `${docs}/puzzles/${file}`),
  ),
}));

/** Each is named as "1-a-list-of-dates.puzzle" is. */
export const starters: Example[] = readdirSync("starters")
  .sort()
  .map((file) => {
    const words = file.replace(/^\d+-|\.puzzle$/g, "").replaceAll("-", " ");
    const it = example(words.charAt(0).toUpperCase() + words.slice(1), `starters/${file}`);
    return { ...it, key: `start-with-${it.key}` };
  });

/** But for the first section, which is a lesson at the command line. */
export const reference: Bundled["reference"] = [
  ...sectionsOf(`${docs}/puzzle-format.md`).slice(1),
  ...sectionsOf(`${docs}/readings.md`),
];
