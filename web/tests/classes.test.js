// The class book, which only `frax serve` has.

import assert from "node:assert/strict";
import { join } from "node:path";
import { assertAccessible, button, inEachForm, root } from "./harness.js";

const NAMES = ["Amara", "Ben", "Chloé", "Dev", "Eli", "Farah", "Gus", "Hanna", "Ivo", "Jun"];

/** Adds a class and marks the sample homework for it. */
async function markSample(page) {
  await button(page, "Teacher's corner").click();
  await page.getByRole("link", { name: "Class book" }).click();
  await page.getByRole("textbox", { name: "Class", exact: true }).fill("5B");
  await page.getByLabel("Names, one on each line").fill(NAMES.join("\n"));
  await assertAccessible(page);
  await button(page, "Add the class").click();

  await page.getByLabel("The lesson's file").setInputFiles(join(root, "docs/sample/homework.frax"));
  await page.getByLabel("The form's answers").setInputFiles(join(root, "docs/sample/class.csv"));
  await button(page, "Mark and keep").click();
  await page.getByText("Missing: Hanna and Jun.").waitFor();
  return page;
}

inEachForm("a teacher goes from an export to rulings, the grid and worksheets", { only: "served" }, async ({ open }) => {
  const page = await markSample(await open());
  const row = (name) => page.getByRole("row").filter({ hasText: name }).innerText();
  await assertAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the report" }).click();
  assert.equal((await download).suggestedFilename(), "report.html");

  await button(page, "It is Hanna").click();
  await page.getByText("Hana and Hanna are now one child").waitFor();
  assert.match(await row("Hanna"), /6 of 6/);

  const query = page.getByRole("group", { name: "simplify: 4-Mar" });
  assert.match(await row("Eli"), /4 of 6/);
  await query.getByRole("button", { name: "Accept" }).click();
  await query.getByRole("button", { pressed: true }).waitFor();
  assert.match(await row("Eli"), /5 of 6/);

  await page.getByRole("link", { name: "A worksheet for each child" }).click();
  await page.getByRole("heading", { name: "Answer key: Jun" }).waitFor();
});

inEachForm("a withdrawn homework takes its marks and leaves the class", { only: "served" }, async ({ open }) => {
  const page = await markSample(await open());
  await page.getByText("Withdraw a homework").click();
  await page.getByRole("combobox", { name: "Homework" }).selectOption("Fractions homework");
  await page.getByLabel("Remove its marks and rulings").check();
  await assertAccessible(page);
  await button(page, "Withdraw").click();
  await page.getByText("No homework or practice is kept yet.").waitFor();
  await page.getByText(NAMES.join(", "), { exact: true }).waitFor();
});
