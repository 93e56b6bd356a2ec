// How large a board's cells are drawn, and which part of the board is in view.

import { device } from "../kit/device.js";
import { el } from "../kit/dom.js";
import { Orientation, arrange, clamp, smallestDetailed } from "./geometry.js";

/** @import { Extent, Point, Spot } from "./geometry.js" */

const LARGEST_CELL = 96;
/** Below this, rounding to whole pixels would make zooming jump. */
const FINE_CELL = 8;
/** A board that sits low leaves up to this much below it, for a hint or a result that need not move it. */
const HEADROOM = 64;
/** The board shrinks to fit what a result leaves it, unless its cells would be smaller than this. */
const SMALLEST_SHRUNK = 16;

export class Viewport {
  orientation = new Orientation({ width: 1, height: 1 }, false);
  /** @type {Extent} */
  room = { width: 0, height: 0 };
  /** In pixels, as drawn. */
  cellSize = 0;
  /** The size before rounding, so that many small zoom steps add up. */
  zoom = 0;
  /** The size at which the board starts when nothing else is asked for. */
  fitted = 0;
  /** Whether the board goes near the bottom of an upright phone's room, where the thumb is. */
  sitsLow = false;
  /** How many pixels below the room the board has given up. It is arranged as if it had them still. */
  givenUp = 0;
  /** The parts of a pixel that panning has not yet scrolled. */
  #carry = { x: 0, y: 0 };
  /** How many pixels at the bottom of the room something else covers. */
  #covered = 0;
  /** Its height lets the board scroll clear of whatever covers it. */
  #spacer = el("div", { class: "spacer" });
  #spacerHeight = 0;
  /** From the top of the scrolled area to the end of the board, in pixels. */
  #boardEnd = 0;
  #scroller;
  #grid;

