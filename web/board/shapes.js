// Stones, marks and labels, drawn in a box from -10 to 10. They differ in shape, so colour is never needed.

import { fill, set, svg } from "../core/dom.js";
import { SIDES } from "./look.js";

/** @import { Cell, Side } from "../core/types.js" */
/** @import { Look, Note, Stroke } from "./look.js" */

export const FACE_BOX = "-10 -10 20 20";

const STONES = { X: "M-4.7-4.7 4.7 4.7M4.7-4.7-4.7 4.7", O: "M0-5.4a5.4 5.4 0 1 0 .01 0z" };
const MARKS = {
  win: "M0-7 2-2.3l5 .4-3.8 3.3 1.2 5L0 3.7l-4.4 2.7 1.2-5L-7-1.9l5-.4z",
  danger: "M0-6.8 7.4 6H-7.4zM-.8-2v4H.8v-4zM-.8 3v1.6H.8V3z",
  hint: "M0-7 6 0 0 7-6 0z",
  called: "M7.5-10a4.5 4.5 0 1 0 .01 0zM4.7-5.3l2.1 2.1 3.6-3.9-1-.9-2.6 2.9-1.2-1.2z",
};

/**
 * @param {Side} side
 * @param {"stone" | "preview"} kind
 */
export const stoneShape = (side, kind = "stone") => svg("path", { class: kind, "data-side": side, d: STONES[side] });

/**
 * A stone to stand in a line of text.
 * @param {Side} side
 */
export const stoneIcon = (side) =>
  svg("svg", { class: "stone-icon", viewBox: "-8 -8 16 16", role: "img", "aria-label": side }, stoneShape(side));

/**
 * @param {Note} note
 * @param {boolean} onStone
 */
function noteShape({ mark, label, tone, estimated, best, counts }, onStone) {
  if (label) {
    const width = 5 + 4.2 * label.length;
    const pill = svg("rect", { x: -width / 2, y: -5.5, width, height: 11, rx: 3.5 });
    const transform = onStone && "translate(8 -4) scale(.75)";
    const attributes = { class: "label", "data-tone": tone ?? "even", "data-estimated": estimated, transform };
    return svg("g", { ...attributes, "data-best": best }, pill, svg("text", {}, label));
  }
  if (mark) return svg("path", { class: "mark", "data-mark": mark, d: MARKS[mark] });
  if (!counts) return null;
  const numbers = SIDES.map((side) =>
    svg("text", { "data-side": side, x: side === "X" ? -5 : 5 }, String(counts[side])),
  );
  return svg("g", { class: "counts" }, ...numbers);
}

/**
 * A move yet to be played: X's is a solid square, and O's a ring.
 * @param {{ player: Side, number: number }} ghost
 */
function numberShape({ player, number }) {
  const badge = player === "X" ? svg("rect", { x: -6, y: -6, width: 12, height: 12, rx: 2 }) : svg("circle", { r: 6 });
  return svg("g", { class: "number", "data-side": player }, badge, svg("text", {}, `${number}`));
}

/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/**
 * Draws a cell in either view.
 * @param {Element} element Gets the look as `data-` attributes, for the style sheet.
 * @param {SVGElement} face Gets the shapes.
 * @param {Look} look
 * @returns {boolean} Whether it looked any different before. Most cells don't, and skipping them keeps a click quick.
 */
export function paintCell(element, face, look) {
  const key = JSON.stringify(look);
  if (painted.get(element) === key) return false;
  painted.set(element, key);
  const { preview, ghost, note, ...flags } = look;
  const { stone } = flags;
  set(element, Object.fromEntries(Object.entries(flags).map(([name, value]) => [`data-${name}`, value])));
  if (face.childElementCount === 0) face.append(svg("g"), svg("g"));
  // The stone has a group of its own, so that a change of note does not make it land again.
  const [below, above] = face.children;
  fill(below, [stone, preview], () => [stone ? stoneShape(stone) : preview && stoneShape(preview, "preview")]);
  fill(above, [note, ghost, stone], () => [
    ghost && !stone ? numberShape(ghost) : note && noteShape(note, Boolean(stone)),
  ]);
  return true;
}

/**
 * Strokes from end to end of each line.
 * @param {{ lit: Stroke[], ringed: Stroke[] }} scene
 * @param {(cell: Cell) => { x: number, y: number }} centre
 */
export function strokeShapes({ lit, ringed }, centre) {
  return Object.entries({ lit, ringed }).flatMap(([kind, strokes]) =>
    strokes.map(({ cells, player, dashed }) => {
      const [from, to] = [centre(cells[0]), centre(cells[cells.length - 1])];
      const ends = { x1: from.x, y1: from.y, x2: to.x, y2: to.y };
      return svg("line", { class: kind, "data-side": player, "data-dashed": dashed, ...ends });
    }),
  );
}
