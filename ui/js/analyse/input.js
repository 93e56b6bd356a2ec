// The keys of Analyse, and painting by dragging the mouse.

import { keyOf } from "../input/keys.js";
import { paint, paintLine, suppose } from "./edits.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell } from "../types" */
/** @import { Tools } from "./tools.js" */
/** @import { Worksheet } from "./worksheet.js" */

/**
 * These go before the keys of any board, whose 0 would reset the zoom.
 * @param {HTMLDialogElement} sheet
 * @param {Board} board
 * @param {Worksheet} worksheet
 * @param {() => unknown} copy
 */
export function listenToKeys(sheet, board, worksheet, copy) {
  /** @type {(event: KeyboardEvent) => (() => unknown) | undefined} */
  const actionFor = (event) => {
    const [key, { position }] = [keyOf(event), worksheet];
    if (event.altKey || !position) return undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key === "z" && event.shiftKey)) return () => worksheet.redo();
      return key === "z" ? () => worksheet.undo() : key === "c" ? copy : undefined;
    }
    if (board.isOverview) return undefined;
    if (key === "m") return () => worksheet.change(suppose(position, board.cursor.target(), null));
    const symbol = [".", "delete", "backspace"].includes(key) ? "." : /^[0-8]$/.exec(key)?.[0];
    return symbol
      ? () => worksheet.change(paint(position, board.cursor.target(), symbol))
      : undefined;
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  sheet.addEventListener("keydown", onKey, true);
}

/**
 * One undo takes back a whole stroke.
 * @param {Board} board
 * @param {Worksheet} worksheet
 * @param {Tools} tools
 */
export function listenToStrokes(board, worksheet, tools) {
  /** @type {{ hasPainted: boolean, last?: Cell } | undefined} */
  let stroke;
  /** @param {MouseEvent} event */
  const goOn = (event) => {
    if (event.buttons !== 1) stroke = undefined;
    const [cell, { position }] = [board.cellAt(event), worksheet];
    if (!stroke || !cell || !position) return;
    const painted = paintLine(position, stroke.last ?? cell, cell, tools.brush);
    stroke.last = cell;
    if (worksheet.change(painted, stroke.hasPainted)) stroke.hasPainted = true;
  };
  board.grid.addEventListener("mousedown", (event) => {
    const paints = tools.mode === "paint" && !board.isOverview && !event.ctrlKey;
    stroke = paints ? { hasPainted: false } : undefined;
    goOn(event);
  });
  board.grid.addEventListener("mousemove", goOn);
}
