// Turns the findings on a whole position into a page and its marks. It uses no DOM.

import { markCells } from "../board/marks.js";
import { BEYOND } from "../board/symbols.js";
import { advicePage } from "../coach/pages.js";
import { join } from "../words/format.js";
import { t } from "../words/words.js";
import { hasNumbers, isCropped } from "./edits.js";

/** @import { CellMark } from "../board/marks.js" */
/** @import { Page } from "../coach/pages.js" */
/** @import { Findings, Position, Solution } from "../types" */

/** @type {(position: Position) => CellMark[]} These stay on the board whatever else it shows. */
export const whatIfMarks = ({ whatIfs }) =>
  whatIfs.map(({ cell, number }) => ({ cell, kind: number === null ? "if-mine" : "if-safe" }));

/**
 * @param {Position} position
 * @param {Findings | undefined} findings Nothing while they are being worked out.
 * @param {boolean} isBrief Whether there is room for the verdict alone.
 * @returns {Page}
 */
export function summaryPage(position, findings, isBrief) {
  const { text, context = [], marks } = pageOf(position, findings, isBrief);
  // An answer must not move the board under a hand that is painting, so it has no focus.
  const focus = findings?.kind === "conflict" && !isBrief ? undefined : [];
  return { text, context: [...context, ...whatIfMarks(position)], marks, focus };
}

/** @type {(position: Position, findings: Findings | undefined, isBrief: boolean) => Page} */
function pageOf(position, findings, isBrief) {
  const supposes = position.whatIfs.length > 0;
  switch (findings?.kind) {
    case undefined:
      return { text: t("coach.thinking") };
    case "too-complex":
      return { text: t("analyse.tooComplex") };
    case "conflict": {
      const advice = supposes ? t("analyse.blameWhatIfs") : t("analyse.checkNumbers");
      const verdict = t(`analyse.conflict.${findings.numbers.length > 1 ? "several" : "single"}`);
      const text = join([verdict, !isBrief && advice]);
      return { text, marks: markCells(findings.numbers, "broken") };
    }
    case "wrong-total": {
      const [count, { least, most }] = [position.mines ?? 0, findings];
      const fault = count < least ? "tooFew" : count > most ? "tooMany" : "between";
      const verdict = t(`analyse.wrongTotal.${fault}`, { count, least, most });
      return {
        text: join([verdict, ...(supposes && !isBrief ? [t("analyse.blameWhatIfs")] : [])]),
      };
    }
    case "solved":
      return solvedPage(position, findings, isBrief);
  }
}

/** @type {(position: Position, solution: Solution, isBrief: boolean) => Page} */
function solvedPage(position, { safeCells, mineCells, odds, bestGuess }, isBrief) {
  const context = [
    ...markCells(safeCells, "safe"),
    ...markCells(mineCells, "known"),
    ...markCells(bestGuess ? [bestGuess.cell] : [], "best"),
  ];
  const verdict = describeFound(safeCells.length, mineCells.length);
  if (isBrief) return { text: hasNumbers(position) ? verdict : t("analyse.howToPaint"), context };

  const risks = (odds ?? []).flat().filter((risk) => risk !== null);
  const bestRisk = risks.reduce((least, risk) => Math.min(least, risk), 1);
  const wrongFlags = safeCells.filter(([row, col]) => position.rows[row][col] === "F").length;
  const isAnyBeyond = [...safeCells, ...mineCells].some(
    ([row, col]) => position.rows[row][col] === BEYOND,
  );
  const sentences = [
    position.whatIfs.length > 0 && t("analyse.supposing"),
    bestGuess ? advicePage({ kind: "guess", bestGuess, bestRisk }).text : verdict,
    isAnyBeyond && t("analyse.someBeyond"),
    wrongFlags > 0 && t("analyse.wrongFlags", { count: wrongFlags }),
    !odds &&
      safeCells.length === 0 &&
      t(`analyse.mayHaveToGuess.${isCropped(position) ? "cropped" : "noTotal"}`),
    !odds && (isCropped(position) ? t("analyse.noOddsCropped") : t("analyse.noOdds")),
    safeCells.length + mineCells.length > 0 && !bestGuess && t("analyse.howToAsk"),
  ];
  return { text: join(sentences), context };
}

/** @type {(safe: number, mineCount: number) => string} */
function describeFound(safe, mineCount) {
  if (mineCount === 0)
    return safe > 0 ? t("analyse.found.safe", { count: safe }) : t("analyse.found.none");
  const mines = t("analyse.found.mines", { count: mineCount });
  return safe > 0
    ? t("analyse.found.safeAndMines", { count: safe, mines })
    : t("analyse.found.noneAndMines", { mines });
}
