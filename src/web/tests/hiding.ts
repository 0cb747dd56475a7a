// A hidden answer stays hidden.
import assert from "node:assert/strict";
import { endless, visit } from "./browser";

const dice = "Let x be from 1 to 6.\nAnn is told whether x is 5.\nAnn: I know.\n";

visit(
  "hiding takes back all that was shown, and outlives a reload, a link and Back",
  async (tab) => {
    await tab.pick("gabes-birthday");
    await tab.click("#skip");
    await tab.page.type("#world", "July 30\n");
    await tab.shows("#fate", "July 30");
    await tab.pick("cheryls-birthday");
    await tab.click("#skip");
    await tab.shows(".verdict", "July 16");
    await tab.click("#hide");
    await tab.atStep(0);
    for (const id of ["#why", "#draw", "#proof", "#solution", "#skip"])
      assert.ok(!(await tab.has(id)), id);
    assert.doesNotMatch(await tab.everything(), /answer is July|remains at the end/);

    const pupil = await tab.another(await tab.link());
    await tab.page.bringToFront();
    await tab.reload();
    await tab.page.evaluate("history.back()");
    await tab.shows("#told h2", "Gabe");
    for (const each of [tab, pupil]) assert.ok(await each.has("#hide:checked"));
  },
);

visit(
  "the editor covers what the library calls an answer, and takes no typing there",
  async (tab) => {
    const text = `${dice}\u00A0answer\u00A0: x = 5`;
    await tab.write(text);
    await tab.shows(".verdict", "x = 5");
    await tab.click("#hide");
    await tab.shows(".cover", "hidden answer");
    await tab.page.focus(".cm-content");
    await tab.withControl("End");
    await tab.page.keyboard.type("7");
    await tab.shows("#notice", "Show the answer to edit it");
    await tab.page.keyboard.press("Backspace");
    assert.doesNotMatch(await tab.text("#writing"), /x = 5/);
    assert.equal((await tab.save("#save")).text, text);

    await tab.write(endless);
    await tab.shows(".cover", "hidden check");
    await tab.shows("#stop");
    await tab.withControl("z");
    await tab.shows("#paper", "Ann is told");
    assert.doesNotMatch(await tab.text("#writing"), /x = 5/);
    await tab.withControl("End");

    // A line that is typed while it is hidden can be seen until the cursor leaves it.
    await tab.page.focus(".cm-content");
    await tab.page.keyboard.type("\nCheck: x > 4");
    await tab.shows("#result", "It asks");
    assert.match(await tab.text("#editor"), /Check: x > 4/);
    await tab.page.keyboard.type("\n");
    await tab.shows(".cover", "hidden check");
  },
);

visit("no mistake gives a hidden answer away", async (tab) => {
  await tab.click("#hide");
  await tab.openFile("wrong.puzzle", `${dice}Answer: x = 4\n`);
  await tab.shows("#result", "not proven");
  assert.doesNotMatch(await tab.text("#desk"), /x = [45]/);
  await tab.openFile("broken.puzzle", `${dice}Answer: x = fiev\n`);
  await tab.shows("#problems", "line has a mistake");
  assert.doesNotMatch(await tab.text("#desk"), /fiev/);
  await tab.openFile("early.puzzle", `Lett y be 1.\n${dice}Answer: x = 5\n`);
  await tab.shows("#problems", "Lett");
  assert.doesNotMatch(await tab.text("#desk"), /x = 5/);
  await tab.openFile("prose.puzzle", `${dice}So it must be 5.\n`);
  await tab.shows("#problems", "Line 4");
  await tab.click("#read");
  assert.doesNotMatch(await tab.everything(), /must be 5/);
});
