// The cell that keys act on. It holds the grid's one tab stop, and shows only while keys move it.

import { clamp } from "./geometry.js";

/** @import { Cell } from "../types" */
/** @import { Cells } from "./cells.js" */
/** @import { Orientation } from "./geometry.js" */
/** @import { Picture } from "./symbols.js" */
/**
 * The parts of a board that its cursor uses.
 * @typedef {object} Board
 * @property {HTMLElement} grid
 * @property {Cells} cells
 * @property {Orientation} orientation
 * @property {Picture} picture
 * @property {(point: { clientX: number, clientY: number }) => Cell | undefined} cellAt
 * @property {(target: EventTarget | null) => Cell | undefined} cellOfElement
 * @property {(cells: Cell[]) => void} bringIntoView
 */

export class Cursor {
  /** @type {Cell} */
  cell = [0, 0];
  /** @type {{ clientX: number, clientY: number } | undefined} The mouse, if it moved last. */
  #mouse;
  /** @type {HTMLElement | undefined} */
  #element;
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    // The cursor follows the focus when Tab or a screen reader moves it.
    board.grid.addEventListener("focusin", ({ target }) => {
      const cell = board.cellOfElement(target);
      if (cell && target !== this.#element) this.moveTo(cell, "keys");
    });
    board.grid.addEventListener(
      "keyup",
      ({ key }) => key === "Tab" && this.moveTo(this.cell, "keys"),
    );
  }

  /** The cell under the mouse if that moved after the cursor did, and otherwise the cursor's. */
  target() {
    const hovered = this.#mouse && this.#board.cellAt(this.#mouse);
    this.moveTo(hovered ?? this.cell, hovered ? "pointer" : "keys");
    return this.cell;
  }

  /** @param {{ clientX: number, clientY: number } | undefined} mouse */
  hover(mouse) {
    // A browser repeats the mouse's place after scrolling, although it has not moved.
    if (mouse instanceof MouseEvent && mouse.isTrusted && this.#isStill(mouse)) return;
    this.#mouse = mouse;
    if (mouse) this.#board.grid.classList.toggle("keyed", false);
  }

  /**
   * @param {Cell} cell
   * @param {"keys" | "pointer"} by
   */
  moveTo(cell, by) {
    this.cell = cell;
    this.#board.grid.classList.toggle("keyed", by === "keys");
    if (by === "keys") {
      this.#mouse = undefined;
      this.#board.bringIntoView([cell]);
    }
    this.attach(true);
  }

  /**
   * Gives the tab stop to the cursor's element, or to the nearest one if that is out of view.
   * @param {boolean} focus
   */
  attach(focus) {
    const { cells, orientation, picture } = this.#board;
    this.cell = [
      Math.min(this.cell[0], picture.height - 1),
      Math.min(this.cell[1], picture.width - 1),
    ];
    const [row, col] = orientation.spotOf(this.cell);
    const { top, left, rows, cols } = cells.patch;
    this.cell = orientation.cellOf([
      clamp(row, top, top + rows - 1),
      clamp(col, left, left + cols - 1),
    ]);
    const [old, element] = [this.#element, cells.elementAt(orientation.spotOf(this.cell))];
    this.#element = element;
    if (element !== old) element?.setAttribute("tabindex", "0");
    if (focus) element?.focus({ preventScroll: true });
    if (element !== old) old?.removeAttribute("tabindex");
  }

  #lastPlace = "";

  /** @param {MouseEvent} mouse */
  #isStill({ screenX, screenY }) {
    const before = this.#lastPlace;
    this.#lastPlace = `${screenX},${screenY}`;
    return before === this.#lastPlace;
  }
}
