// The moves so far. Pointing at one finds it on the board.

import { stoneIcon } from "../../board/shapes.js";
import { fill, h } from "../../core/dom.js";

/** @import { Move } from "../../core/types.js" */
/** @import { Game, Part } from "../game.js" */

const UNPROVED = "The computer could not prove this move in time";

/** @type {(game: Game) => Part} */
export function moveList({ table, point }) {
  const element = h("section", { class: "moves", "aria-label": "Moves", tabindex: 0 });

  /** @param {Move} move */
  function item({ cell, player, scored, unproved }) {
    return h(
      "li",
      { onpointerenter: () => point(cell), onpointerleave: () => point(null) },
      stoneIcon(player),
      h("code", {}, cell),
      table.state.settings.game === "points" &&
        scored.length > 0 &&
        h("b", { "data-side": player }, `+${scored.length}`),
      unproved && h("small", { title: UNPROVED }, "not proved"),
    );
  }

  function lists() {
    const { moves, rounds, settings } = table.state;
    if (moves.length === 0)
      return [
        h("h2", { class: "caption" }, "Moves"),
        h("p", { class: "muted" }, "None yet. Point at a cell to see every line through it."),
      ];
    return rounds.flatMap((_, index) => [
      h("h2", { class: "caption" }, settings.rounds > 1 ? `Moves of round ${index + 1}` : "Moves"),
      h("ol", {}, ...moves.filter((move) => move.round === index + 1).map(item)),
    ]);
  }

  return {
    panel: [element],
    update() {
      const wasAtEnd = element.scrollTop + element.clientHeight >= element.scrollHeight - 4;
      fill(element, table.state.moves, lists);
      if (wasAtEnd) element.scrollTop = element.scrollHeight;
    },
  };
}
