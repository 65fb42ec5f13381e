// The second view: a cube that turns.

import { h, set, svg } from "../core/dom.js";
import { cellsOf, coordinates, range } from "./look.js";
import { paintCell, strokeShapes } from "./shapes.js";

/** @import { Cell } from "../core/types.js" */
/** @import { Scene } from "./look.js" */

/** Angles in radians, at which no cell hides another. */
const HOME = { yaw: 0.42, pitch: 0.28 };
/** Lengths in the drawing's units. */
const EDGE = 132;
const HEIGHT = 168;
const EYE_DISTANCE = 1500;
const PICK_RADIUS = 13;
const STONE_SCALE = 0.82;

const DRAG_STARTS_PX = 5;
const TURN_PER_PX = 0.009;
const TURN_PER_KEY = 0.13;

/** @type {Record<string, number[] | undefined>} */
const KEY_TURNS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {number} size
 * @param {{ point: (cell: Cell | null) => void, press: (cell: Cell) => void }} input
 */
export function createCube(size, input) {
  let { yaw, pitch } = HOME;
  /** @type {Scene | undefined} */
  let scene;
  /** @type {{ x: number, y: number, turning: boolean } | null} */
  let drag = null;

  const planes = range(size).map((z) =>
    svg("g", { "data-layer": z }, svg("path", { class: "plane" }), svg("path", { class: "seams" })),
  );
  const nodes = cellsOf(size).map((cell) => {
    const face = svg("g", { class: "face" });
    return { cell, face, node: svg("g", { class: "node", "data-node": cell }, svg("circle", { class: "spot" }), face) };
  });
  const [strokes, points] = [svg("g", { class: "strokes" }), svg("g")];
  const drawing = svg("svg", { viewBox: "-100 -132 200 264", "aria-hidden": "true" }, ...planes, strokes, points);
  const label = "The same board as a cube. Arrows turn it, and Home puts it back.";
  const caption = h("p", { class: "cube-caption" });
  const element = h("div", { class: "cube", role: "application", "aria-label": label, tabindex: 0 }, drawing, caption);

  /**
   * Where a point, given in cells, falls in the drawing.
   * @param {number[]} point
   */
  function project([x, y, z]) {
    const middle = (size - 1) / 2;
    const [right, near, down] = [
      ((x - middle) * EDGE) / size,
      ((y - middle) * EDGE) / size,
      (z / (size - 1) - 0.5) * HEIGHT,
    ];
    const turnedNear = near * Math.cos(yaw) + right * Math.sin(yaw);
    const depth = turnedNear * Math.cos(pitch) - down * Math.sin(pitch);
    const scale = EYE_DISTANCE / (EYE_DISTANCE - depth);
    return {
      x: (right * Math.cos(yaw) - near * Math.sin(yaw)) * scale,
      y: (down * Math.cos(pitch) + turnedNear * Math.sin(pitch)) * scale,
      scale,
    };
  }

  /** @param {Cell} cell */
  const centre = (cell) => project(coordinates(cell));

  /**
   * @param {SVGElement} plane
   * @param {number} z
   */
  function placePlane({ children: [outline, seams] }, z) {
    /** @type {(x: number, y: number) => string} */
    const at = (x, y) => {
      const corner = project([x - 0.5, y - 0.5, z]);
      return `${corner.x} ${corner.y}`;
    };
    const grid = range(size - 1).map((i) => `M${at(i + 1, 0)} ${at(i + 1, size)}M${at(0, i + 1)} ${at(size, i + 1)}`);
    set(outline, { d: `M${at(0, 0)} ${at(size, 0)} ${at(size, size)} ${at(0, size)}Z` });
    set(seams, { d: grid.join("") });
  }

  function drawStrokes() {
    if (scene) strokes.replaceChildren(...strokeShapes(scene, centre));
  }

  /** @type {(byYaw: number, byPitch: number) => void} */
  function turn(byYaw, byPitch) {
    yaw -= byYaw;
    pitch = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, pitch + byPitch));
    planes.forEach(placePlane);
    const placed = nodes.map(({ cell, node }) => ({ node, ...centre(cell) })).sort((a, b) => a.scale - b.scale);
    for (const { node, x, y, scale } of placed)
      set(node, { transform: `translate(${x} ${y}) scale(${scale * STONE_SCALE})` });
    points.replaceChildren(...placed.map(({ node }) => node));
    drawStrokes();
  }

  /**
   * The cell nearest to the pointer, so that one half hidden by another can still be picked.
   * @param {PointerEvent} event
   */
  function pick(event) {
    const pointer = new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
    const distances = nodes.map(({ cell }) => Math.hypot(centre(cell).x - pointer.x, centre(cell).y - pointer.y));
    const least = Math.min(...distances);
    return least < PICK_RADIUS ? nodes[distances.indexOf(least)].cell : null;
  }

  set(element, {
    onpointerdown: (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      drag = { x: event.clientX, y: event.clientY, turning: false };
      element.setPointerCapture(event.pointerId);
    },
    onpointermove: (event) => {
      if (!event.isPrimary) return;
      if (!drag) return input.point(pick(event));
      const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
      if (!drag.turning && Math.hypot(across, down) < DRAG_STARTS_PX) return;
      drag = { x: event.clientX, y: event.clientY, turning: true };
      turn(across * TURN_PER_PX, down * TURN_PER_PX);
    },
    onpointerup: (event) => {
      if (!drag || drag.turning || !event.isPrimary) return;
      const cell = pick(event);
      if (cell) input.press(cell);
      else input.point(null);
    },
    onlostpointercapture: () => {
      drag = null;
    },
    onpointerleave: (event) => event.pointerType !== "touch" && input.point(null),
    onkeydown: (event) => {
      const by = KEY_TURNS[event.key];
      if (by) turn(by[0] * TURN_PER_KEY, by[1] * TURN_PER_KEY);
      else if (event.key === "Home") turn(yaw - HOME.yaw, HOME.pitch - pitch);
      else return;
      event.preventDefault();
    },
  });

  /**
   * @param {Scene} next
   * @param {boolean} isArmed Whether one more press would play the cell pointed at.
   */
  function draw(next, isArmed) {
    scene = next;
    let text = "Drag to turn";
    for (const { cell, node, face } of nodes) {
      const look = next.looks.get(cell);
      if (look) paintCell(node, face, look);
      if (look?.pointed) text = `${cell} · ${isArmed ? "press again to play" : `${next.lit.length} lines`}`;
    }
    caption.textContent = text;
    drawStrokes();
  }

  turn(0, 0);
  return { element, draw };
}
