// A live class: the teacher, the projector and each child have a browser of their own.

import assert from "node:assert/strict";
import { assertAccessible, button, hurry, inEachForm, press, settled, typeLines } from "./harness.js";

const LESSON = `frax 1
title Sums
exercise one
  problem 1/2 + 1/3
end
exercise two
  say Why are fifths smaller than thirds?
  discuss
end
`;

const sees = (page, text) => page.locator("#class-bar, main, #trouble", { hasText: text }).first().waitFor();

function inClass(name, body) {
  inEachForm(name, { only: "served", serve: ["--class", "5B"] }, async ({ context, url, server }, t) => {
    const teacher = await context.newPage();
    await teacher.goto(url);
    await teacher.getByLabel("Names").fill("Ana Lee, Ben Roy, Cy Fox");
    await press(teacher, "Make the class");
    const code = await teacher.locator("#code").innerText();
    const children = [];
    for (const child of ["Ana", "Ben", "Cy"]) {
      const own = await context.browser().newContext({ reducedMotion: "reduce" });
      t.after(() => own.close());
      await hurry(own);
      const page = await own.newPage();
      await page.goto(new URL(child === "Ana" ? "/" : `/?code=${code}`, url).href);
      if (child === "Ana") {
        await page.getByRole("textbox").fill(code);
        await press(page, "Join");
      }
      await press(page, child, "Yes, that is me");
      children.push(page);
    }
    await teacher.getByText("3 of 3 here").waitFor();
    const projector = await context.newPage();
    await projector.goto(new URL("/projector", url).href);
    await body({ teacher, projector, children, server });
  });
}

inClass(
  "a lesson fills the grid, survives a restart, and takes a ruling",
  async ({ teacher, projector, children, server }) => {
    const [ana, ben] = children;
    await press(teacher, "Set work");
    await teacher
      .locator("[type=file]")
      .setInputFiles({ name: "sums.frax", mimeType: "text/plain", buffer: Buffer.from(LESSON) });
    await press(teacher, /Wait after question 1/);
    for (const child of [ana, ben]) {
      await sees(child, "Exercise 1");
      await typeLines(child, "1/2 + 1/3 = 2/5");
    }
    await teacher.locator("#mistakes .by", { hasText: "Ana Ben" }).waitFor();
    await press(teacher, "Project it");
    await sees(projector, "Someone wrote this");
    assert.doesNotMatch(await projector.content(), /Ana|Ben/);
    await assertAccessible(teacher);

    await server.stop();
    await server.start();
    for (const child of [ana, ben]) await typeLines(child, "5/6");
    await sees(ana, "Wait here");
    await press(teacher, "Pause");
    await sees(ben, "Look at your teacher");
    await press(teacher, "Open the next", "Go on");
    for (const child of [ana, ben]) {
      await press(child, "Next");
      await typeLines(child, "More parts make smaller parts");
    }
    await teacher.locator("#doubts .by", { hasText: "Ana Ben" }).waitFor();
    await press(teacher, "✓ Right");
    for (const child of [ana, ben]) await sees(child, "It is right!");

    await press(teacher, "Set work", "A round for everyone");
    await teacher.getByLabel("GOAL").fill("1");
    await teacher.getByLabel("Bids").fill("1/2, 1/3");
    await press(teacher, "Start the round");
    for (const [child, proof] of [
      [ana, "1/2 + 1/3 = 3/6 + 2/6 = 5/6 < 1"],
      [ben, "1/2 + 1/3 < 1/2 + 1/2 = 1"],
    ]) {
      await sees(child, "GOAL");
      await typeLines(child, `score ${proof}`);
    }
    await sees(projector, "2 of 3 have shown why");
    await press(teacher, "Choose proofs to project");
    for (const proof of await teacher.locator("#routes .offers button").all()) await proof.click();
    await sees(projector, /With one denominator.*With easier fractions/);
  },
);

/** Each child bids, claims, or lays a multiplier whenever it is their turn, until the calls. */
async function playToTheCalls(children) {
  while (!(await children[0].locator("#calling").count())) {
    for (const child of children) {
      const moves = [
        button(child, /'s bid$/),
        child.locator(".turn :is(.held-card, .choice)[data-send]"),
        button(child, "Pass"),
      ];
      for (const move of moves) {
        if (!(await move.count())) continue;
        await move.first().dispatchEvent("click");
        await settled(child);
        break;
      }
    }
  }
}

inClass("a table plays FRAX through mishaps, and a pair plays Nim", async ({ teacher, children, server }) => {
  const [ana, ben, cy] = children;
  await press(teacher, "Set work", "A game");
  for (const name of ["Bluffing", "Multipliers"]) await teacher.getByRole("switch", { name }).click();
  await teacher.getByRole("group", { name: "Rounds" }).getByRole("button", { name: "3" }).click();
  await press(teacher, "Deal");
  await playToTheCalls(children);

  await ben.locator("#calling").waitFor();
  await Promise.all([ana, ben].map((child) => child.evaluate(() => document.querySelector(".call")?.click())));
  await sees(cy, "called first");
  const [first, second] = (await cy.locator("main").innerText()).includes("Ana called first") ? [ana, ben] : [ben, ana];
  await sees(second, "called first");
  await press(first, "Give up");
  await sees(cy, "call was not shown");
  await press(second, "SCORE");
  await press(cy, /agrees with what was said aloud/);
  if (await cy.locator("#calling").count()) {
    await press(cy, "NO SCORE");
    await press(ana, /agrees with what was said aloud/);
  }
  await sees(ana, "won a BONUS card");

  await sees(ben, "Round 2");
  const [hand, address] = [await ben.locator(".hand").textContent(), ben.url()];
  await ben.goto("about:blank");
  await ana.locator(".held-card").first().click();
  await settled(ana);
  await server.stop();
  await server.start();
  await ben.goto(address);
  assert.equal(await ben.locator(".hand").textContent(), hand);
  await ben.locator("#seat-0 [id$=-down]").waitFor();

  await cy.close();
  await teacher.locator("#here", { hasText: "2 of 3" }).waitFor();
  await teacher
    .locator(".table-card .row", { hasText: "Cy" })
    .getByRole("button", { name: /let a computer play/ })
    .click();
  await sees(ana, "A computer is playing for Cy");
  for (const next of ["Round 3", "Game over"]) {
    await playToTheCalls([ana, ben]);
    for (const child of [ana, ben]) await typeLines(child, "next");
    await sees(ana, next);
  }

  await press(teacher, "Set work", "Ana", "Ben", "A game", "Nim", "Deal");
  await ana.locator(".rack-table").waitFor();
  while (!(await button(ana, "Play again").count())) {
    for (const child of [ana, ben]) {
      const moves = child.locator(".moves .choice");
      if (await moves.count()) await moves.last().click();
      await settled(child);
    }
  }
  await sees(ben, "Winner!");
});

inClass("a placement can be set for everyone", async ({ teacher, children }) => {
  await press(teacher, "Set work", "Practice", "Find where each child starts");
  for (const child of children) await sees(child, "Question 1");
});
