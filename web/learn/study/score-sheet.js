// The moves of the line on the board, and the other lines that were tried. A click goes there.

import { stoneIcon } from "../../board/shapes.js";
import { fill, h, set } from "../../core/dom.js";
import { movesShared } from "./study.js";

/** @import { Move } from "../../core/types.js" */
/** @import { Position, Severity } from "../types.js" */
/** @import { Desk, Part } from "./screen.js" */

/** @type {Record<Severity, string>} */
export const GLYPHS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/**
 * @param {Desk} desk
 * @param {() => { severity: Severity | null, settled: boolean }[]} verdicts On the moves of the main line.
 * @returns {Part}
 */
export function scoreSheet({ study, signal }, verdicts = () => []) {
  const moves = h("ol");
  const sheet = h("section", { class: "sheet", "aria-label": "Moves" }, moves);
  const others = h("section", { class: "other-lines", "aria-label": "Lines" });
  let revealed = "";

  const currentMove = () => moves.querySelectorAll("button")[Math.max(study.at - 1, 0)];
  function reveal() {
    const { offsetTop = 0, offsetHeight = 0 } = currentMove() ?? {};
    sheet.scrollTo(0, offsetTop - (sheet.clientHeight - offsetHeight) / 2);
  }
  // The list can only be scrolled once it is in view, which on a phone is after a tap on More.
  const resizes = new ResizeObserver(reveal);
  resizes.observe(sheet);
  signal.addEventListener("abort", () => resizes.disconnect());

  /** @type {(move: Move, index: number) => HTMLElement} */
  function item({ cell, player, scored }, index) {
    const isTried = index >= study.shared;
    const verdict = isTried ? undefined : verdicts()[index];
    const points = study.line.settings.game === "points" ? scored.length : 0;
    const remark = verdict?.severity ?? (verdict?.settled === false && "not settled");
    const name = [`${index + 1} ${player} ${cell}${points ? ` +${points}` : ""}`, remark].filter(Boolean).join(", ");
    const attributes = { type: "button", "aria-label": name, title: remark, "data-tried": isTried };
    const control = h(
      "button",
      { ...attributes, onclick: () => study.go(index + 1) },
      h("small", {}, `${index + 1}`),
      stoneIcon(player),
      h("code", {}, cell),
      points > 0 && h("span", {}, `+${points}`),
      remark && h("b", { "data-severity": verdict?.severity }, verdict?.severity ? GLYPHS[verdict.severity] : "…"),
    );
    return h("li", {}, control);
  }

  /** @type {(line: Position, index: number) => HTMLElement} */
  function link(line, index) {
    const from = movesShared(line, study.lines[0]);
    const cells = line.moves.slice(from).map(({ cell }) => cell);
    const go = () => study.go(index === 0 ? study.shared : line.moves.length, line);
    return h("button", { type: "button", onclick: go }, index === 0 ? "Main line" : `${from + 1}. ${cells.join(" ")}`);
  }

  /** @type {(controls: Iterable<Element>, current: number) => void} */
  function markCurrent(controls, current) {
    for (const [index, control] of [...controls].entries()) {
      // The arrows step through the moves, so one stop for Tab is enough.
      const isSkipped = sheet.contains(control) && index !== Math.max(current, 0);
      set(control, { "aria-current": index === current && "true", tabindex: isSkipped && -1 });
    }
  }

  return {
    panel: [sheet, others],
    update() {
      const { line, lines, at, shared } = study;
      const hadFocus = sheet.contains(document.activeElement);
      fill(moves, [line.moves, shared, verdicts().length], () => line.moves.map(item));
      fill(
        others,
        lines.map((each) => each.moves),
        () => (lines.length > 1 ? lines.map(link) : []),
      );
      markCurrent(moves.querySelectorAll("button"), at - 1);
      markCurrent(others.children, lines.indexOf(line));
      const place = `${lines.indexOf(line)} ${at} ${verdicts().length}`;
      if (place === revealed) return;
      revealed = place;
      if (hadFocus) currentMove()?.focus();
      reveal();
    },
  };
}
