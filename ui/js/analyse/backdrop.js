// The screenshot that a position came from. It lies under the cells while the player paints them.

import { frameOf } from "./edits.js";

/** @import { Board } from "../board/board.js" */
/** @import { Position } from "../types" */

export class Backdrop {
  #canvas;
  #frame;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Position} position The canvas shows its cells, without those beyond its edges.
   */
  constructor(canvas, position) {
    this.#canvas = canvas;
    this.#frame = frameOf(position);
    canvas.classList.add("backdrop");
  }

  /** @type {(board: Board, position: Position, isWanted: boolean) => void} It goes if the size has changed. */
  draw = ({ grid }, position, isWanted) => {
    const { width, height, cropped } = frameOf(position);
    const isShown = isWanted && width === this.#frame.width && height === this.#frame.height;
    grid.classList.toggle("over-picture", isShown);
    if (!isShown) return this.#canvas.remove();
    const cells = (/** @type {number} */ count) => `calc(${count} * var(--cell))`;
    const [left, top] = [+cropped.includes("left"), +cropped.includes("top")];
    Object.assign(this.#canvas.style, {
      left: cells(left),
      top: cells(top),
      width: cells(width),
      height: cells(height),
    });
    if (!this.#canvas.isConnected) grid.prepend(this.#canvas);
  };
}
