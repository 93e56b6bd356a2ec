// The pages that answer "Why?" about one move of a review. It uses no DOM.

import { cellKey, markCells } from "../board/marks.js";
import { advicePage, proofPages, tickedOn } from "../coach/pages.js";
import { percent } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { Picture } from "../board/symbols.js" */
/** @import { Page } from "../coach/pages.js" */
/** @import { Explanation, Judged } from "../types" */

/**
 * @param {Picture} picture The board before the move.
 * @param {Judged} move
 * @param {Explanation} explanation
 * @returns {Page[]}
 */
export function whyPages(picture, move, { advice, targets, walledIn }) {
  if (walledIn) {
    const { cells, best, bestRisk } = walledIn;
    const starred = cellKey(best) === cellKey(move.cell) ? "played" : "other";
    const text = t(`viewer.walledIn.${starred}`, { risk: percent(bestRisk) });
    return [{ text, marks: [...markCells(cells, "shared"), ...markCells([best], "best")] }];
  }
  // The move stays outlined while earlier steps are about other cells.
  const proof = proofPages(picture, advice).map((page) => ({
    ...page,
    context: [...markCells([move.cell], "played"), ...(page.context ?? [])],
  }));
  if (proof.length === 0) return [advicePage(advice)];
  if (move.verdict !== "blunder" || advice.kind !== "safe") return proof;
  const marks = [...markCells([move.cell], "clue"), ...markCells(targets, "shared")];
  const context = markCells(tickedOn(proof), "safe");
  return [...proof, { text: t("viewer.soChordFails"), marks, context }];
}
