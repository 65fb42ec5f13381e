// Whole games of Qubic, at one screen and against the computer.

import {
  button,
  cell,
  choose,
  expect,
  expectCells,
  gameOf,
  headline,
  holdRequests,
  knownGame,
  openMenu,
  play,
  test,
} from "./fixtures.js";

/** Keeps the server's news from the page, so that the computer seems to think until the function returned is called. */
async function holdReplies(page) {
  const held = [];
  let holding = true;
  await page.routeWebSocket(/socket$/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const isReply = JSON.parse(text).state?.moves.length === 2;
      if (holding && isReply) held.push(() => socket.send(text));
      else socket.send(text);
    });
  });
  return async () => {
    await expect.poll(() => held.length).toBeGreaterThan(0);
    holding = false;
    for (const send of held) send();
  };
}

test("a newcomer gets a board at once, and the computer beats them", async ({ page }) => {
  await page.goto("/");
  await expect(page.locator("[data-cell][data-playable]")).toHaveCount(64);
  for (;;) {
    await expect(headline(page)).toHaveText(/Your turn|win|tie/);
    if ((await headline(page).textContent()) !== "Your turn") break;
    const free = await page.locator("[data-cell][data-playable]").all();
    await play(page, await free[(free.length * 7) % 13].getAttribute("data-cell"));
  }
  await expect(headline(page)).toHaveText("Computer wins");
  const lines = await page.locator(".ending code").allTextContents();
  expect(lines[0]).toMatch(/^\d{3} \d{3} \d{3} \d{3}$/);
  await expectCells(page, '[data-ring="O"]', lines.join(" "));
});

test("the choices for a new game are one step away, and remembered", async ({ page, server }) => {
  await page.goto("/");
  await button(page, "New game").click();
  await choose(page, "Points 3×3×3", "Easy", "O, second", "Call your own lines", "1 round");
  await button(page, "Start").click();
  await expect(page.locator("[data-cell]")).toHaveCount(27);
  const first = gameOf(page).id;

  await page.goto("/");
  await expect(headline(page)).toHaveText("Your turn");
  expect(gameOf(page).id).not.toBe(first);
  expect(await server.call(`/games/${gameOf(page).id}`)).toMatchObject({
    settings: { game: "points", rounds: 1, calls: "players" },
    seats: { X: { level: "easy" }, O: { kind: "person" } },
  });
  await expect(page.locator('[data-cell][data-stone="X"]')).toHaveCount(1);
});

test("every level that the server has is offered", async ({ page, server }) => {
  await page.goto("/");
  await button(page, "New game").click();
  const { levels } = await server.call("/rules");
  await expect(page.getByRole("group", { name: "Level" }).locator("label")).toHaveText(levels, { ignoreCase: true });
});

test("two players take turns, and every winning line is ringed and written out", async ({ page }) => {
  await page.goto("/");
  await button(page, "New game").click();
  await choose(page, "Two players");
  await button(page, "Start").click();
  await expect(headline(page)).toHaveText("X's turn");
  const [first, ...rest] = knownGame("two lines at once");
  await play(page, first);
  await expect(headline(page)).toHaveText("O's turn");
  await expectCells(page, "[data-last]", first);
  await play(page, rest.join(" "));

  await expect(headline(page)).toHaveText("X wins");
  await expect(page.locator(".ending code")).toHaveText(["000 010 020 030", "000 100 200 300"]);
  await expectCells(page, "[data-ring]", "000 010 020 030 100 200 300");
  await expectCells(page, "[data-stone][data-dimmed]", "331 202 132 313 023 110");
  await expectCells(page, "[data-playable]", "");
  await expect(page.getByRole("link", { name: "Review" })).toHaveAttribute("href", `/review/${gameOf(page).id}`);
});

for (const [name, ending] of [
  ["tie", "It's a tie"],
  ["win on the 64th move", "O wins"],
]) {
  test(`a full cube ends as it should: ${name}`, async ({ page, server }) => {
    const moves = knownGame(name);
    await page.goto((await server.game({ moves: moves.slice(0, 63).join(" ") })).link);
    await play(page, moves[63]);
    await expect(headline(page)).toHaveText(ending);
    await expect(page.getByRole("link", { name: "Review" })).toBeVisible();
  });
}

