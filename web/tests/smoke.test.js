// A round, a lesson and a reload in each browser engine. The other tests run only in Chromium.
//
// A browser whose driver is not on PATH is skipped. FRAX_BROWSERS=firefox,webkit runs just those, and insists on them.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { inEachForm } from "./harness.js";
import { browsers, isInstalled, launch } from "./webdriver.js";

const required = process.env.FRAX_BROWSERS?.split(",");

const READY = "body:not([data-waiting]) #line";

async function typeLines(page, ...lines) {
  for (const line of lines) {
    await page.enter(READY, line);
    await page.waitFor(READY);
  }
}

const shown = (page) =>
  page.evaluate(() => ({
    text: document.querySelector("#app").textContent,
    verdicts: [...document.querySelectorAll("[role=log] [data-verdict]")].map((entry) => entry.dataset.verdict),
  }));

for (const name of required ?? Object.keys(browsers)) {
  inEachForm(`${name} plays a round, starts a lesson and keeps it through a reload`, async ({ url }, t) => {
    if (!required && !isInstalled(name)) return t.skip(`${browsers[name].driver} is not on PATH`);
    const page = await launch(t, name);
    await page.goto(url);

    await typeLines(page, "play frax --players Ana,Ben --real-cards --rounds 1", "goal 2", "bids 5/6, 4/5");
    await typeLines(page, "Ana: score both cards are less than one whole");
    const won = await shown(page);
    assert.deepEqual(won.verdicts, ["correct"]);
    assert.match(won.text, /won a BONUS card/);

    await typeLines(page, "lesson run 1");
    for (let turns = 0; !(await shown(page)).text.includes("A cake is cut"); turns++) {
      assert.ok(turns < 10, "the lesson never came to its first question");
      // Any sooner, and an empty line is taken for a double tap.
      await sleep(550);
      await typeLines(page, "");
    }
    await typeLines(page, "3/8");
    const answered = await shown(page);
    assert.deepEqual(answered.verdicts, ["correct", "correct"]);

    await page.reload();
    await page.waitFor(READY);
    assert.deepEqual(await shown(page), answered);
  });
}
