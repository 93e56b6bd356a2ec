// A replay's mouse over a board: where it is, and the way that it came.

import { el, icon, svg } from "../kit/dom.js";

/** @import { Orientation } from "./geometry.js" */
/** @typedef {number[]} Place Its x and y in cells, on the unturned board. */

export class PointerTrail {
  #arrow = icon("pointer");
  #line = svg("polyline");
  #picture = svg("svg", { class: "trail" }, this.#line);
  element = el("div", { class: "pointer", "aria-hidden": true }, this.#picture, this.#arrow);
  /** @type {Place} */
  place = [0, 0];
  /** @type {Place[]} */
  trail = [];

  /**
   * It is drawn in shares of the board, so it needs no drawing again when that is zoomed.
   * @param {Orientation} orientation
   */
  draw({ rows, cols, spotOf }) {
    const onScreen = (/** @type {Place} */ [x, y]) =>
      spotOf([y - 0.5, x - 0.5])
        .map((at) => at + 0.5)
        .reverse();
    const [x, y] = onScreen(this.place);
    Object.assign(this.#arrow.style, { left: `${(100 * x) / cols}%`, top: `${(100 * y) / rows}%` });
    this.#picture.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
    this.#line.setAttribute("points", this.trail.map(onScreen).join(" "));
  }
}
