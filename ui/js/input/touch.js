// Taps, long presses, drags and pinches, as a state machine that uses no DOM and no clock.
// A touch can be a move only while it is the only finger and has stayed where it landed.

/** @import { Point } from "../board/geometry.js" */
/** @import { Cell } from "../types" */
/**
 * @typedef {object} TouchEffects
 * @property {(cell: Cell, intent: "tap" | "hold") => void} act
 * @property {(dx: number, dy: number) => void} pan
 * @property {(factor: number, centre: Point) => void} zoom
 * @property {Stroke} [stroke]
 */
/**
 * Is offered each step of a lone finger's drag, and gives `true` to take it in place of a pan.
 * @typedef {(from: Point, to: Point, isFirst: boolean) => boolean} Stroke
 */

/** How far a finger may roll, in pixels, and still tap. */
export const SLOP = 10;

export class TouchGestures {
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  /** @type {Point | undefined} Where the only finger landed, until it leaves that place. */
  #origin;
  /** @type {Cell | undefined} The cell that lifting would tap. */
  pressed;
  /** Whether the finger that is down has been alone all along, and has not held a cell. */
  #mayStroke = false;
  #effects;

  /** @param {TouchEffects} effects */
  constructor(effects) {
    this.#effects = effects;
  }

  get fingers() {
    return this.#fingers.size;
  }

  /**
   * @param {number} id
   * @param {Point} point
   * @param {Cell | undefined} cell
   */
  down(id, point, cell) {
    const first = this.#fingers.size === 0;
    this.#fingers.set(id, point);
    this.#origin = first ? point : undefined;
    this.pressed = first ? cell : undefined;
    this.#mayStroke = !!this.pressed;
  }

  /**
   * @param {number} id
   * @param {Point} point
   */
  move(id, point) {
    const last = this.#fingers.get(id);
    if (!last || (this.#origin && distance(this.#origin, point) <= SLOP)) return;
    const isFirst = !!this.#origin;
    this.#origin = this.pressed = undefined;
    const other = [...this.#fingers].find(([otherId]) => otherId !== id)?.[1];
    this.#fingers.set(id, point);
    if (this.#mayStroke && this.#effects.stroke?.(last, point, isFirst)) return;
    const share = 1 / this.#fingers.size;
    this.#effects.pan((point.x - last.x) * share, (point.y - last.y) * share);
    if (other && this.#fingers.size === 2) {
      const [before, after] = [last, point].map((end) => Math.max(distance(end, other), SLOP));
      const centre = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
      this.#effects.zoom(after / before, centre);
    }
  }

  /**
   * @param {number} id
   * @param {Point} point A quick flick may bring no move event before it.
   */
  up(id, point) {
    if (!this.#fingers.has(id)) return;
    if (this.#origin) this.move(id, point);
    this.#fingers.delete(id);
    this.#finish("tap");
  }

  /** Called when the long-press delay has passed since the first finger landed. */
  held() {
    this.#finish("hold");
  }

  /** Forgets every finger, when the system takes the touch or the page loses focus. */
  cancel() {
    this.#fingers.clear();
    this.#origin = this.pressed = undefined;
  }

  /** @param {"tap" | "hold"} intent */
  #finish(intent) {
    const cell = this.pressed;
    this.pressed = undefined;
    if (!cell) return;
    this.#mayStroke = false;
    this.#effects.act(cell, intent);
  }
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
