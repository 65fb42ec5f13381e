// All of the page's traffic. The routes and messages are in docs/api.md and docs/coach-api.md.

/** @import { NewGame, Presence, Rules, Seated, Side, State, Summary } from "./types.js" */
/** @import { Analysis, Attempt, GameFile, Hint, MoveList, Position, Puzzle, Review, Whys } from "../learn/types.js" */

const ROOT = "/api/v1";
const LOOKUP_LIMIT = 200;
const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 8000;

/** A refusal by the server, or the code `away` if there was no answer from it. */
export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message.charAt(0).toUpperCase() + message.slice(1));
    this.code = code;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export const failedWith = (error, ...codes) => error instanceof ApiError && codes.includes(error.code);

/** @type {(reachable: boolean) => void} */
let reportReachable = () => {};

/** @param {(reachable: boolean) => void} listener Told when the page starts and stops waiting for the server. */
export function onReachability(listener) {
  reportReachable = listener;
}

/** @typedef {{ body?: object, secret?: string, signal?: AbortSignal }} Options A body is JSON, or else raw bytes. */

// A dead connection, or a proxy speaking for a server that is down.
const away = () => new ApiError("away", "The server did not answer. Try again when it is back.");

/**
 * Makes one request, a POST if it has a body, and throws unless it succeeds.
 * @param {string} path
 * @param {Options} options
 */
async function send(path, { body, secret, signal }) {
  const isBytes = body instanceof ArrayBuffer;
  const headers = new Headers();
  if (body) headers.set("Content-Type", isBytes ? "application/octet-stream" : "application/json");
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  const init = { method: body ? "POST" : "GET", headers, body: isBytes ? body : JSON.stringify(body), signal };
  const response = await fetch(ROOT + path, init).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw answer?.error?.code ? new ApiError(answer.error.code, answer.error.message) : away();
}

/** @type {(path: string, options?: Options) => Promise<any>} */
export const request = async (path, options = {}) =>
  (await send(path, options)).json().catch(() => Promise.reject(away()));

/** @param {number} failures */
const retryDelay = (failures) => Math.min(200 * 2 ** failures, 2000) * (0.75 + Math.random() / 2);

/**
 * Repeats a request that is safe to repeat, for as long as the server is away.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {AbortSignal} signal
 */
export async function patiently(ask, signal) {
  let failures = 0;
  try {
    for (; ; failures++) {
      signal.throwIfAborted();
      try {
        return await ask();
      } catch (error) {
        if (signal.aborted || !failedWith(error, "away")) throw error;
      }
      reportReachable(false);
      await new Promise((resolve) => setTimeout(resolve, retryDelay(failures)));
    }
  } finally {
    if (failures > 0) reportReachable(true);
  }
}

/** @type {Rules | undefined} */
let rules;

/** @returns {Promise<Rules>} */
export async function getRules() {
  rules ??= /** @type {Rules} */ (await request("/rules"));
  return rules;
}

/** @type {(game: NewGame) => Promise<Seated>} */
export const createGame = (game) => request("/games", { body: game });

/** @type {(id: string) => Promise<State>} */
export const getGame = (id) => request(`/games/${id}`);

/** @type {(id: string, secret: string) => Promise<{ seats: Side[] }>} */
export const getSeats = (id, secret) => request(`/games/${id}/seat`, { secret });

/** @type {(id: string) => Promise<{ url: string, loopback_only: boolean }>} */
export const getInvitation = (id) => request(`/games/${id}/invitation`);

/** @param {string} id */
export const invitationImage = (id) => `${ROOT}/games/${id}/invitation.svg`;

/** @type {(id: string, secret: string, name?: string) => Promise<Seated>} */
export const joinGame = (id, secret, name) => request(`/games/${id}/join`, { body: { name, secret } });

/** @typedef {"moves" | "undo" | "takeback" | "rematch" | "resign" | "name"} Action */

/** @type {(id: string, secret: string, action: Action, body: object) => Promise<State>} */
export const act = (id, secret, action, body) =>
  request(`/games/${id}/${action}`, { body, secret, signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });

/** @param {string[]} ids */
export async function lookUpGames(ids) {
  /** @type {Summary[]} */
  const games = [];
  for (let start = 0; start < ids.length; start += LOOKUP_LIMIT) {
    const answer = await request("/games/lookup", { body: { ids: ids.slice(start, start + LOOKUP_LIMIT) } });
    games.push(...answer.games);
  }
  return games;
}

/**
 * @typedef {{ type: "welcome", seats: Side[] } | { type: "state", state: State } | ({ type: "presence" } & Presence)
 *   | { type: "gone" }} News `gone` means that the server no longer knows the game.
 */

