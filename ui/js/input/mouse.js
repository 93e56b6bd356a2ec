// The classic mouse rules, as a state machine that uses no DOM: open on release, mark on press,
// chord with both buttons or the middle one.

/** @import { Cell } from "../types" */
/** @typedef {"left" | "middle" | "right"} Button */
/** @typedef {"click" | "flag" | "keep" | "chord"} MouseIntent */

export class MouseGestures {
  #held = { left: false, middle: false, right: false };
  /** A left release would open. A chord clears this, so that its second release does nothing. */
  #armed = false;
  /** Shift was down when the left button was pressed. */
  #shifted = false;
  /** The right button went down on an open cell. If no chord follows, that is a wasted click. */
  #pending = false;
  /** @type {Cell | undefined} */
  #cell;
  #act;
  #isOpen;

  /**
   * @param {(cell: Cell, intent: MouseIntent) => void} act
   * @param {(cell: Cell) => boolean} isOpen
   */
  constructor(act, isOpen) {
    this.#act = act;
    this.#isOpen = isOpen;
  }

  get active() {
    return this.#held.left || this.#held.middle || this.#held.right;
  }

  /** @returns {{ cell: Cell, intent: MouseIntent } | undefined} What a release here would do. */
  get pressed() {
    const { left, middle, right } = this.#held;
    if (!this.#cell) return undefined;
    if (middle || (left && right)) return { cell: this.#cell, intent: "chord" };
    if (!this.#armed) return undefined;
    return { cell: this.#cell, intent: this.#shifted ? "chord" : "click" };
  }

  /**
   * @param {Button} button
   * @param {Cell | undefined} cell Nothing when the pointer is off the board.
   */
  down(button, cell, shifted = false) {
    this.#cell = cell;
    this.#held[button] = true;
    if (button === "left") {
      this.#armed = true;
      this.#shifted = shifted;
    } else if (button === "right" && !this.#held.left) {
      this.#pending = !cell || this.#isOpen(cell);
      if (cell && !this.#pending) this.#act(cell, "flag");
    }
  }

  /** @param {Cell | undefined} cell */
  move(cell) {
    this.#cell = cell;
  }

  /**
   * @param {Button} button
   * @param {Cell | undefined} cell
   */
  up(button, cell) {
    if (!this.#held[button]) return;
    this.#cell = cell;
    this.#held[button] = false;
    const intent = this.#intentOfRelease(button);
    if (button !== "middle") this.#armed = this.#pending = false;
    if (cell && intent) this.#act(cell, intent);
  }

  /** Forgets every button, when their releases can no longer be seen. */
  cancel() {
    this.#held = { left: false, middle: false, right: false };
    this.#armed = this.#pending = false;
  }

  /**
   * @param {Button} button
   * @returns {MouseIntent | undefined}
   */
  #intentOfRelease(button) {
    if (button === "middle" || this.#held.left || this.#held.right) return "chord";
    if (button === "left") return this.#armed ? (this.#shifted ? "chord" : "click") : undefined;
    return this.#pending ? "keep" : undefined;
  }
}