test("clicks before the computer's reply play one X, and the reply is marked", async ({ page, server }) => {
  const reply = await holdReplies(page);
  const accept = await holdRequests(page, "**/moves");
  await page.goto("/");
  await cell(page, "000").click();
  await cell(page, "111").click();
  accept();
  await expect(headline(page)).toHaveText("Computer is thinking");
  await cell(page, "222").click();
  await reply();
  await expect(headline(page)).toHaveText("Your turn");
  const moves = (await server.moves(gameOf(page))).split(" ");
  expect(moves).toEqual(["000", expect.any(String)]);
  await expectCells(page, '[data-stone="X"]', "000");
  await expectCells(page, "[data-last]", moves[1]);
});

test("two players who are quicker than the server lose no click, and a double click plays once", async ({
  page,
  server,
}) => {
  const game = await server.game();
  const accept = await holdRequests(page, "**/moves");
  await page.goto(game.link);
  for (const name of ["000", "111", "222"]) await cell(page, name).dblclick();
  accept();
  await expect(page.locator(".moves li")).toHaveText(["000", "111", "222"]);
  expect(await server.moves(game)).toBe("000 111 222");
});

test("an undo while the computer thinks discards its move", async ({ page, server }) => {
  const reply = await holdReplies(page);
  await page.goto("/");
  await play(page, "000");
  await expect(headline(page)).toHaveText("Computer is thinking");
  await expect.poll(() => server.moves(gameOf(page))).toMatch(/^000 \d+$/);
  await button(page, "Undo").click();
  await expect(headline(page)).toHaveText("Your turn");
  await reply();
  await expectCells(page, "[data-stone]", "");
  await play(page, "333");
  await expect(page.locator(".moves li")).toHaveText(["333", /\d{3}/]);
});

test("a new game while the computer thinks starts empty", async ({ page }) => {
  await holdReplies(page);
  await page.goto("/");
  await play(page, "000");
  await expect(headline(page)).toHaveText("Computer is thinking");
  await button(page, "New game").click();
  await button(page, "Start").click();
  await expect(headline(page)).toHaveText("Your turn");
  await expectCells(page, "[data-stone]", "");
});

test("undo takes back one move between two players, even the winning one", async ({ page, server }) => {
  await page.goto((await server.game({ moves: knownGame("rod").join(" ") })).link);
  await button(page, "Undo").click();
  await expect(headline(page)).toHaveText("X's turn");
  await expectCells(page, '[data-stone="X"]', "000 001 002");
  await expectCells(page, "[data-ring]", "");
  await expect(page.getByRole("link", { name: "Review" })).toHaveCount(0);
});

test("a rematch against the computer swaps sides", async ({ page, server }) => {
  await page.goto((await server.game({ o: "easy", moves: knownGame("rod").join(" ") })).link);
  await expect(headline(page)).toHaveText("You win");
  await button(page, "Rematch").click();
  await expect(page.locator('.player[data-side="O"][data-active]')).toContainText("You");
  await expect(page.locator("[data-cell][data-playable]")).toHaveCount(63);
});

test("a move that the computer could not prove is said to be so", async ({ page, server }) => {
  const game = await server.game({ o: "easy", moves: "000 111 333 222" });
  // Whether a real search runs out depends on the machine, so the flag is set on the way to the page.
  await page.routeWebSocket(/socket$/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      const news = JSON.parse(text);
      if (news.state) news.state.moves[3].unproved = true;
      socket.send(JSON.stringify(news));
    });
  });
  await page.goto(game.link);
  await expect(page.locator(".detail")).toHaveText("O played 222, a move not proved");
  await expect(page.locator(".moves li")).toHaveText(["000", "111", "333", "222not proved"]);
});

test("the rules are in pictures, and Play leads back to the game", async ({ page }) => {
  await page.goto("/");
  await play(page, "000");
  const url = page.url();
  await openMenu(page, "Rules");
  await expect(page.getByRole("figure").getByRole("img")).toHaveCount(6);
  await openMenu(page, "Play");
  await expect(page).toHaveURL(url);
  await expectCells(page, '[data-stone="X"]', "000");
  await page.goto("/rules");
  await expect(page).toHaveTitle("Rules · Voxo");
});

test("an unknown game says so, and offers a new one", async ({ page }) => {
  await page.goto(`/game/${"0".repeat(24)}`);
  await expect(page.getByRole("heading", { name: "No such game" })).toBeVisible();
  await page.getByRole("link", { name: "Play a game" }).click();
  await expect(headline(page)).toHaveText("Your turn");
});