  /**
   * @param {HTMLElement} scroller
   * @param {HTMLElement} grid
   */
  constructor(scroller, grid) {
    this.#scroller = scroller;
    this.#grid = grid;
    scroller.append(this.#spacer);
  }

  /** Whether too many cells are in view for each to have an element. */
  get isOverview() {
    return this.cellSize < smallestDetailed(this.orientation, this.room);
  }

  /** The part in view, in pixels from the board's corner. */
  get visible() {
    return { x: this.#scroller.scrollLeft, y: this.#scroller.scrollTop, ...this.room };
  }

  /** @returns {Spot | undefined} The middle of the view, unless the whole board fits the room. */
  get centre() {
    const { x, y, width, height } = this.visible;
    const { rows, cols } = this.orientation;
    if (rows * this.cellSize <= height && cols * this.cellSize <= width) return undefined;
    /** @type {(start: number, length: number, cells: number) => number} */
    const middle = (start, length, cells) =>
      (start + Math.min(length, cells * this.cellSize) / 2) / this.cellSize - 0.5;
    return [middle(y, height, rows), middle(x, width, cols)];
  }

  /** @param {Spot} spot It is brought as near to the middle of the view as the board's edges allow. */
  scrollToCentre(spot) {
    const [y, x] = spot.map((at) => (at + 0.5) * this.cellSize);
    this.#scroller.scrollTo(
      Math.round(x - this.room.width / 2),
      Math.round(y - this.room.height / 2),
    );
  }

  /** @param {number} pixels How much of the bottom of the room is covered from now on. */
  cover(pixels) {
    this.#covered = pixels;
    this.trimSpacer();
  }

  /**
   * When a cover goes, the board stays where it was, even past its end. Jumping back would put
   * another cell under the player's finger. The extra room goes as the player scrolls out of it.
   */
  trimSpacer() {
    const { scrollTop, clientHeight } = this.#scroller;
    const inUse = Math.min(
      this.#spacerHeight,
      scrollTop > 0 ? Math.ceil(scrollTop + clientHeight) : 0,
    );
    this.#setSpacer(Math.max(inUse, this.#boardEnd + this.#covered));
  }

  dropSpacer() {
    this.#setSpacer(this.#boardEnd + this.#covered);
  }

  /** The part of the room that nothing covers, in pixels. */
  get clearRoom() {
    return { width: this.room.width, height: this.room.height - this.#covered };
  }

  /** The edges at which the board is cut off. Only handhelds need them, having no scroll bars. */
  get hiddenEdges() {
    if (!device.isHandheld) return [];
    const { x, y, width, height } = this.visible;
    const { rows, cols } = this.orientation;
    const [right, bottom] = [cols * this.cellSize - x - width, this.#boardEnd - y - height];
    const roomAbove = this.#boardEnd - rows * this.cellSize;
    const beyond = Object.entries({ top: y - roomAbove, bottom, left: x, right });
    return beyond.filter(([, pixels]) => pixels > this.cellSize / 4).map(([edge]) => edge);
  }

  /**
   * @param {Extent} board
   * @param {Extent} room
   * @param {number | undefined} wanted A cell size that the player chose.
   */
  layOut(board, room, wanted) {
    this.room = room;
    ({ orientation: this.orientation, cellSize: this.fitted } = arrange(
      board,
      { ...room, height: room.height + this.givenUp },
      device.isHandheld,
    ));
    this.#scroller.classList.toggle("bare", device.isHandheld);
    const shrinks = this.givenUp > 0 && this.#wholeBoardSize >= SMALLEST_SHRUNK;
    this.#resize(Math.min(wanted ?? this.fitted, shrinks ? this.#wholeBoardSize : Infinity));
  }

  /**
   * Zooms around `anchor`, a point of the window, or around the middle if there is none.
   * @param {number} cellSize
   * @param {Point} [anchor]
   */
  zoomTo(cellSize, anchor) {
    const frame = this.#scroller.getBoundingClientRect();
    const { x, y } = anchor ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = this.#grid.getBoundingClientRect();
    const old = this.cellSize;
    this.#resize(cellSize);
    const after = this.#grid.getBoundingClientRect();
    const growth = this.cellSize / old;
    this.pan(x - (x - before.x) * growth - after.x, y - (y - before.y) * growth - after.y);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   * @returns {boolean} Whether anything moved.
   */
  pan(dx, dy) {
    const before = this.visible;
    const [x, y] = [dx + this.#carry.x, dy + this.#carry.y];
    this.#carry = { x: x % 1, y: y % 1 };
    this.#scroller.scrollTo(before.x - Math.trunc(x), before.y - Math.trunc(y));
    return this.visible.x !== before.x || this.visible.y !== before.y;
  }

  /**
   * Scrolls just far enough to show the spots, with a margin of one cell if there is room.
   * @param {Spot[]} spots
   */
  bringIntoView(spots) {
    const grid = this.#grid.getBoundingClientRect();
    const frame = this.#scroller.getBoundingClientRect();
    /** @type {(axis: 0 | 1, offset: number, length: number) => number} */
    const shift = (axis, offset, length) => {
      const places = spots.map((spot) => offset + spot[axis] * this.cellSize);
      const first = places.reduce((a, b) => Math.min(a, b));
      const last = places.reduce((a, b) => Math.max(a, b)) + this.cellSize;
      const spare = Math.min((length - (last - first)) / 2, this.cellSize);
      return clamp(0, spare - first, length - spare - last);
    };
    const { clientWidth, clientHeight } = this.#scroller;
    const height = clientHeight - this.#covered;
    // No row stays under a cover while there is empty room above the board.
    const lift = this.#lift;
    const down = shift(0, grid.y - frame.y, height);
    this.pan(shift(1, grid.x - frame.x, clientWidth), lift > 0 ? Math.min(down, -lift) : down);
  }

  /** Scrolls the board out from under a cover, as far as there is empty room above it. */
  liftClear() {
    this.pan(0, -Math.max(this.#lift, 0));
  }

  get #lift() {
    const top = this.#grid.getBoundingClientRect().y - this.#scroller.getBoundingClientRect().y;
    const bottom = top + this.#grid.offsetHeight;
    return Math.min(top, bottom - this.#scroller.clientHeight + this.#covered);
  }

  /**
   * @param {{ clientX: number, clientY: number }} point
   * @returns {Spot | undefined} Nothing off the board, or where it is scrolled out of view.
   */
  spotAt({ clientX, clientY }) {
    const frame = this.#scroller.getBoundingClientRect();
    const grid = this.#grid.getBoundingClientRect();
    const inside = (/** @type {DOMRect} */ { left, right, top, bottom }) =>
      clientX >= left && clientX < right && clientY >= top && clientY < bottom;
    if (!inside(frame) || !inside(grid)) return undefined;
    const { rows, cols } = this.orientation;
    return [
      Math.min(Math.floor((clientY - grid.y) / this.cellSize), rows - 1),
      Math.min(Math.floor((clientX - grid.x) / this.cellSize), cols - 1),
    ];
  }

  /** The cell size at which the whole board just fits the room. */
  get #wholeBoardSize() {
    const { rows, cols } = this.orientation;
    return Math.min(this.room.width / cols, this.room.height / rows);
  }

  /** @param {number} wanted */
  #resize(wanted) {
    const { rows, cols } = this.orientation;
    this.zoom = clamp(wanted, clamp(this.#wholeBoardSize, 0.5, 16), LARGEST_CELL);
    this.cellSize = this.zoom < FINE_CELL ? this.zoom : Math.floor(this.zoom);
    const [width, height] = [cols * this.cellSize, rows * this.cellSize];
    const { style } = this.#grid;
    style.setProperty("--cell", `${this.cellSize}px`);
    style.width = `${width}px`;
    style.height = `${height}px`;
    // The grid is centred here and not in CSS, so that nothing shifts when a scroll bar appears.
    const spare = Math.floor(this.room.height - height);
    const isLow = this.sitsLow && device.isHandheld && innerHeight > innerWidth;
    const usualSpare = spare + this.givenUp;
    const below = isLow ? Math.min(usualSpare >> 2, HEADROOM) : (usualSpare + 1) >> 1;
    const top = clamp(usualSpare - below, 0, spare);
    style.marginLeft = `${Math.max(0, (this.room.width - width) >> 1)}px`;
    style.marginTop = `${top}px`;
    if (top + height === this.#boardEnd) return;
    this.#boardEnd = top + height;
    this.dropSpacer();
  }

  /** @param {number} height */
  #setSpacer(height) {
    if (height !== this.#spacerHeight) this.#spacer.style.height = `${height}px`;
    this.#spacerHeight = height;
  }
}
