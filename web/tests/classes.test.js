// The class book, which only `frax serve` has.

import assert from "node:assert/strict";
import { join } from "node:path";
import { assertAccessible, inEachForm, root } from "./harness.js";

inEachForm("a teacher goes from an export to rulings, the grid and worksheets", { only: "served" }, async ({ open }) => {
  const page = await open();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const row = (name) => page.getByRole("row").filter({ hasText: name }).innerText();
  await press("Teacher's corner");
  await page.getByRole("link", { name: "Class book" }).click();
  await page.getByRole("textbox", { name: "Class", exact: true }).fill("5B");
  await page.getByLabel("Names, one on each line").fill("Amara\nBen\nChloé\nDev\nEli\nFarah\nGus\nHanna\nIvo\nJun");
  await assertAccessible(page);
  await press("Add the class");

  await page.getByLabel("The lesson's file").setInputFiles(join(root, "docs/sample/homework.frax"));
  await page.getByLabel("The form's answers").setInputFiles(join(root, "docs/sample/class.csv"));
  await press("Mark and keep");
  await page.getByText("Missing: Hanna and Jun.").waitFor();
  await assertAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the report" }).click();
  assert.equal((await download).suggestedFilename(), "report.html");

  await press("It is Hanna");
  await page.getByText("Hanna now has Hana's work.").waitFor();
  assert.match(await row("Hanna"), /6 of 6/);

  const query = page.getByRole("group", { name: "simplify: 4-Mar" });
  assert.match(await row("Eli"), /4 of 6/);
  await query.getByRole("button", { name: "Accept" }).click();
  await query.getByRole("button", { pressed: true }).waitFor();
  assert.match(await row("Eli"), /5 of 6/);

  await page.getByRole("link", { name: "A worksheet for each child" }).click();
  await page.getByRole("heading", { name: "Answer key: Jun" }).waitFor();
});
