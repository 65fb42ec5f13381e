// The shapes of docs/coach-api.md. Only the type checker loads this file.

/** @import { Cell, Line, Settings, Side, State } from "../core/types.js" */

/** @typedef {Settings & { moves: string[] }} MoveList */
/** @typedef {{ names?: Record<Side, string | null>, original?: string }} Tags What a game file says beside its moves. */
/** @typedef {MoveList & Tags} GameFile */

/**
 * @typedef {Pick<State, "settings" | "moves" | "round" | "stones" | "to_move" | "winning_lines" | "result" | "score">} Position
 */

/** @typedef {"win" | "draw" | "loss" | number} Proved */
/** @typedef {{ proved: Proved } | { estimate: number }} Value */
/** @typedef {{ cell: Cell, value: Value, within: number | null }} Candidate */
/** @typedef {{ to_move: Side | null, value: Value, cells: Candidate[], done: boolean }} Analysis */

/** @typedef {{ idea: string, steps: { text: string, lines: Line[], cell: Cell | null }[] }} Hint */

/** @typedef {{ number: number, player: Side, cell: Cell, lines: Line[], text: string }} Step */
/** @typedef {{ winner: Side, moves: number, steps: Step[] }} Why */
/** @typedef {{ win: Why | null, threat: Why | null }} Whys */

/** @typedef {"inaccuracy" | "mistake" | "blunder"} Severity */
/** @typedef {{ proved: Proved | null, estimate: number }} Standing Always for X. */

/**
 * @typedef {object} Verdict
 * @property {number} number
 * @property {number} round
 * @property {Side} player
 * @property {Cell} cell
 * @property {boolean} settled
 * @property {Severity | null} severity
 * @property {Line[]} missed_calls
 * @property {string | null} better
 * @property {string | null} text
 * @property {Why | null} why
 * @property {Why | null} missed
 */

/**
 * @typedef {object} Review
 * @property {Settings["game"]} game
 * @property {Standing} start
 * @property {(Standing & Verdict)[]} moves
 * @property {number[]} unsettled
 * @property {Record<Side, Record<Severity | "points_lost", number>>} summary
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {number} rating
 * @property {Side} player
 * @property {{ kind: "win", within: number } | { kind: "defend" } | { kind: "points", margin: number }} goal
 * @property {string} text
 * @property {MoveList} start
 * @property {Position} position
 * @property {{ solved: number, failed: number }} your_rating
 * @property {number} total
 */

/** @typedef {{ status: "playing" | "solved" | "failed", text: string, why: Why | null, position: Position }} Attempt */

export {};
