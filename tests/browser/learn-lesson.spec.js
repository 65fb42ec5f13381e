// The lesson.

import { EXERCISES } from "../../web/learn/exercises.js";
import { button, cell, expect, expectCells, gameOf, headline, openMenu, test } from "./fixtures.js";
import { detail, heard, type } from "./learn.js";

test("what the lesson says is true by the rules", async ({ server }) => {
  const lines = (await server.call("/rules")).games.qubic.lines.map((line) => line.toSorted().join());
  for (const { title, moves: start, tasks } of EXERCISES) {
    const moves = start.split(" ");
    const position = () => server.call("/position", { moves });
    const { win } = await server.call("/why", { moves });
    if (title === "Block") expect((await position()).aids.O.completes).toEqual([tasks[0].cell]);
    expect(win?.moves, title).toBe(title === "Block" ? undefined : tasks.length);

    for (const { cell, lines: about, reply } of tasks) {
      for (const line of about) expect(lines).toContain(line.split(" ").sort().join());
      moves.push(cell);
      if (!reply) continue;
      const { X, O } = (await position()).aids;
      expect(X.completes, title).toContain(reply);
      expect([X.completes.length, O.completes.length], title).toEqual([about.length, 0]);
      moves.push(reply);
    }
    expect((await position()).result?.winner, title).toBe(title === "Block" ? undefined : "X");
  }
});

test("it can be finished by keyboard, and leads to a game", async ({ page, server }) => {
  await page.goto("/rules");
  await openMenu(page, "Learn");
  for (const { title, tasks, moral } of EXERCISES) {
    await expect(headline(page)).toHaveText(title);
    for (const { ask, cell } of tasks) {
      await expect(heard(page)).toContainText(ask);
      await type(page, cell);
    }
    await expect(page.locator(".feedback p")).toHaveText(moral);
    await page.keyboard.press("Enter");
  }
  await expect(headline(page)).toHaveText("Your turn");
  expect((await server.call(`/games/${gameOf(page).id}`)).seats.O.level).toBe("easy");
});

test("a wrong cell costs nothing and brings more help, and a reload keeps the step", async ({ page }) => {
  await page.goto("/learn");
  await button(page, "Down a slope").click();
  await page.reload();
  await expect(detail(page)).toHaveText("Step 3 of 7");
  await expectCells(page, "[data-ring]", "");
  await cell(page, "223").click();
  await expectCells(page, "[data-ring]", "020 121 222 323");
  await cell(page, "333").click();
  await expectCells(page, ':has([data-mark="hint"])', "323");
  await expectCells(page, '[data-stone="X"]', "020 121 222");
});
