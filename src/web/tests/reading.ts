// The layout for reading, on a screen, on a phone and on paper.
import assert from "node:assert/strict";
import { type Tab, visit } from "./browser";

const phone = { width: 390, height: 844 };

/** In the window, of something in the picture. */
function boxOf(
  tab: Tab,
  selector: string,
): Promise<{ x: number; y: number; width: number; height: number }> {
  return tab.page.$eval(
    "#scene .picture",
    (host, wanted) => {
      const found = host.shadowRoot?.querySelector(wanted);
      scrollBy(0, (found?.getBoundingClientRect().y ?? 0) - 100);
      const { x, y, width, height } = found?.getBoundingClientRect() ?? new DOMRect();
      return { x, y, width, height };
    },
    selector,
  );
}

function labelSize(tab: Tab): Promise<number> {
  return tab.page.$eval("#scene .picture", (host) => {
    const svg = host.shadowRoot?.querySelector("svg");
    return (13 * host.clientWidth) / Number(svg?.getAttribute("width"));
  });
}

async function ask(tab: Tab, words: string, reply: string): Promise<void> {
  await tab.page.focus("#world");
  await tab.withControl("a");
  await tab.page.keyboard.type(`${words}\n`);
  await tab.shows("#fate", reply);
}

visit("it opens on the puzzle, at its start, and steps by the keyboard", async (tab) => {
  assert.match(await tab.text("#told"), /Albert is told the month[^]*Which date is it\?/);
  assert.match(await tab.text("#steps"), /A possibility, or world, is/);
  assert.ok(!(await tab.has(".verdict")));
  for (const step of [1, 2, 3]) {
    await tab.page.keyboard.press("ArrowRight");
    await tab.atStep(step);
  }
  assert.equal(await tab.text(".verdict"), "The answer is July 16");
  assert.match(await tab.text('#told [aria-current="step"]'), /^Albert: “Now I know too/);
});

visit("a step has its whole heading, and room for its reasons", async (tab) => {
  await tab.pick("three-muddy-children");
  await tab.click("#skip");
  await tab.shows("#scene h3", "my face. Meanwhile Cid: I still don't know");
  assert.ok((await tab.page.$eval(".reasons", (it) => it.clientWidth)) > 350);
});

visit("pictures are legible at both widths, and the puzzle comes first", async (tab) => {
  for (const viewport of [{ width: 1280, height: 800 }, phone]) {
    await tab.page.setViewport(viewport);
    for (const key of ["sum-and-product", "aces-and-eights", "denises-revenge"]) {
      await tab.pick(key);
      await tab.click("#next");
      await tab.atStep(1);
      const size = await labelSize(tab);
      assert.ok(size > 11.9, key);
      await tab.click("#larger");
      assert.ok((await labelSize(tab)) > 1.3 * size, key);
      assert.ok(await tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), key);
    }
  }
  assert.ok((await tab.page.$eval("#told", (it) => (it as HTMLElement).offsetTop)) < 130);
});

visit("a finger picks a fallen world, and a map's key picks nothing", async (tab) => {
  await tab.page.setViewport(phone);
  await tab.click("#skip");
  await tab.atStep(3);
  const dot = await boxOf(tab, '[data-world="May 19"]');
  await tab.page.mouse.click(dot.x - 16, dot.y);
  await tab.shows("#fate", "May 19 falls at step 1");

  await tab.pick("sum-and-product");
  await tab.atStep(0);
  assert.equal(await tab.page.$eval("input#world", (it) => it.value), "");
  const key = await boxOf(tab, '[data-part="key"]');
  await tab.page.mouse.click(key.x + 60, key.y + 8);
  assert.equal(await tab.page.$eval("input#world", (it) => it.value), "");
  const map = await boxOf(tab, "[data-corner]");
  await tab.page.mouse.click(map.x + 2, map.y + map.height / 2);
  await tab.shows("#fate", "About x = 2, y = ");
});

visit("Why? takes a question as people type it, or gives an example that works", async (tab) => {
  await ask(tab, "why not August 17?", "August 17 falls at step 3");
  await ask(tab, "17", "June 17 falls at step 1");
  await ask(tab, "March 3", "No possibility at the start fits March 3");
  await ask(tab, "the purple one", "That names no possibility");
  await tab.click("#fate button");
  await tab.shows("#fate", "May 15 falls at step 1");
  await tab.pick("sum-and-product");
  await tab.atStep(0);
  await ask(tab, "4 and 13", "About (4, 13)");
  await tab.pick("sum-and-product-up-to-1685");
  await tab.atStep(0);
  assert.match(await tab.text("#why label"), /^Type/);
});

visit(
  "the browser's own Print gives the worked solution, and a button the handout",
  async (tab) => {
    for (const key of ["cheryls-birthday", "sum-and-product", "denises-revenge"]) {
      await tab.pick(key);
      await tab.shows("#worked");
      const title = await tab.text("#told h2");
      const pages = await tab.print();
      const all = pages.join("");
      assert.equal(all.split(title).length, 2, "the title comes once");
      assert.match(all, /remains at the end[^]*Conclusion\s+The answer is/);
      assert.doesNotMatch(all, /Key: o remains|Next →/);
      for (const page of pages) {
        assert.match(page, /\w/, "no page is blank");
        assert.doesNotMatch(
          page.trimEnd(),
          /\n *(\d+\. \w+:|Step \d+\.|Conclusion)[^\n]*$/,
          "no heading ends a page",
        );
      }
    }
    await tab.click("#handout");
    const handout = await tab.print();
    assert.equal(handout.length, 1);
    assert.doesNotMatch(handout.join(""), /The answer is|At the start/);
    await tab.click("#solution");
    assert.match((await tab.print()).join(""), /The answer is/);
  },
);

visit("without WebAssembly it says what it needs", async (tab) => {
  await tab.page.evaluateOnNewDocument("delete window.WebAssembly; console.error = () => {}");
  await tab.page.reload();
  await tab.shows("#starting", "cannot start");
  await tab.shows("#page", "needs JavaScript and WebAssembly");
});
