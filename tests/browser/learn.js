// Positions and helpers that the tests of the learning screens share.

import { cell, expect } from "./fixtures.js";

/** X to move wins in three, from 000 or 003. */
export const FORCING = "100 320 200 131 001 212 013 232 023 311";
/** O ignores the threat at move 12, and X wins. */
export const MISSED_BLOCK = `${FORCING} 000 333 300`;

export const analysisOf = (moves, more = "") => `/analysis?moves=${moves.replaceAll(" ", "-")}${more}`;
export const detail = (page) => page.locator(".detail");
export const heard = (page) => page.locator("#announcer");
export const expectStep = (page, at) => expect(page.locator(".stage")).toHaveAttribute("data-at", String(at));
export const countStones = (page) => page.locator("[data-cell][data-stone]");

/** Plays a cell by typing its digits. */
export async function type(page, name) {
  await expect(cell(page, name)).toHaveAttribute("data-playable");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
}

/** A puzzle from the server's collection that passes `wanted`, with the player's moves that solve it. */
export async function findPuzzle(server, kind, rating, wanted = () => true) {
  const seen = [];
  for (;;) {
    const puzzle = await server.call("/puzzles/next", { kind, rating, seen });
    if (seen.includes(puzzle.id)) throw new Error(`no ${kind} puzzle is as wanted`);
    seen.push(puzzle.id);
    if (wanted(puzzle)) return withAnswers(server, puzzle.id);
  }
}

export async function withAnswers(server, id) {
  const puzzle = await server.call(`/puzzles/${id}`);
  const { line } = await server.call(`/puzzles/${id}/solution`);
  return { ...puzzle, line, answers: line.filter((_, index) => index % 2 === 0), url: `/puzzles?id=${id}` };
}

/** A first move that the server judges to fail. */
export async function wrongMove(server, { id, position }) {
  const { lines } = (await server.call("/rules")).games[position.settings.game];
  for (const name of new Set(lines.flat())) {
    if (Object.values(position.stones).flat().includes(name)) continue;
    if ((await server.call(`/puzzles/${id}/attempt`, { moves: [name] })).status === "failed") return name;
  }
}
