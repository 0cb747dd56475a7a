// Drives the built page in Chromium. `./dev web test` sets PAGE and PROGRAM.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";

const { PAGE = "", PROGRAM = "" } = process.env;
const address = pathToFileURL(PAGE).href;
const puzzles = "../../docs/puzzles";
const browser = await chromium.launch({ executablePath: "/usr/bin/chromium" });
after(() => browser.close());

const odd = `Title: <img src=x onerror=alert(1)> "é" \\ ??/ )" 😀
Let x be from 1 to 3.
Ann is told whether x is 2.
Ann: I know.
`;

async function shows(page: Page, selector: string, hasText: string | RegExp): Promise<void> {
  await page.locator(selector).filter({ hasText }).first().waitFor();
}

async function type(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").press("Control+a");
  await page.keyboard.insertText(text);
}

async function saved(page: Page, button: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await file.path(), "utf8");
}

/** Every visit starts at Cheryl's answer, and must raise no error and fetch nothing. */
function visit(name: string, use: (page: Page) => Promise<void>): void {
  void test(name, async () => {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!/^(blob|data|file):/.test(request.url())) faults.push(request.url());
    });
    await page.goto(address);
    await shows(page, "#reason", "July 16");
    await use(page);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

void test("it is under 1.5 MB", () => {
  assert.ok(statSync(PAGE).size < 1_500_000);
});

visit("every example gives what the command line gives", async (page) => {
  for (const name of readdirSync(puzzles).filter((it) => it.endsWith(".puzzle"))) {
    await page.selectOption("#puzzles", name);
    await shows(page, "#counts", "Proven");
    const printed = execFileSync(PROGRAM, ["solve", `${puzzles}/${name}`, "--json"], { encoding: "utf8" });
    const { counts, verdict } = JSON.parse(printed) as { counts: number[]; verdict: string };
    assert.ok((await saved(page, "#proof")).includes(`{${counts.join(", ")}}`), name);
    assert.equal(await page.innerText("#verdict"), verdict, name);
  }
});

visit("it steps, explains a world, and hides the answer, from the keyboard", async (page) => {
  await page.press("#back", "Enter");
  await shows(page, ".spoken", "Bernard: At first");
  await page.locator('#steps[data-shown="2"]').waitFor();
  await page.press('[data-world="August 17"]', "Enter");
  await shows(page, "#fate", "August 17 falls at step 3");
  await page.press("#hide", "Space");
  await page.locator('#steps[data-shown="0"]').waitFor();
  assert.doesNotMatch(await page.innerText("body"), /Answer: July|answer is July|falls at/);
});

visit("an error is marked at its words, with the command line's message", async (page) => {
  const input = odd.replace("Ann: I know", "Ann: Anm knows");
  await type(page, input);
  await shows(page, ".cm-lintRange-error", /^Anm$/);
  const { stderr } = spawnSync(PROGRAM, ["solve", "-"], { input, encoding: "utf8" });
  await shows(page, "#problems", /error: (.*)/.exec(stderr)?.[1] ?? "missing");
});

visit("odd text stays text, in the page, a link and a proof that compiles", async (page) => {
  await type(page, odd);
  await shows(page, "#title", "<img src=x");
  assert.equal(await saved(page, "#save"), odd);
  const flags = ["-std=c++20", "-Wall", "-Werror", "-I../../include", "-fsyntax-only", "-xc++", "-"];
  execFileSync("c++", flags, { input: await saved(page, "#proof") });
  await page.click("#link");
  await page.locator("#address").waitFor();
  const link = await page.inputValue("#address");
  await page.selectOption("#puzzles", "gabe.puzzle");
  await page.goto(link);
  await shows(page, "#verdict", "x = 2");
  assert.equal(await page.locator("img[onerror]").count(), 0);
  await page.goto(link.slice(0, -9));
  await shows(page, "#notice", "damaged");
});

visit("a draft outlives a reload, an example and a file", async (page) => {
  await type(page, odd);
  await page.reload();
  await shows(page, "#verdict", "x = 2");
  const draft = await page.inputValue("#puzzles");
  await page.selectOption("#puzzles", "gabe.puzzle");
  await page.setInputFiles("#file", `${puzzles}/one-breath.puzzle`);
  await shows(page, "#title", "One line");
  await page.selectOption("#puzzles", draft);
  assert.equal(await saved(page, "#save"), odd);
});

visit("it reviews a puzzle, and draws another like it", async (page) => {
  await page.selectOption("#puzzles", "one-breath.puzzle");
  await page.click("#review");
  await shows(page, "#readings", "the answer is May 16");
  await shows(page, "#readings", "Albert: Now I know too.");
  await page.click("#generate");
  await shows(page, "#title", "A new puzzle");
  await shows(page, "#counts", "Proven");
  assert.match(await saved(page, "#draw"), /^<svg/);
});

visit("it goes on after being stopped, and after running out of memory", async (page) => {
  const large = "Let a, b, c, d, e, f, g be from 1 to 11.\nAnn is told a.\nAnn: I don't know.\n";
  // The page presses Stop as soon as it shows: on a busy machine, a click from here comes too late.
  const presser = await page.locator("#stop").evaluateHandle((stop: HTMLElement) => {
    const observer = new MutationObserver(() => {
      if (!stop.hidden) stop.click();
    });
    observer.observe(stop, { attributeFilter: ["hidden"] });
    return observer;
  });
  await type(page, large);
  await shows(page, "#verdict", "Stopped");
  await presser.evaluate((observer) => {
    observer.disconnect();
  });
  await type(page, `${large}\n`);
  await shows(page, "#problems", "ran out of memory");
  await page.selectOption("#puzzles", "gabe.puzzle");
  await shows(page, "#verdict", "July 30");
});
