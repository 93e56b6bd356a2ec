// What a learner's move claims of the board, and the pages that say why a wrong claim is wrong.

import { invoke } from "../api.js";
import { markCells } from "../board/marks.js";
import { symbolAt } from "../board/symbols.js";
import { proofPages } from "../coach/pages.js";
import { join, percent } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { Picture } from "../board/symbols.js" */
/** @import { Page } from "../coach/pages.js" */
/** @import { Advice, Cell } from "../types" */
/** @import { Move } from "./desk.js" */

/** @param {Picture} picture */
export const positionOf = ({ rows, mines }) => ({ rows, mines, whatIfs: [] });

/**
 * The cells that a move would open.
 * @param {Picture} picture
 * @param {Move} move
 */
export async function openedBy(picture, { cell, kind }) {
  return kind === "flag" ? [] : invoke("opened_by", { position: positionOf(picture), cell });
}

/**
 * @param {Picture} picture
 * @param {Cell} cell
 * @returns {Picture} With a flag put on the cell, or taken off it.
 */
export function withFlagToggled(picture, [row, col]) {
  const rows = [...picture.rows];
  rows[row] =
    rows[row].slice(0, col) + (rows[row][col] === "F" ? "." : "F") + rows[row].slice(col + 1);
  return { ...picture, rows };
}

/**
 * Why it is not certain that the cells are all mines, or all safe.
 * @param {Picture} picture
 * @param {Cell[]} cells
 * @param {boolean} mine
 * @returns {Promise<Page[] | undefined>} Nothing if it is certain.
 */
export async function objectionTo(picture, cells, mine) {
  for (const cell of cells) {
    const answer = await invoke("judge_answer", { position: positionOf(picture), cell, mine });
    const played = markCells([cell], "played");
    if (answer.kind === "disproved")
      return [
        { text: mine ? t("learn.isSafe") : t("learn.isMine"), marks: played },
        ...proofPages(picture, answer.advice).map((page) => ({
          ...page,
          context: [...played, ...(page.context ?? [])],
        })),
      ];
    if (answer.kind === "uncertain") {
      const verdict = mine
        ? t("learn.mayBeSafe")
        : t("learn.mayBeMine", { risk: percent(answer.risk) });
      const pretend = [
        ...markCells(answer.mines, "if-mine"),
        // A tick on the cell would seem to say that the answer was right.
        ...markCells([cell], mine ? "played" : "if-mine", "?"),
      ];
      const marks = pretend.filter((mark) => symbolAt(picture, mark.cell) !== "F");
      return [
        {
          text: join([verdict, answer.mines.length > 0 && t("learn.suchALayout")]),
          marks,
          focus: [cell],
        },
      ];
    }
  }
  return undefined;
}

/**
 * The proof of a safe cell goes on past the mine that the first stage asks for.
 * @type {(advice: Advice) => Advice}
 */
export const firstStepOf = (advice) =>
  advice.kind === "safe" ? { ...advice, proof: advice.proof.slice(0, 1) } : advice;
