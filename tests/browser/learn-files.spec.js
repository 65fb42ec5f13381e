// Game files in the page.

import { readFileSync } from "node:fs";
import { button, expect, expectCells, play, test } from "./fixtures.js";
import { analysisOf } from "./learn.js";

const GAME = '[X "Zoë <b>"]\r\n[Event "Club night"]\r\n\r\n1. 000 111\r\n3. 222\r\n';
const problem = (page) => page.getByRole("dialog").getByRole("alert");

async function chooseFile(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles({ name: "game.txt", mimeType: "text/plain", buffer });
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a game is saved and copied with its players, and opens again", async ({ page, server }) => {
  const moves = "000 010 111 020 222:000 100";
  await page.goto((await server.game({ game: "points", calls: "players", o: "club", name: "Ada", moves })).link);
  await button(page, "Save").click();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save as a file" }).click();
  expect((await download).suggestedFilename()).toMatch(/^voxo-points-\d{4}-\d\d-\d\d\.txt$/);
  const saved = readFileSync(await (await download).path(), "utf8");
  expect(saved).toContain('[X "Ada"]\n[O "Voxo (club)"]');
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(saved);

  await page.goto("/analysis");
  await page.locator(".board").waitFor();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page).toHaveURL(`/analysis?game=points&rounds=2&calls=players&moves=${moves.replaceAll(" ", "-")}`);
  await expectCells(page, '[data-stone="X"]', "000 111 222");
});

test("files open in any encoding, and keep their tags through more moves and a reload", async ({ page }) => {
  const wide = Buffer.from(`\ufeff${GAME}`, "utf16le");
  for (const bytes of [Buffer.from(`\ufeff${GAME}`), wide, Buffer.from(wide).swap16(), Buffer.from(GAME, "latin1")]) {
    await page.goto(analysisOf("333"));
    await button(page, "Open").click();
    await chooseFile(page, bytes);
    await expectCells(page, "[data-stone]", "000 111 222");
    await play(page, "030");
    await expect(page).toHaveURL(analysisOf("000 111 222 030"));
    await page.reload();
    await button(page, "Save").click();
    await expect(page.getByLabel("Game file")).toHaveValue(/\[X "Zoë <b>"\]\n\[Event "Club night"\][\s\S]*3\. 222 030/);
  }
});

test("a wrong move is named with its line and number, and what was pasted stays to be mended", async ({ page }) => {
  await page.goto("/");
  await button(page, "Open").click();
  const field = page.getByLabel("Or paste a game");
  await field.fill("\n1. 000 111\n3. 222 111");
  await button(page, "Open the pasted game").click();
  await expect(problem(page)).toHaveText("Line 3, move 4: 111 is already taken by O");
  await field.press("Backspace");
  await field.press("2");
  await button(page, "Open the pasted game").click();
  await expectCells(page, "[data-stone]", "000 111 222 112");
});

test("a file past 64 KiB is refused before it is sent, and one of just that size opens", async ({ page }) => {
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/files/read") && sent.push(request));
  await page.goto("/analysis");
  await button(page, "Open").click();
  await chooseFile(page, Buffer.from("000".padEnd(65_537)));
  await expect(problem(page)).toHaveText("game.txt: That is too large: a game file holds at most 64 KiB.");
  expect(sent).toEqual([]);
  await chooseFile(page, Buffer.from("000".padEnd(65_536)));
  await expectCells(page, "[data-stone]", "000");
});

test("a file can be dropped on the analysis board", async ({ page }) => {
  await page.goto("/analysis");
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "game.txt"));
    return data;
  }, GAME);
  await page.locator(".board").dispatchEvent("drop", { dataTransfer });
  await expectCells(page, "[data-stone]", "000 111 222");
});
