// One drill of efficiency: a patch whose mines are shown, to be cleared in the fewest clicks.

import { cellKey, markCells } from "../board/marks.js";
import { ignoreSecondPress } from "../kit/second-press.js";
import { t } from "../words/words.js";
import { PracticeGame } from "./practice-game.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { PracticeBoard } from "../types" */
/** @import { Desk } from "./desk.js" */
/** @import { Report } from "./drill.js" */

/**
 * @param {Desk} desk
 * @param {PracticeBoard} patch
 * @param {Report} report
 */
export async function playPatch(desk, patch, report) {
  const fewest = patch.clicks.length;
  const stopwatch = new Stopwatch(desk.board.signal);
  for (let isFirst = true; ; isFirst = false) {
    const clicks = await attempt(desk, patch);
    const isWon = desk.board.picture.status === "won";
    ignoreSecondPress();
    if (isFirst) await report(isWon && clicks <= fewest, stopwatch.ms);
    if (isWon && clicks <= fewest)
      return desk.ask(
        { text: t("learn.patchPerfect", { count: fewest }) },
        { next: t("learn.nextDrill") },
      );
    if (desk.board.picture.status === "playing") return showSolution(desk, patch);
    const text = isWon ? t("learn.patchLonger", { count: clicks, fewest }) : t("game.lost");
    if (
      (await desk.ask({ text }, { show: t("learn.showMe"), again: t("learn.tryAgain") })) === "show"
    )
      return showSolution(desk, patch);
  }
}

/** @type {(desk: Desk, patch: PracticeBoard) => Promise<number>} It ends early if the player asks to be shown. */
async function attempt(desk, patch) {
  const game = new PracticeGame(patch);
  desk.begin(await game.play());
  const task = t("learn.patchTask", { count: patch.clicks.length });
  let clicks = 0;
  for (desk.keepsMoves = true; desk.board.picture.status === "playing";) {
    const page = {
      text: `${task}\n${t("learn.patchClicks", { count: clicks })}`,
      context: markCells(game.mines, "known"),
    };
    const move = await desk.askForMove(page, { show: t("learn.showMe") });
    if (typeof move === "string") break;
    // A mine is drawn on its cell, so opening one is a slip of the finger or of the mode.
    if (move.kind === "open" && game.mines.map(cellKey).includes(cellKey(move.cell))) continue;
    desk.board.show(await game.play(move));
    clicks++;
  }
  desk.keepsMoves = false;
  return clicks;
}

/** @type {(desk: Desk, patch: PracticeBoard) => Promise<unknown>} */
async function showSolution(desk, patch) {
  const game = new PracticeGame(patch);
  desk.begin(await game.play());
  for (const [index, { cell, kind }] of patch.clicks.entries()) {
    const text = t(`learn.patchClick.${kind}`, { click: index + 1, clicks: patch.clicks.length });
    const page = {
      text,
      marks: markCells([cell], "played"),
      context: markCells(game.mines, "known"),
    };
    // The player may make the click, or let the button make it.
    let move;
    do move = await desk.tell([page], t("coach.more"), true);
    while (move && cellKey(move.cell) !== cellKey(cell));
    desk.board.show(await game.play({ cell, kind: kind === "reveal" ? "open" : kind }));
  }
  return desk.ask(
    { text: t("learn.patchShown", { count: patch.clicks.length }) },
    { next: t("learn.nextDrill") },
  );
}