/**
 * Follows a game until `signal` aborts, connecting again whenever the connection closes or falls silent.
 * @param {string} id
 * @param {() => string} secret Asked at each greeting; empty for a watcher.
 * @param {(news: News) => void} onNews
 * @param {AbortSignal} signal
 * @returns {() => void} Greets the server again, which answers with the seats and a fresh state.
 */
export function followGame(id, secret, onNews, signal) {
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let deadline = 0;
  let retry = 0;

  function connect() {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${ROOT}/games/${id}/socket`);
    deadline = setTimeout(reconnect, ANSWER_WITHIN_MS);
    socket.onopen = greet;
    socket.onclose = reconnect;
    socket.onmessage = (event) => {
      clearTimeout(deadline);
      const news = JSON.parse(event.data);
      if (news.type === "state") {
        failures = 0;
        reportReachable(true);
      }
      onNews(news);
    };
  }

  function hangUp() {
    clearTimeout(deadline);
    clearTimeout(retry);
    if (socket) socket.onopen = socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = undefined;
  }

  function reconnect() {
    hangUp();
    // One quiet try first: a blip is not worth a banner.
    if (failures > 0) {
      reportReachable(false);
      // A browser does not say why a socket was refused.
      getGame(id).catch((error) => failedWith(error, "not_found") && !signal.aborted && onNews({ type: "gone" }));
    }
    retry = setTimeout(connect, retryDelay(failures++));
  }

  /** @param {object} message */
  function ask(message) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    clearTimeout(deadline);
    deadline = setTimeout(reconnect, ANSWER_WITHIN_MS);
  }

  function greet() {
    ask({ type: "hello", secret: secret() || undefined });
  }

  if (signal.aborted) return greet;
  const pings = setInterval(() => ask({ type: "ping" }), PING_EVERY_MS);
  // A phone that wakes may hold a dead socket, and clocks that stood still.
  document.addEventListener("visibilitychange", () => document.hidden || greet(), { signal });
  window.addEventListener("online", greet, { signal });
  window.addEventListener("offline", reconnect, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(pings);
    hangUp();
    reportReachable(true);
  });
  connect();
  return greet;
}

/** @type {(list: MoveList) => Promise<Position>} */
export const getPosition = (body) => request("/position", { body });

/** @type {(list: MoveList, signal: AbortSignal) => Promise<Hint>} */
export const getHint = (body, signal) => request("/hint", { body, signal });

/** @type {(list: MoveList, signal: AbortSignal) => Promise<Whys>} */
export const getWhy = (body, signal) => request("/why", { body, signal });

/** @type {(list: MoveList, signal: AbortSignal) => Promise<Review>} */
export const getReview = (body, signal) => request("/review", { body, signal });

/**
 * Reports an analysis as it grows, until it is done. A stream that is cut off fails as `away`.
 * @type {(list: MoveList, onAnalysis: (analysis: Analysis) => void, signal: AbortSignal) => Promise<void>}
 */
export async function followAnalysis(body, onAnalysis, signal) {
  const reader = (await send("/analysis", { body, signal })).body?.pipeThrough(new TextDecoderStream()).getReader();
  reportReachable(true);
  let unread = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (chunk?.value === undefined) throw away();
    const lines = (unread + chunk.value).split("\n");
    unread = lines.pop() ?? "";
    const newest = lines.findLast(Boolean);
    if (!newest) continue;
    const analysis = JSON.parse(newest);
    onAnalysis(analysis);
    if (analysis.done) return;
  }
}

/** @type {(wish: { rating: number, seen: string[], kind?: string }) => Promise<Puzzle>} */
export const nextPuzzle = (body) => request("/puzzles/next", { body });

/** @type {(id: string, rating: number) => Promise<Puzzle>} */
export const getPuzzle = (id, rating) => request(`/puzzles/${encodeURIComponent(id)}?rating=${rating}`);

/** @type {(id: string, moves: string[]) => Promise<Attempt>} */
export const attemptPuzzle = (id, moves) => request(`/puzzles/${id}/attempt`, { body: { moves } });

/** @type {(id: string) => Promise<Attempt>} */
export const getSolution = (id) => request(`/puzzles/${id}/solution`);

/** @type {(bytes: ArrayBuffer) => Promise<GameFile>} */
export const readGameFile = (body) => request("/files/read", { body });

/** @type {(game: GameFile) => Promise<{ text: string }>} */
export const writeGameFile = (body) => request("/files/write", { body });
