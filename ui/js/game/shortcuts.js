// Handles the game screen's keys wherever the focus is, as long as no dialog is open.

import { handleBoardKey, keyOf } from "../input/keys.js";

/** @import { Board } from "../board/board.js" */
/** @import { MoveHandler } from "../input/pointer.js" */

/**
 * @param {Board} board
 * @param {MoveHandler} play
 * @param {Record<string, (() => unknown) | undefined>} shortcuts Tried before the board's keys.
 */
export function listenToKeys(board, play, shortcuts) {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const unmodified = !(event.ctrlKey || event.metaKey || event.altKey);
    const shortcut = unmodified && shortcuts[keyOf(event)];
    if (shortcut && !event.repeat) shortcut();
    if (shortcut || handleBoardKey(board, event, play)) event.preventDefault();
  });
}
