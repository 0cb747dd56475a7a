// The layout for writing.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { starters } from "../contents";
import { endless, PROGRAM, visit } from "./browser";

visit("each example to start from works, and an empty line ends an indent", async (tab) => {
  for (const { title, text } of starters) {
    await tab.write(text);
    await tab.shows("#result", "Proven.");
    assert.equal(await tab.text("#problems"), "", title);
  }
  await tab.click("#new");
  await tab.page.keyboard.type("Dates:\n  May 1\nMay 2\n\nAside: day = 2");
  await tab.shows(".verdict", "May 2");
  assert.equal((await tab.save("#save")).text, "Dates:\n  May 1\n  May 2\n\nAside: day = 2");
  await tab.click("#new");
  await tab.click("#starters details[open] button");
  await tab.shows(".verdict", "April 4");
  await tab.shows("#reference code", "Repeat until CLAIM:");
});

visit("an error is marked at its words, with the command line's message", async (tab) => {
  const input = "Title: é 😀\nLet x be from 1 to 3.\nAnn is told x.\nAnn: Anm knows.\n";
  await tab.write(input);
  await tab.shows(".cm-lintRange-error");
  assert.equal(await tab.text(".cm-lintRange-error"), "Anm");
  const { stderr } = spawnSync(PROGRAM, ["solve", "-"], { input, encoding: "utf8" });
  await tab.shows("#problems", /error: .(.*)/.exec(stderr)?.[1] ?? "missing");
  await tab.write("Let x be from 1 to 99999999.");
  await tab.shows("#problems", "limit of 20,000,000 worlds");
});

visit("nothing of another text stays behind", async (tab) => {
  await tab.shows("#worked");
  await tab.openFile("broken.puzzle", "Let x be");
  await tab.shows("#problems", "Line 1");
  await tab.click("#read");
  const told = (await tab.text("#told")) + (await tab.text("#paper")) + (await tab.page.title());
  assert.doesNotMatch(told + (await tab.print()).join(""), /Cheryl|July|Albert/);
  assert.ok(!(await tab.has(".picture")));
  await tab.write("");
  await tab.page.keyboard.press("Delete");
  await tab.shows("#result", "Nothing is written yet");
  assert.equal(await tab.text("#problems"), "");
});

visit("it shows how a line was read, and repairs one in a click", async (tab) => {
  const text = "Let x and y be from 1 to 2.\nNarrator: the sum of x and y squared = 4.";
  await tab.write(text);
  await tab.shows("#read-as", "the sum of x and (y ^ 2)");
  await tab.shows(".verdict", "no answer");
  await tab.click(".repair:last-child");
  await tab.shows(".verdict", "x = 1, y = 1");
  await tab.shows("#read-as", "(the sum of x and y) ^ 2");
  assert.equal(await tab.text("#problems"), "");
  await tab.withControl("z");
  assert.equal((await tab.save("#save")).text, text);
});

visit("it reviews a puzzle, and draws another like it or says that there is none", async (tab) => {
  await tab.click("#write");
  await tab.pick("one-line-is-one-announcement");
  await tab.click("#review");
  await tab.shows("#findings", "the answer is May 16");
  await tab.shows("#findings code", "Albert: Now I know too.");
  await tab.click("#generate");
  await tab.shows("#editor", "A new puzzle");
  assert.match((await tab.save("#draw")).text, /^<svg/);

  await tab.pick("three-logicians-walk-into-a-bar");
  await tab.shows("#editor", "Three logicians");
  await tab.click("#generate");
  await tab.shows("#editor", "A new puzzle");
  await tab.pick("the-blue-eyed-islanders");
  await tab.click("#generate");
  await tab.shows("#notice", "no table to draw anew");
  await tab.click("#close");
  assert.ok(!(await tab.has("#notice")));
});

visit("long work shows, can be stopped, and can be taken up again", async (tab) => {
  // The page presses Stop as soon as it is seen: on a busy machine, a click from here comes too late.
  await tab.page.evaluate(`
    addEventListener("animationend", () => {
      const stop = document.querySelector("#stop");
      window.wasInView = stop.getBoundingClientRect().bottom <= innerHeight;
      stop.focus();
      stop.click();
    }, { once: true })`);
  await tab.write(endless);
  await tab.shows("#result", "you stopped it");
  assert.ok(await tab.page.evaluate("wasInView"));
  assert.equal(await tab.page.evaluate("document.activeElement.textContent"), "Try again");
  await tab.page.keyboard.press("Enter");
  await tab.shows("#stop");
  await tab.openFile("book.puzzle", "PK\x03\x04");
  await tab.shows("#notice", "workbook");
  assert.ok(await tab.has("#stop"));

  await tab.write("Let a, b, c, d, e, f, g be from 1 to 11.\nAnn is told a.\nAnn: I don't know.\n");
  await tab.shows("#problems", "ran out of memory");
  await tab.pick("gabes-birthday");
  await tab.shows(".verdict", "July 30");
});
