// What this browser remembers of the puzzles.

import { load, save } from "../core/storage.js";

const DEFAULTS = {
  rating: 800,
  /** The ids of the puzzles that have counted, solved or not. */
  seen: /** @type {string[]} */ ([]),
  solved: 0,
  streak: 0,
  /** `any`, `win`, `defend` or `points`. */
  kind: "any",
};

/** @type {[string, string][]} */
export const KINDS = [
  ["any", "All"],
  ["win", "Win"],
  ["defend", "Defend"],
  ["points", "Points"],
];

/** Read afresh each time, because another tab may have solved a puzzle. What the server would refuse is dropped. */
export function progress() {
  const stored = load("puzzles", DEFAULTS);
  return {
    ...stored,
    rating:
      Number.isInteger(stored.rating) && stored.rating >= 0 && stored.rating < 10_000 ? stored.rating : DEFAULTS.rating,
    seen: stored.seen.filter((id) => typeof id === "string"),
    kind: KINDS.some(([kind]) => kind === stored.kind) ? stored.kind : DEFAULTS.kind,
  };
}

/** @param {string} kind */
export const chooseKind = (kind) => save("puzzles", { ...progress(), kind });

/**
 * Counts the first result of a puzzle.
 * @param {string} id
 * @param {boolean} isSolved
 * @param {number} change To the rating.
 * @returns {boolean} Whether it was the first.
 */
export function record(id, isSolved, change) {
  const { rating, seen, solved, streak, kind } = progress();
  if (seen.includes(id)) return false;
  const counts = isSolved ? { solved: solved + 1, streak: streak + 1 } : { solved, streak: 0 };
  save("puzzles", { rating: Math.max(0, rating + change), seen: [...seen, id], ...counts, kind });
  return true;
}
