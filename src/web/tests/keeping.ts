// Drafts, links and files.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { address, type Tab, visit } from "./browser";

function puzzle(title: string): string {
  return `Title: ${title}\nLet x be from 1 to 3.\nAnn is told whether x is 2.\nAnn: I know.\n`;
}

function draftsOf(tab: Tab): Promise<string[]> {
  return tab.page.evaluate(() =>
    Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith("cheryl-draft:"))
      .map(([, text]) => text)
      .sort(),
  );
}

async function writeAndSolve(tab: Tab, title: string): Promise<void> {
  await tab.page.bringToFront();
  await tab.write(puzzle(title));
  await tab.shows("#paper h2", title);
}

visit("a draft outlives a reload, an example, erasing and a new puzzle", async (tab) => {
  await writeAndSolve(tab, "Mine");
  await tab.reload();
  await tab.shows("#editor", "Mine");
  await tab.page.focus(".cm-content");
  await tab.withControl("a");
  await tab.page.keyboard.press("Delete");
  await writeAndSolve(tab, "Next");
  await tab.click("#new");
  await writeAndSolve(tab, "Mine"); // a copy, whose edits must leave the first alone
  await writeAndSolve(tab, "Variant");
  await tab.pick("gabes-birthday");
  assert.deepEqual(await draftsOf(tab), ["Mine", "Next", "Variant"].map(puzzle));
  await tab.shows("#puzzles", "Mine (");
});

visit("the drafts and the links of release 1.1 open", async (tab) => {
  await tab.page.evaluate((text) => {
    localStorage.setItem("cheryl-draft:1700000000000", text);
    localStorage.setItem("cheryl-last", "cheryl-draft:1700000000000");
  }, puzzle("Old"));
  await (await tab.another()).shows("#told h2", "Old");
  const link = `${address}#puzzle=${deflateSync(puzzle("Sent")).toString("base64url")}`;
  await (await tab.another(link)).shows("#told h2", "Sent");
});

visit("two tabs lose no work, and each keeps its place", async (first) => {
  await writeAndSolve(first, "First");
  const second = await first.another();
  await writeAndSolve(second, "Second");
  await first.page.bringToFront();
  await first.shows("#puzzles", "Second (");
  await first.reload();
  await first.shows("#editor", "First");
  await first.click("#delete");
  assert.deepEqual(await draftsOf(first), [puzzle("Second")]);
});

visit("it asks before it drops an edit that it could not keep", async (tab) => {
  await writeAndSolve(tab, "Mine");
  await tab.page.evaluate(() => {
    for (let size = 1 << 24, key = 0; size > 0; ++key) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await writeAndSolve(tab, "Homeless");
  await tab.shows("#at-risk");
  await tab.page.evaluate("agrees = false");
  await tab.page.select("#puzzles", "gabes-birthday");
  assert.match(String(await tab.page.evaluate("asked")), /could not keep/);
  assert.equal((await tab.save("#save")).text, puzzle("Homeless"));
  await writeAndSolve(tab, "Me"); // this fits in the room that the draft has
  assert.deepEqual(await draftsOf(tab), [puzzle("Me")]);
  await tab.pick("gabes-birthday");
  await tab.shows(".verdict", "July 30");
});

visit("a link keeps odd text as text, bears what follows it, and comes Back", async (tab) => {
  const title = `<img src=x onerror=alert(1)> &amp; *é* "\\" 😀`;
  await writeAndSolve(tab, title);
  const link = await tab.link();
  await tab.shows("#notice", "works only on this computer");
  for (const end of [".", ")", "#top"])
    await (await tab.another(link + end)).shows("#told h2", title);
  const pupil = await tab.another(link);
  await pupil.atStep(0);
  assert.ok(!(await pupil.has("img")));
  await pupil.pick("gabes-birthday");
  await pupil.page.evaluate("history.back()");
  await pupil.shows("#told h2", title);

  const stranger = await tab.another(`${address}#top`);
  await stranger.atStep(0);
  assert.ok(!(await stranger.has("#notice")));
  await (await tab.another(link.slice(0, -9))).shows("#notice", "damaged");
});

visit("a link that is too large is refused, both ways", async (tab) => {
  const bomb = deflateSync(Buffer.alloc(50 << 20, " ")).toString("base64url");
  await (await tab.another(`${address}#puzzle=${bomb}`)).shows("#notice", "limit of 4 MiB");
  await tab.page.bringToFront();
  await tab.openFile(
    "long.puzzle",
    `${puzzle("Long")}# ${randomBytes(800_000).toString("base64")}`,
  );
  await tab.shows("#paper h2", "Long");
  await tab.click("#link");
  await tab.shows("#notice", "too many for a browser");
});

visit("it reads files as the command line does, and keeps their names", async (tab) => {
  const untitled = "Let x be from 1 to 3.\r\nAnn is told whether x is 2.\r\nAnn: I don’t know.\r\n";
  const files = {
    "wide.puzzle": Buffer.from(`\uFEFF${untitled}`, "utf16le"),
    "ansi.puzzle": Buffer.from(untitled.replace("’", "\x92"), "latin1"),
    "wider.puzzle": Buffer.from(
      Uint32Array.from(`\uFEFF${untitled}`, (it) => it.charCodeAt(0)).buffer,
    ),
    "marked.puzzle": Buffer.from(`\uFEFF${untitled}`),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await tab.pick("gabes-birthday");
    await tab.openFile(name, bytes);
    await tab.shows(".verdict", "2 possibilities remain");
    const saved = await tab.save("#save");
    assert.deepEqual(saved, { name, text: untitled.replaceAll("\r", "") });
  }
  await tab.openFile("latin.puzzle", Buffer.from(puzzle("Café"), "latin1"));
  await tab.shows("#notice", "Line 1: This is not UTF-8");
  await tab.openFile("book.puzzle", "PK\x03\x04");
  await tab.shows("#notice", "workbook");

  await tab.click("#new");
  await writeAndSolve(tab, "हिंदी पहेली");
  assert.equal((await tab.save("#save")).name, "हिंदी-पहेली.puzzle");
});

visit("a file that is dropped on the editor opens", async (tab) => {
  await writeAndSolve(tab, "Mine");
  await tab.page.$eval(
    ".cm-content",
    (editor, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped.puzzle"));
      const drop = new Event("drop", { bubbles: true, cancelable: true });
      editor.dispatchEvent(Object.assign(drop, { dataTransfer }));
    },
    puzzle("Dropped"),
  );
  await tab.shows("#paper h2", "Dropped");
  assert.deepEqual(await draftsOf(tab), [puzzle("Dropped"), puzzle("Mine")]);
});
