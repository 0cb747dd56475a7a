// Drives the built page. `./dev web test` sets PAGE, PROGRAM and BROWSER.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { type BrowserContext, launch, type Page } from "puppeteer-core";

export const { PAGE = "", PROGRAM = "", BROWSER = "chromium" } = process.env;
export const address = pathToFileURL(PAGE).href;
export const isFirefox = BROWSER.includes("firefox");

const browser = await launch({
  browser: isFirefox ? "firefox" : "chrome",
  executablePath: execFileSync("which", [BROWSER], { encoding: "utf8" }).trim(),
  args: !isFirefox && process.getuid?.() === 0 ? ["--no-sandbox"] : [],
});
const scratch = mkdtempSync(`${tmpdir()}/cheryl-`);
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export function scratchFile(name: string, contents: string | Uint8Array): string {
  writeFileSync(`${scratch}/${name}`, contents);
  return `${scratch}/${name}`;
}

/** It takes minutes to solve, in little memory. */
export const endless =
  "Let x be from 1 to 90000.\nCheck: for every n from 1 to 90000, n + x > 0.\n";

export interface Saved {
  name: string;
  text: string;
}

/** Runs before the page does. It keeps what would be saved, asked or requested. */
const listeners = `
  window.__name = (it) => it; // tsx wraps functions in this
  window.saved = [];
  window.asked = [];
  window.agrees = true;
  window.confirm = (question) => (asked.push(question), agrees);
  window.print = () => {};
  const blobs = new Map();
  const createUrl = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const url = createUrl(blob);
    blobs.set(url, blob);
    return url;
  };
  HTMLAnchorElement.prototype.click = function () {
    blobs.get(this.href).text().then((text) => saved.push({ name: this.download, text }));
  };
  addEventListener("securitypolicyviolation", (event) => reportError(new Error(event.blockedURI)));
`;

export class Tab {
  constructor(
    readonly page: Page,
    private readonly faults: string[],
  ) {}

  static async open(context: BrowserContext, faults: string[], url: string): Promise<Tab> {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => {
      if (!/^(blob|data|file):/.test(request.url())) faults.push(request.url());
    });
    await page.evaluateOnNewDocument(listeners);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(url);
    const tab = new Tab(page, faults);
    await tab.shows("main");
    return tab;
  }

  /** It shares this one's storage. */
  another(url = address): Promise<Tab> {
    return Tab.open(this.page.browserContext(), this.faults, url);
  }

  /** Waits for an element with some words in it. */
  async shows(selector: string, words = ""): Promise<void> {
    const isThere = (wanted: string, text: string): boolean =>
      Array.from(document.querySelectorAll(wanted)).some((it) => it.textContent.includes(text));
    await this.page.waitForFunction(isThere, { polling: 20 }, selector, words).catch(async () => {
      assert.fail(`no ${selector} says "${words}". The page says:\n${await this.text("body")}`);
    });
  }

  async has(selector: string): Promise<boolean> {
    return (await this.page.$(selector)) !== null;
  }

  text(selector: string): Promise<string> {
    return this.page.$eval(selector, (it) => (it as HTMLElement).innerText);
  }

  /** All its words, seen or not, with those of the pictures. */
  everything(): Promise<string> {
    return this.page.$eval("#page", (root) => {
      const pictures = Array.from(
        root.querySelectorAll(".picture"),
        (it) => it.shadowRoot?.textContent,
      );
      return [document.title, root.textContent, ...pictures].join("\n");
    });
  }

  async click(selector: string): Promise<void> {
    await this.shows(`${selector}:not([aria-disabled="true"])`);
    await this.page.click(selector);
  }

  async pick(key: string): Promise<void> {
    assert.deepEqual(await this.page.select("#puzzles", key), [key]);
  }

  /** Waits until a step is drawn. */
  async atStep(step: number): Promise<void> {
    await this.shows(`#scene[data-step="${String(step)}"]`);
  }

  /** Pastes over all that is in the editor. */
  async write(text: string): Promise<void> {
    await this.click("#write");
    await this.page.focus(".cm-content");
    await this.withControl("a");
    await this.page.$eval(
      ".cm-content",
      (editor, pasted) => {
        const clipboardData = { getData: () => pasted };
        editor.dispatchEvent(
          Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
        );
      },
      text,
    );
  }

  async withControl(key: "a" | "z" | "End"): Promise<void> {
    await this.page.keyboard.down("Control");
    await this.page.keyboard.press(key);
    await this.page.keyboard.up("Control");
  }

  async openFile(name: string, contents: string | Uint8Array): Promise<void> {
    await this.click("#write");
    await (await this.page.$("input#file"))?.uploadFile(scratchFile(name, contents));
  }

  /** Presses a button, and gives what it saves. */
  async save(button: string): Promise<Saved> {
    await this.click(button);
    await this.page.waitForFunction("saved.length > 0", { polling: 20 });
    return (await this.page.evaluate("saved.pop()")) as Saved;
  }

  async link(): Promise<string> {
    await this.click("#link");
    await this.shows("#address");
    return this.page.$eval("input#address", (it) => it.value);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.shows("main");
  }

  /** As the browser's own Print would. It gives the text of each page. */
  async print(): Promise<string[]> {
    const input = await this.page.pdf({ format: "A4" });
    const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
    return text.split("\f").slice(0, -1);
  }
}

/** A test by a new visitor. The page must raise no error, and fetch nothing. */
export function visit(name: string, use: (tab: Tab) => Promise<void>): void {
  void test(name, async () => {
    const context = await browser.createBrowserContext();
    const faults: string[] = [];
    try {
      const tab = await Tab.open(context, faults, address);
      await tab.atStep(0);
      await use(tab);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}
