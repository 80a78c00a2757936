// What students bring to the page, and the Word files that they take from it.

import { button, download, expect, expectAccessible, link, store, test } from "./fixtures.js";

const MAZE = "WWWWW\nWrooW\nWWWoW\nWcooW\nWWWWW\n";

test("a maze with unknown characters is shown while the page asks what they mean", async ({ page }) => {
  await page.goto(link("lab/maze"));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "rat.txt", mimeType: "text/plain", buffer: Buffer.from(MAZE) });
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("pre")).toHaveText(MAZE);
  await expectAccessible(page);
  await dialog.getByLabel("r", { exact: true }).selectOption("exit");
  await dialog.getByLabel("c", { exact: true }).selectOption("start");
  await button(dialog, "Open the maze").click();
  await expect(page.locator("textarea")).toHaveValue("#####\n#E..#\n###.#\n#S..#\n#####");
});

test("a search and a comparison come as Word files", async ({ page }) => {
  for (const [address, group] of [
    [link("lab/tree", { tree: "{'A': ['B', 'C'], 'B': [6, 9], 'C': [2, 8]}" }), "report"],
    [link("lab/depths", { deepest: 3 }), "table"],
  ]) {
    await page.goto(address);
    await expect(page.locator("main svg text", { hasText: /\d/ }).first()).toBeVisible();
    const file = await download(page, group, "DOCX");
    expect(file.subarray(0, 2).toString()).toBe("PK");
    expect(file.includes("word/media/image1")).toBe(true);
    await page.keyboard.press("Escape");
  }
});

test("Indonesian has a decimal comma in the tree and in its sentences", async ({ page }) => {
  await store(page, "settings", { language: "id" });
  await page.goto(link("lab/tree", { tree: "[[1.5,2],[0.25,7]]", step: 999 }));
  await expect(page.locator("main svg text", { hasText: "0,25" }).first()).toBeVisible();
  await expect(page.locator("main svg text", { hasText: /\d\.\d/ })).toHaveCount(0);
  await expect(page.locator("main")).toContainText("nilai 1,5");
});
