// Records the path of the mouse, so that the replay of a won game can show it.

/** @import { Board } from "../board/board.js" */

const SAMPLE_MS = 15;
const MOST_POINTS = 400_000;

export class MouseTrack {
  /** @type {[number, number, number][]} Play time, then x and y in sixteenths of a cell. */
  points = [];
  /** Whether the last move was made with the mouse. */
  byMouse = false;

  /**
   * @param {Board} board
   * @param {() => number} elapsedMs
   */
  constructor(board, elapsedMs) {
    /** @param {MouseEvent} event */
    const sample = (event) => {
      const last = this.points.at(-1)?.[0] ?? -SAMPLE_MS;
      const now = Math.round(elapsedMs());
      const due = now - last >= (event.type === "mousemove" ? SAMPLE_MS : 0);
      if (board.picture.status !== "playing" || !due || this.points.length >= MOST_POINTS) return;
      const [x, y] = board.positionInCells(event).map((cells) => Math.round(cells * 16));
      this.points.push([now, x, y]);
    };
    board.scroller.addEventListener("mousemove", sample);
    board.scroller.addEventListener("mouseup", sample);
    board.scroller.addEventListener("mousedown", () => (this.byMouse = true));
    addEventListener("pointerdown", () => (this.byMouse = false));
  }

  /**
   * Removes and returns the track if the game was won with the mouse.
   * @param {{ status: string }} ended
   */
  take({ status }) {
    return this.byMouse && status === "won" ? this.points.splice(0) : [];
  }
}
