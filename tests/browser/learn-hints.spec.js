// Hints on the game screen.

import { button, cell, expect, expectCells, headline, holdRequests, play, test } from "./fixtures.js";
import { FORCING, heard } from "./learn.js";

test("a hint gives the idea, then the line, then the cell, and goes with the move", async ({ page, server }) => {
  const moves = "020 100 311 111 203 133";
  const { steps } = await server.call("/hint", { moves: moves.split(" ") });
  await page.goto((await server.game({ moves })).link);
  await button(page, "Hint").press("Enter");
  await expect(page.locator(".hint p")).toHaveText(steps[0].text);
  await expect(heard(page)).toContainText(steps[0].text);
  await expectCells(page, "[data-ring]", "");
  await button(page, "Show the line").press("Enter");
  await expectCells(page, "[data-ring]", "100 111 122 133");
  await expectCells(page, ':has([data-mark="hint"])', "");
  await page.keyboard.press("Enter");
  await expectCells(page, ':has([data-mark="hint"])', "122");
  await play(page, "122");
  await expect(page.locator(".hint")).toBeEmpty();
  await expectCells(page, "[data-ring]", "");
});

test("a hint for a forcing win can show why, without playing a move", async ({ page, server }) => {
  const game = await server.game({ moves: FORCING, o: "club" });
  await page.goto(game.link);
  for (const name of ["Hint", "Show the line", "Show the cell", "Why"]) await button(page, name).click();
  await expect(page.locator("[data-cell] .number")).toHaveCount(5);
  await button(page, "Play on").click();
  await expectCells(page, "[data-playable]", "");
  await button(page, "Close").click();
  await expectCells(page, "[data-stone]", FORCING);
  expect(await server.moves(game)).toBe(FORCING);
});

test("a hint that is overtaken by a move is dropped", async ({ page, server }) => {
  await page.goto((await server.game({ game: "points", moves: "000 111" })).link);
  await holdRequests(page, "**/hint");
  await button(page, "Hint").click();
  await expect(page.locator(".hint")).toHaveText("Thinking…");
  const dropped = page.waitForEvent("requestfailed");
  await cell(page, "222").click();
  await dropped;
  await expect(headline(page)).toHaveText("O's turn");
  await expect(page.locator(".hint")).toBeEmpty();
  await expect(page.locator("#toast")).toBeEmpty();
});

test("there is no help against a friend, or where the players call, until the game is over", async ({
  page,
  server,
}) => {
  for (const game of [
    await server.friendGame({ moves: "000 111" }),
    await server.game({ game: "points", calls: "players", moves: "000 111" }),
  ]) {
    await page.goto(game.link);
    await expect(button(page, "Save")).toBeVisible();
    for (const name of ["Hint", "Analyse", "Open"]) await expect(button(page, name)).toBeHidden();
    await expect(page.getByRole("link", { name: "Analysis" })).toBeHidden();
    await page.goto(`/review/${game.id}`);
    await expect(page.getByText("This game can be reviewed once it is over.")).toBeVisible();

    await server.call(`/games/${game.id}/resign`, {}, game.secret);
    await page.goto(game.link);
    await button(page, "Analyse").click();
    await expect(page).toHaveURL(/analysis.*moves=000-111/);
  }
});
