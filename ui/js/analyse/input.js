// The keys of Analyse, and painting by dragging.

import { keyOf } from "../input/keys.js";
import { isField } from "../kit/dom.js";
import { paint, paintLine, suppose } from "./edits.js";
import { symbolOfKey } from "./palette.js";

/** @import { Board } from "../board/board.js" */
/** @import { Point } from "../board/geometry.js" */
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
    if (event.altKey || isField(event.target) || !position) return undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "y" || (key === "z" && event.shiftKey)) return () => worksheet.redo();
      return key === "z" ? () => worksheet.undo() : key === "c" ? copy : undefined;
    }
    if (board.isOverview) return undefined;
    if (key === "m") return () => worksheet.change(suppose(position, board.cursor.target(), null));
    const symbol = symbolOfKey(key);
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

/** Paints by dragging the mouse or one finger. One undo takes back a whole stroke. */
export class Painter {
  /** @type {{ hasPainted: boolean, last?: Cell } | undefined} */
  #stroke;
  /** @type {Board | undefined} */
  #board;
  #worksheet;
  #tools;

  /**
   * @param {Worksheet} worksheet
   * @param {Tools} tools
   */
  constructor(worksheet, tools) {
    this.#worksheet = worksheet;
    this.#tools = tools;
  }

  /** @param {Board} board */
  listenTo(board) {
    this.#board = board;
    board.grid.addEventListener("mousedown", (event) => {
      this.#stroke = undefined;
      if (event.buttons === 1 && !event.ctrlKey) this.#begin(event);
    });
    board.grid.addEventListener("mousemove", (event) => {
      if (event.buttons === 1) this.#goOn(event);
      else this.#stroke = undefined;
    });
  }

  /** @type {import("../input/touch.js").Stroke} */
  stroke = (from, to, isFirst) => {
    if (isFirst) this.#begin(from);
    this.#goOn(to);
    return !!this.#stroke;
  };

  /** @param {Point} point */
  #begin(point) {
    const paints = this.#tools.mode === "paint" && !this.#board?.isOverview;
    this.#stroke = paints ? { hasPainted: false } : undefined;
    this.#goOn(point);
  }

  /** @param {Point} point */
  #goOn({ x, y }) {
    const [stroke, { position }] = [this.#stroke, this.#worksheet];
    const cell = this.#board?.cellAt({ clientX: x, clientY: y });
    if (!stroke || !cell || !position) return;
    const painted = paintLine(position, stroke.last ?? cell, cell, this.#tools.brush);
    stroke.last = cell;
    if (this.#worksheet.change(painted, stroke.hasPainted)) stroke.hasPainted = true;
  }
}
