// The board: the layers and the cube, kept in step. It knows no rules, and shows what it is told (see look.js).

import { h, set } from "../core/dom.js";
import { toast } from "../core/messages.js";
import { onPreferences, preferences } from "../core/preferences.js";
import { createCube } from "./cube.js";
import { createLayers } from "./layers.js";
import { compose } from "./look.js";

/** @import { Cell, Geometry } from "../core/types.js" */
/** @import { BoardView } from "./look.js" */

const TYPING_PAUSE_MS = 3000;

/**
 * @param {Geometry} geometry One game's entry in the server's rules.
 * @param {object} options
 * @param {AbortSignal} options.signal Aborts when the board is no longer needed.
 * @param {(cell: Cell) => void} options.onPlay
 * @param {(cell: Cell) => void} [options.onMark]
 */
export function createBoard(geometry, { signal, onPlay, onMark }) {
  /** @type {BoardView} */
  let view = { stones: { X: [], O: [] } };
  /** @type {Cell | null} */
  let pointed = null;
  /**
   * The cell that has had the first of two presses.
   * @type {Cell | null}
   */
  let armed = null;
  let typingTimer = 0;

  const layers = createLayers(
    geometry.size,
    { point, press: (cell, byTouch) => press(cell, byTouch && !preferences().oneTap) },
    signal,
  );
  // In the cube a press may land on a neighbour, so it always takes two.
  const cube = createCube(geometry.size, { point, press: (cell) => press(cell, true) });
  const typed = h("p", { class: "typed", "aria-hidden": "true" });
  const element = h("div", { class: "board" }, layers.element, cube.element, typed);

  function draw() {
    const scene = compose(geometry, view, pointed);
    const isArmed = armed !== null && Boolean(view.playable?.includes(armed));
    set(element, { "data-names": preferences().cellNames, "data-armed": isArmed });
    cube.draw(scene, isArmed);
    layers.draw(scene);
  }

  /**
   * Lights every line through a cell.
   * @param {Cell | null} cell
   */
  function point(cell) {
    if (cell === pointed) return;
    pointed = cell;
    armed = null;
    draw();
  }

  /**
   * @param {Cell} cell
   * @param {boolean} needsTwo
   */
  function press(cell, needsTwo) {
    if (view.markable?.includes(cell)) return onMark?.(cell);
    const isFirst = needsTwo && armed !== cell;
    const plays = !isFirst && view.playable?.includes(cell);
    armed = isFirst ? cell : null;
    pointed = isFirst || !(plays || needsTwo) ? cell : null;
    if (plays) onPlay(cell);
    draw();
  }

  /**
   * Typing three digits, anywhere on the screen, goes to that cell.
   * @param {KeyboardEvent} event
   */
  function type(event) {
    const elsewhere = /** @type {Element} */ (event.target).closest("input, textarea, select, dialog");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    let digits = typed.textContent ?? "";
    if (event.key === "Escape") {
      digits = "";
      point(null);
    } else if (event.key === "Backspace") digits = digits.slice(0, -1);
    else if (/^\d$/.test(event.key)) digits += event.key;
    else return;
    typed.textContent = digits.length < 3 ? digits : "";
    clearTimeout(typingTimer);
    typingTimer = setTimeout(() => typed.replaceChildren(), TYPING_PAUSE_MS);
    if (digits.length < 3 || layers.focus(digits)) return;
    toast(`${digits} is off the board: each digit runs from 0 to ${geometry.size - 1}.`);
    // The Enter that follows must not play the cell that happened to have the focus.
    if (element.contains(document.activeElement)) /** @type {HTMLElement} */ (document.activeElement).blur();
  }

  document.addEventListener("keydown", type, { signal });
  onPreferences(draw, signal);

  return {
    element,
    point,
    /** @param {BoardView} next */
    show(next) {
      view = next;
      draw();
    },
  };
}
