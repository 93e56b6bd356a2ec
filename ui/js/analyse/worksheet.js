// The position in hand, with its undo and redo. The core keeps it over a relaunch.

import { invoke } from "../api.js";
import { latestOnly } from "../queue.js";

/** @import { Position } from "../types" */

const MOST_STEPS = 500;

export class Worksheet {
  /** @type {Position | undefined} */
  position;
  /** @type {Position[]} */
  #past = [];
  /** @type {Position[]} */
  #future = [];
  /** @type {WeakSet<Position>} Those from before the last one was opened. */
  #earlier = new WeakSet();
  /** Whether the last attempt to store the position failed. */
  isUnsaved = false;
  onChange = () => {};
  onSaveChange = () => {};
  onFirstPosition = () => {};

  /** @param {Position | undefined} position */
  constructor(position) {
    this.position = position;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Position} position
   * @param {boolean} [joinsLast] Whether one undo takes it back together with the change before.
   * @returns {boolean} Whether it differs.
   */
  change(position, joinsLast = false) {
    if (position === this.position) return false;
    if (this.position && !joinsLast) this.#past = [...this.#past, this.position].slice(-MOST_STEPS);
    this.#future = [];
    this.#show(position);
    return true;
  }

  /** Whether undo has gone back past the opening of a position, to another board. */
  get isEarlier() {
    return !!this.position && this.#earlier.has(this.position);
  }

  /** @param {Position} position Another board. Undo still brings back the work that it replaces. */
  open(position) {
    if (this.change(position)) this.#earlier = new WeakSet(this.#past);
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /** @type {(from: Position[], to: Position[]) => void} */
  #step = (from, to) => {
    const position = from.pop();
    if (!position || !this.position) return;
    to.push(this.position);
    this.#show(position);
  };

  /** @param {Position} position */
  #show(position) {
    const isFirst = !this.position;
    this.position = position;
    this.#keep(position);
    if (isFirst) this.onFirstPosition();
    this.onChange();
  }

  #keep = latestOnly(async (/** @type {Position} */ position) => {
    const failed = await invoke("keep_position", { position }).then(
      () => false,
      () => true,
    );
    if (failed === this.isUnsaved) return;
    this.isUnsaved = failed;
    this.onSaveChange();
  });
}

/** @type {Promise<Worksheet> | undefined} */
let loaded;

/** The one worksheet. It outlasts its screen, so that undo brings back a position that was replaced. */
export const loadWorksheet = () =>
  (loaded ??= invoke("kept_position").then((kept) => new Worksheet(kept ?? undefined)));
