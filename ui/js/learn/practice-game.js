// A board of the page's own, on which moves are made under the real rules.

import { invoke } from "../api.js";

/** @import { Cell } from "../types" */
/** @import { Move } from "./desk.js" */

export class PracticeGame {
  /** @type {[Cell, boolean][]} */
  #moves;

  /** @param {{ layout: string[], start?: Cell }} board */
  constructor({ layout, start }) {
    this.layout = layout;
    this.#moves = start ? [[start, false]] : [];
  }

  /** @param {...Move} moves Returns the board after them. */
  play(...moves) {
    for (const { cell, kind } of moves) this.#moves.push([cell, kind === "flag"]);
    return invoke("lesson_view", { layout: this.layout, moves: this.#moves });
  }

  /** @type {Cell[]} */
  get mines() {
    return this.layout.flatMap((text, row) =>
      [...text].flatMap((symbol, col) =>
        symbol === "*" ? [/** @type {Cell} */ ([row, col])] : [],
      ),
    );
  }
}
