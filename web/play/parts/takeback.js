// Taking a move back against a friend, who must agree.

import { fill, h } from "../../core/dom.js";
import { button, ICONS, tool } from "../../core/widgets.js";

/** @import { Game, Part } from "../game.js" */

/** @type {(game: Game) => Part} */
export function takeback({ table }) {
  if (table.state.mode !== "friend" || table.state.settings.calls === "players") return {};
  /** @param {"offer" | "accept" | "decline"} action */
  const send = (action) => () => table.act("takeback", { action });
  const ask = tool("Take back", ICONS.undo, send("offer"));
  const notice = h("div", { class: "notice" });

  return {
    tools: [ask],
    notices: [notice],
    update() {
      const { state, mine } = table;
      const isPlaying = mine.length > 0 && state.status === "playing";
      const asker = isPlaying ? state.offers.takeback : null;
      ask.hidden = !isPlaying;
      ask.disabled = asker !== null || !state.moves.some((move) => mine.includes(move.player));
      fill(notice, asker, () => {
        if (!asker) return [];
        if (mine.includes(asker))
          return [h("p", {}, "You asked to take back your move."), button("Withdraw", send("decline"))];
        const answers = [button("Allow", send("accept"), "primary"), button("Decline", send("decline"))];
        return [h("p", {}, `${asker} asks to take back a move.`), h("div", { class: "buttons" }, ...answers)];
      });
    },
  };
}
