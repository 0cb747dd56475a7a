// Every example: what it shows, what it hides, and its proof.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import { groups } from "../contents";
import { isFirefox, PAGE, PROGRAM, type Tab, visit } from "./browser";

const examples = groups.flatMap((group) => group.puzzles);

function solved(input: string): { verdict: string; counts: number[] } {
  const printed = execFileSync(PROGRAM, ["solve", "-", "--json"], { input, encoding: "utf8" });
  return JSON.parse(printed) as { verdict: string; counts: number[] };
}

function compiles(input: string): boolean {
  const flags = [
    "-std=c++20",
    "-Wall",
    "-Werror",
    "-I../../include",
    "-fsyntax-only",
    "-xc++",
    "-",
  ];
  return spawnSync("c++", flags, { input }).status === 0;
}

/** What must not be seen: the verdict, the Answer lines, the comments, and words of a conclusion. */
function assertHidden(seen: string, text: string, verdict: string): void {
  const flat = seen.replace(/\s+/g, " ");
  for (const secret of [verdict, ...(text.match(/^Answer: (?!any|none|never).*|#.*/gm) ?? [])]) {
    // A speech may say what the verdict does, and the reference has examples of its own.
    const isInThePuzzle = text.replace(/^Answer:.*|#.*/gm, "").includes(secret);
    assert.ok(isInThePuzzle || !flat.includes(secret), `"${secret}" is in: ${flat}`);
  }
  assert.doesNotMatch(
    flat,
    /The answer is (?!hidden)|Proven|Check \d+ holds|checks? holds?\.|Step \d+ of/,
  );
}

/** Gives the last step that it reaches. */
async function goAsFarAsItLets(tab: Tab): Promise<number> {
  await tab.shows("#scene, #reveal");
  await tab.page.focus("#step");
  await tab.page.keyboard.press("End");
  await tab.shows("#reveal");
  await tab.page.keyboard.press("ArrowRight");
  const step = await tab.page.$eval("input#step", (it) => it.valueAsNumber);
  await tab.atStep(step);
  return step;
}

void test("the page is under 1.5 MB, and has the notices of what it bundles", () => {
  assert.ok(statSync(PAGE).size < 1_500_000);
  const page = readFileSync(PAGE, "utf8");
  for (const holder of [
    "Marijn Haverbeke",
    "Jason Miller",
    "MarkedJS",
    "browser_wasi_shim",
    "Rich Felker",
    "Niels Lohmann",
    "LLVM",
  ])
    assert.ok(
      page.slice(page.indexOf('id="licences"'), page.indexOf("<script")).includes(holder),
      holder,
    );
});

void test("the index has every example once, under its own title", () => {
  const files = readdirSync("../../docs/puzzles").filter((it) => it.endsWith(".puzzle"));
  assert.equal(new Set(examples.map((it) => it.key)).size, files.length);
  for (const { title, text } of examples) assert.ok(text.includes(`Title: ${title}\n`), title);
});

visit("every example keeps its secret, and then gives it with its proof", async (tab) => {
  for (const { key, title, text } of examples) {
    const { verdict, counts } = solved(text);
    await tab.click("#hide");
    await tab.pick(key);
    await tab.shows("#told h2", title);
    const step = await goAsFarAsItLets(tab);
    assert.ok(step < counts.length - 1, title);
    assertHidden(await tab.everything(), text, verdict);
    // Firefox is slow to print, and the words of its paper were among those above.
    if (!isFirefox || groups.some((group) => group.puzzles[0]?.key === key)) {
      const paper = (await tab.print()).join("");
      assertHidden(paper, text, verdict);
      assert.match(paper, /\?[^]*Your answer/, title);
      assert.doesNotMatch(paper, /Title:|Check:|Answer:/);
    }
    await tab.click("#write");
    await tab.shows(".cover");
    assertHidden(await tab.text("#writing"), text, verdict);

    await tab.click("#hide");
    assert.equal(await tab.text(".verdict"), verdict);
    await tab.click("#proof");
    await tab.shows("#notice");
    // The library's own tests compile each example that draws no warning.
    const isLarge = /1,685|no bound|blue-eyed/.test(title);
    assert.match(
      await tab.text("#notice"),
      isLarge ? /is large|too large/ : /how to compile it/,
      title,
    );
    await tab.click("#close");
    await tab.click("#read");
  }
});

visit("a proof compiles, and only with the right answer", async (tab) => {
  await tab.write(
    `Title: "é" \\ ??/ )" 😀\nLet x be from 1 to 3.\nAnn is told whether x is 2.\nAnn: I know.\n`,
  );
  const { text } = await tab.save("#proof");
  assert.match(text, /Answer: x = 2/);

  await tab.write("Let x be from 1 to 3.");
  await tab.click("#proof");
  await tab.shows("#notice", "nothing to prove");
  assert.deepEqual(await tab.page.evaluate("saved"), []);

  if (isFirefox) return; // both browsers save the same text
  assert.ok(compiles(text));
  assert.ok(!compiles(text.replace("x is 2", "x is 3")));
  for (const key of ["cheryls-birthday", "sally-and-anne"]) {
    await tab.pick(key);
    assert.ok(compiles((await tab.save("#proof")).text), key);
  }
});
