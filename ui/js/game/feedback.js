// Animates a move, and announces its effect to screen readers.

import { describeContent, isOver, symbolAt } from "../board/symbols.js";
import { announce } from "../kit/announce.js";
import { words } from "../words/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Cell, View } from "../types" */

/**
 * @param {Board} board
 * @param {View} view
 * @param {View} before
 * @param {Cell} cell
 */
export function reportMove(board, view, before, cell) {
  const opened = view.opened - before.opened;
  const content = describeContent(view, cell);
  if (isOver(before) || view.status === "paused") return;
  if (isOver(view)) {
    board.ripple(view.status === "won" ? "won" : "lost", cell);
  } else if (opened > 0) {
    // A chord opens at most eight cells, so more than that means that it uncovered a zero.
    if (opened > 8 || symbolAt(view, cell) === "0") board.ripple("flood", cell);
    announce(words.game.opened(opened, content));
  } else if (symbolAt(view, cell) !== symbolAt(before, cell)) {
    announce(`${content}. ${words.game.left(view.minesLeft)}`);
  } else {
    announce(words.game.unchanged);
  }
}
