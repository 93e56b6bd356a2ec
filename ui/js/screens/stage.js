// A screen of its own with a board on it, as replays, lessons and practice use. The running game
// is not touched.

import { Board } from "../board/board.js";
import { el } from "../dom.js";
import { handleBoardKey } from "../input/keys.js";
import { listenToPointers } from "../input/pointer.js";
import { openSheet } from "./sheet.js";

/** @import { Picture } from "../board/symbols.js" */
/** @import { Child } from "../dom.js" */
/** @import { Act } from "../input/pointer.js" */

/**
 * @param {string} title
 * @param {Picture} picture
 * @param {Child[]} panel Shown below the board, or beside it where the window is wide.
 * @param {Act} [act] Without it the board only pans and zooms.
 */
export function openStage(title, picture, panel, act) {
  const host = el("div");
  const sheet = openSheet(
    () => title,
    () => [host, el("div", { class: "panel" }, ...panel)],
  );
  sheet.classList.add("stage");
  const board = new Board(host, picture);
  if (act) board.cursor.attach(true);
  const play = act ?? (() => {});
  listenToPointers(board, play);
  board.grid.addEventListener("keydown", (event) => {
    if (handleBoardKey(board, event, play)) event.preventDefault();
  });
  sheet.addEventListener("close", () => board.close());
  return { sheet, board };
}
