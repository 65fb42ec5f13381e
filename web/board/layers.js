// The first view: the layers, evenly spaced and without perspective, so that every line looks straight.

import { h, set, svg } from "../core/dom.js";
import { coordinates, describe, range } from "./look.js";
import { FACE_BOX, paintCell, strokeShapes } from "./shapes.js";

/** @import { Cell } from "../core/types.js" */
/** @import { Scene } from "./look.js" */

/**
 * Steps in column, row and layer.
 * @type {Record<string, number[] | undefined>}
 */
const STEPS = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  PageUp: [0, 0, -1],
  PageDown: [0, 0, 1],
  "[": [0, 0, -1],
  "]": [0, 0, 1],
};

/**
 * @param {number} size
 * @param {{ point: (cell: Cell | null) => void, press: (cell: Cell, byTouch: boolean) => void }} input
 * @param {AbortSignal} signal
 */
export function createLayers(size, input, signal) {
  /** @type {Map<Cell, { button: HTMLButtonElement, face: SVGElement }>} */
  const cells = new Map();
  /** @type {Scene | undefined} */
  let scene;
  let touched = false;

  /** @param {Cell} cell */
  function createCell(cell) {
    const face = svg("svg", { class: "face", viewBox: FACE_BOX, "aria-hidden": "true" });
    const button = h(
      "button",
      { type: "button", class: "cell", "data-cell": cell, tabindex: cell === "000" ? 0 : -1 },
      face,
    );
    set(button, {
      // Safari reports every click as a mouse's, so the kind of pointer is taken from the press.
      onpointerdown: (event) => {
        touched = event.pointerType === "touch";
      },
      onclick: (event) => input.press(cell, touched && event.detail > 0),
      onpointerenter: (event) => event.pointerType !== "touch" && input.point(cell),
      onpointerleave: (event) => event.pointerType !== "touch" && input.point(null),
      onfocus: () => {
        for (const other of cells.values()) other.button.tabIndex = other.button === button ? 0 : -1;
        if (button.matches(":focus-visible")) input.point(cell);
      },
      onblur: () => scene?.looks.get(cell)?.pointed && input.point(null),
      onkeydown: (event) => step(cell, event),
    });
    cells.set(cell, { button, face });
    return h("div", { role: "gridcell" }, button);
  }

  const layers = range(size).map((z) => {
    const rows = range(size).map((y) =>
      h("div", { role: "row" }, ...range(size).map((x) => createCell(`${x}${y}${z}`))),
    );
    return h("div", { class: "layer", role: "rowgroup", "data-layer": z }, ...rows);
  });
  const strokes = svg("svg", { class: "strokes", "aria-hidden": "true" });
  const label = "Board. Arrows move, Page Up and Page Down change layer, or type a cell's digits. Enter plays.";
  const grid = h("div", { class: "stack", role: "grid", "aria-label": label }, ...layers);
  const element = h("div", { class: "layers" }, grid, strokes);
  element.style.setProperty("--size", String(size));

  /**
   * @param {Cell} cell
   * @param {KeyboardEvent} event
   */
  function step(cell, event) {
    const by = STEPS[event.key];
    if (!by || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    const to = coordinates(cell).map((value, axis) => value + by[axis]);
    // Along the direction in which the layers follow each other, an arrow carries on into the next.
    const along = getComputedStyle(grid).flexDirection === "row" ? 0 : 1;
    to[2] += Math.floor(to[along] / size);
    to[along] = (to[along] + size) % size;
    focus(to.join(""));
  }

  /**
   * @param {Cell} cell
   * @returns {boolean} Whether there is such a cell.
   */
  function focus(cell) {
    if (!cells.has(cell)) return false;
    cells.get(cell)?.button.focus();
    input.point(cell);
    return true;
  }

  function drawStrokes() {
    if (!scene || scene.lit.length + scene.ringed.length === 0) return strokes.replaceChildren();
    const frame = strokes.getBoundingClientRect();
    /** @param {Cell} cell */
    const centre = (cell) => {
      const { x, y, width, height } = cells.get(cell)?.button.getBoundingClientRect() ?? frame;
      return { x: x + width / 2 - frame.x, y: y + height / 2 - frame.y, radius: Math.min(width, height) * 0.4 };
    };
    // The strokes lie over the layers. Holes let them pass behind whatever stands in a cell.
    const holes = [...scene.looks]
      .filter(([, look]) => look.stone || look.preview || look.ghost || look.note)
      .map(([cell]) => centre(cell))
      .map(({ x, y, radius }) => svg("circle", { cx: x, cy: y, r: radius }));
    const all = { x: 0, y: 0, width: "100%", height: "100%" };
    const mask = svg(
      "mask",
      { id: "holes", maskUnits: "userSpaceOnUse", ...all },
      svg("rect", { ...all, fill: "white" }),
      ...holes,
    );
    strokes.replaceChildren(mask, svg("g", { mask: "url(#holes)" }, ...strokeShapes(scene, centre)));
  }

  const resizes = new ResizeObserver(drawStrokes);
  resizes.observe(element);
  signal.addEventListener("abort", () => resizes.disconnect());

  /** @param {Scene} next */
  function draw(next) {
    scene = next;
    for (const [cell, { button, face }] of cells) {
      const look = next.looks.get(cell);
      if (!look || !paintCell(button, face, look)) continue;
      set(button, { "aria-label": describe(cell, look), title: look.note?.description });
    }
    drawStrokes();
  }

  return { element, draw, focus };
}
