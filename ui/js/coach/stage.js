// A full-screen sheet with its own board beside the coach's panel. Replays, lessons, practice and
// analysis use it, and none of them touches the running game.

import { Board } from "../board/board.js";
import { handleBoardKey } from "../input/keys.js";
import { listenToPointers } from "../input/pointer.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";

/** @import { Picture } from "../board/symbols.js" */
/** @import { MoveHandler } from "../input/pointer.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Study } from "../types" */

/** @type {(study: Study) => Picture} */
export const pictureOf = (study) => ({ ...study, status: "playing" });

/**
 * @param {string} title
 * @param {Picture} picture
 * @param {Child[]} panel Shown below the board, or beside it where the window is wide.
 * @param {MoveHandler} [act] Without it the board only pans and zooms.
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
