// "Call your own lines": the player marks stones, and the marks go with the next move.

import { fill, h } from "../../core/dom.js";

/** @import { Note } from "../../board/look.js" */
/** @import { Game, Part } from "../game.js" */

const HOW = "To score, mark one of your stones in each line you will make, then play the empty cell.";

/** @type {Note} */
const CALLED = { mark: "called", description: "marked as a call" };

/** @type {(game: Game) => Part} */
export function calls(game) {
  const { table } = game;
  if (table.state.settings.calls !== "players") return {};
  const notice = h("div", { class: "notice how-to-call" });
  let markedAtMove = 0;

  return {
    notices: [notice],
    update() {
      const { state, mine } = table;
      // Another tab on this seat may have moved.
      if (markedAtMove !== state.moves.length) game.marked = [];
      markedAtMove = state.moves.length;
      const isPlaying = mine.length > 0 && state.status === "playing";
      fill(notice, isPlaying, () => [isPlaying && h("p", {}, HOW)]);
    },
    decorate: (view) => ({
      ...view,
      markable: table.mover ? view.stones[table.mover] : [],
      notes: { ...view.notes, ...Object.fromEntries(game.marked.map((cell) => [cell, CALLED])) },
    }),
  };
}
