// A board on the screen. It is given pictures and knows nothing of whose game they show.

import { el } from "../dom.js";
import { words } from "../words/board.js";
import { Cells } from "./cells.js";
import { Orientation, arrange, patchInView } from "./geometry.js";
import { ripple } from "./ripple.js";

/** @import { Cell } from "../types" */
/** @import { Picture } from "./symbols.js" */

const handheld = matchMedia("(pointer: coarse), (max-width: 440px), (max-height: 440px)");

export class Board {
  #cells = new Cells();
  grid = el("div", { class: "grid", role: "grid" }, this.#cells.element);
  scroller = el("div", { class: "scroller" }, this.grid);
  #host;
  #cellSize = 0;

  /**
   * @param {HTMLElement} host Its size is the room that the board has.
   * @param {Picture} picture
   */
  constructor(host, picture) {
    this.#host = host;
    this.picture = picture;
    this.orientation = new Orientation(picture, false);
    host.classList.add("board");
    host.append(this.scroller);
    this.scroller.addEventListener("scroll", () => this.#follow(), { passive: true });
    new ResizeObserver(() => this.refresh()).observe(host);
    this.refresh();
  }

  /** @param {Picture} picture */
  show(picture) {
    const before = this.picture;
    this.picture = picture;
    if (picture.width === before.width && picture.height === before.height) {
      this.#cells.paint(picture, this.orientation, before);
    } else {
      this.refresh();
      this.scroller.scrollTo(0, 0);
    }
  }

  /** Lays the board out anew, after its room, size or language changed. */
  refresh() {
    const room = { width: this.#host.clientWidth, height: this.#host.clientHeight };
    const { orientation, cellSize } = arrange(this.picture, room, handheld.matches);
    this.orientation = orientation;
    this.#cellSize = cellSize;
    const { style } = this.grid;
    const [width, height] = [orientation.cols * cellSize, orientation.rows * cellSize];
    style.setProperty("--cell", `${cellSize}px`);
    style.width = `${width}px`;
    style.height = `${height}px`;
    style.marginLeft = `${Math.max(0, (room.width - width) >> 1)}px`;
    style.marginTop = `${Math.max(0, (room.height - height) >> 1)}px`;
    this.scroller.classList.toggle("bare", handheld.matches);
    this.grid.setAttribute("aria-label", words().board);
    this.grid.setAttribute("aria-rowcount", `${orientation.rows}`);
    this.grid.setAttribute("aria-colcount", `${orientation.cols}`);
    this.#place();
    this.#cells.paint(this.picture, orientation);
  }

  /**
   * The cell under a point of the window, if one is in view there.
   * @param {{ clientX: number, clientY: number }} point
   * @returns {Cell | undefined}
   */
  cellAt({ clientX, clientY }) {
    const { left, top } = this.grid.getBoundingClientRect();
    const row = Math.floor((clientY - top) / this.#cellSize);
    const col = Math.floor((clientX - left) / this.#cellSize);
    const { rows, cols, cellOf } = this.orientation;
    return row >= 0 && row < rows && col >= 0 && col < cols ? cellOf([row, col]) : undefined;
  }

  /**
   * @param {"flood" | "won" | "lost"} kind
   * @param {Cell} cell
   */
  celebrate(kind, cell) {
    const [y, x] = this.orientation.spotOf(cell).map((index) => (index + 0.5) * this.#cellSize);
    ripple(this.grid, kind, { x, y, radius: this.#cellSize * (kind === "flood" ? 3 : 6) });
  }

  #follow() {
    if (this.#place()) this.#cells.paint(this.picture, this.orientation);
  }

  #place() {
    const { scrollLeft: x, scrollTop: y } = this.scroller;
    const seen = { x, y, width: this.#host.clientWidth, height: this.#host.clientHeight };
    return this.#cells.place(patchInView(this.orientation, this.#cellSize, seen), this.#cellSize);
  }
}
