// A whole board to clear by logic. A move that is not certain is explained, and never made.

import { invoke } from "../api.js";
import { isOpen, minesUnflagged, symbolAt } from "../board/symbols.js";
import { answerPages } from "../coach/pages.js";
import { join } from "../words/format.js";
import { t } from "../words/words.js";
import { firstStepOf, objectionTo, openedBy, positionOf } from "./claims.js";

/** @import { Cell, Rung, View } from "../types" */
/** @import { Desk, Move } from "./desk.js" */
/** @import { PracticeGame } from "./practice-game.js" */

/**
 * @param {Desk} desk It shows the game's first position.
 * @param {PracticeGame} game
 * @param {string} task
 * @param {Rung} stage At the first, the player need only flag.
 * @returns {Promise<number>} How many wrong moves and hints it took.
 */
export async function clearBoard(desk, game, task, stage) {
  const [{ board }, opensItself] = [desk, stage === "full"];
  if (opensItself) desk.setMode("flag");
  let [slips, shownText, remark] = [0, "", ""];
  /** @type {Move | string | undefined} */
  let answer;
  desk.keepsMoves = true;
  while (board.picture.status === "playing") {
    const { picture } = board;
    if (!answer) {
      const total = stage === "count" && t("learn.minesLeft", { count: minesUnflagged(picture) });
      const text = join([remark, task, total]);
      // The same page is not shown again, or a screen reader would repeat it after every move.
      answer = await desk.askForMove(text === shownText ? undefined : { text }, {
        hint: t("game.hint"),
      });
      [shownText, remark] = [text, ""];
    }
    // A tap here is nearly always meant as a flag, so it is no slip.
    if (opensItself && typeof answer !== "string" && answer.kind === "open") {
      [answer, remark] = [undefined, t("learn.notToOpen")];
      continue;
    }
    const pages = await (typeof answer === "string"
      ? hint(picture, opensItself)
      : objection(picture, answer, opensItself));
    if (pages) {
      [slips, shownText] = [slips + 1, ""];
      answer = await desk.tell(
        pages,
        typeof answer === "string" ? t("viewer.done") : t("learn.tryAgain"),
        true,
      );
    } else if (typeof answer !== "string") {
      const view = await game.play(answer);
      board.mark([]);
      board.show(opensItself ? await chordEverywhere(game, view) : view);
      answer = undefined;
    }
  }
  desk.keepsMoves = false;
  return slips;
}

/** @type {(picture: import("../board/symbols.js").Picture, wantsMine: boolean) => ReturnType<typeof objectionTo>} */
async function hint(picture, wantsMine) {
  const advice = await invoke("advise", { position: positionOf(picture) });
  return answerPages(picture, wantsMine ? firstStepOf(advice) : advice);
}

/** @type {(picture: import("../board/symbols.js").Picture, move: Move, judgesFlags: boolean) => ReturnType<typeof objectionTo>} */
async function objection(picture, move, judgesFlags) {
  const isClaim = judgesFlags && move.kind === "flag" && symbolAt(picture, move.cell) === ".";
  return objectionTo(picture, isClaim ? [move.cell] : await openedBy(picture, move), isClaim);
}

/** @type {(game: PracticeGame, view: View) => Promise<View>} */
async function chordEverywhere(game, view) {
  /** @type {Move[]} */
  const chords = view.rows.flatMap((text, row) =>
    [...text].map((_, col) => ({
      cell: /** @type {Cell} */ ([row, col]),
      kind: /** @type {const} */ ("chord"),
    })),
  );
  const after = await game.play(...chords.filter(({ cell }) => isOpen(symbolAt(view, cell))));
  return after.opened === view.opened ? after : chordEverywhere(game, after);
}
