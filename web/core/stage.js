// The layout of every screen that has a board. It fills the window and never scrolls; see css/stage.css.

import { h, set } from "./dom.js";
import { ICONS, tool } from "./widgets.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} StageContent
 * @property {string} title The heading. Only a screen reader gets it on a phone.
 * @property {HTMLElement} board
 * @property {Child[]} status One `.headline` and one `.detail`, always in view.
 * @property {Child[]} [strip] One row that is always in view, such as the players.
 * @property {Child[]} [notices] Each `.notice` that is not empty is in view, and on a phone takes room from the board.
 * @property {Child[]} [tools] Made with `tool`.
 * @property {Child[]} [panel] The rest. On a phone it is behind the More button.
 */

/** @param {StageContent} content */
export function createStage({ title, board, status, strip = [], notices = [], tools = [], panel = [] }) {
  /** What a small screen can show in place of the layers. */
  const switches = {
    cube: tool("Cube", ICONS.cube, () => flip("cube")),
    panel: tool("More", ICONS.list, () => flip("panel")),
  };
  const stage = h(
    "div",
    { class: "stage" },
    h("h1", { class: "stage-title" }, title),
    h("div", { class: "stage-status" }, ...status),
    h("div", { class: "stage-strip" }, ...strip),
    h("div", { class: "stage-board" }, board),
    h("div", { class: "stage-notices" }, ...notices),
    h("div", { class: "stage-tools" }, ...tools, switches.cube, switches.panel),
    h("section", { class: "stage-panel", "aria-label": "Details", tabindex: 0 }, ...panel),
  );

  /** @param {string} view */
  function flip(view) {
    stage.dataset.view = stage.dataset.view === view ? "layers" : view;
    for (const [name, element] of Object.entries(switches)) {
      set(element, { "data-switch": name, "aria-pressed": String(stage.dataset.view === name) });
    }
  }

  flip("layers");
  return stage;
}
