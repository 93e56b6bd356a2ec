// A full-screen sheet with its own board beside the coach's panel. Replays, lessons, practice and
// analysis use it, and none of them touches the running game.

import { Board } from "../board/board.js";
import { handleBoardKey } from "../input/keys.js";
import { listenToPointers } from "../input/pointer.js";
import { el } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";

/** @import { Picture } from "../board/symbols.js" */
/** @import { MoveHandler } from "../input/pointer.js" */
/** @import { Stroke } from "../input/touch.js" */
/** @import { Child } from "../kit/dom.js" */
/** @import { Study } from "../types" */

/** @type {(study: Study) => Picture} */
export const pictureOf = (study) => ({ ...study, status: "playing" });

/**
 * @param {string} title
 * @param {Picture} picture
 * @param {Child[]} panel Shown below the board, or beside it where the window is wide.
 * @param {MoveHandler} [act] Without it the board only pans and zooms.
 * @param {Stroke} [stroke]
 */
export function openStage(title, picture, panel, act, stroke) {
  const host = el("div");
  const sheet = openSheet(
    () => title,
    () => [host, el("div", { class: "panel" }, ...panel)],
  );
  sheet.classList.add("stage");
  const board = stageBoard(host, picture, act, stroke);
  sheet.addEventListener("close", () => board.close());
  return { sheet, board };
}

/** @type {(host: HTMLElement, picture: Picture, act?: MoveHandler, stroke?: Stroke) => Board} */
export function stageBoard(host, picture, act, stroke) {
  const board = new Board(host, picture);
  if (act) board.cursor.attach(true);
  const play = act ?? (() => {});
  listenToPointers(board, play, stroke);
  board.grid.addEventListener("keydown", (event) => {
    if (handleBoardKey(board, event, play)) event.preventDefault();
  });
  return board;
}
