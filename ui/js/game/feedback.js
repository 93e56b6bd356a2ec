// What the player sees and hears of a move, beyond the board itself.

import { describeContent, isOver, symbolAt } from "../board/symbols.js";
import { announce } from "../live.js";
import { words } from "../words/game.js";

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
    // Only a zero opens more cells than a chord can.
    if (opened > 8 || symbolAt(view, cell) === "0") board.ripple("flood", cell);
    announce(words().opened(opened, content));
  } else if (symbolAt(view, cell) !== symbolAt(before, cell)) {
    announce(`${content}. ${words().left(view.minesLeft)}`);
  } else {
    announce(words().unchanged);
  }
}
