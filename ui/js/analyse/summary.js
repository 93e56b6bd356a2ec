// Turns the findings on a whole position into a page and its marks. It uses no DOM.

import { markCells } from "../board/marks.js";
import { BEYOND } from "../board/symbols.js";
import { advicePage } from "../coach/pages.js";
import { join } from "../words/describe.js";
import { words } from "../words/words.js";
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
  const w = words.analyse;
  const supposes = position.whatIfs.length > 0;
  switch (findings?.kind) {
    case undefined:
      return { text: words.coach.thinking };
    case "too-complex":
      return { text: w.tooComplex };
    case "conflict": {
      const advice = supposes ? w.blameWhatIfs : w.checkNumbers;
      const text = join([w.conflict(findings.numbers.length), ...(isBrief ? [] : [advice])]);
      return { text, marks: markCells(findings.numbers, "broken") };
    }
    case "wrong-total": {
      const verdict = w.wrongTotal(position.mines ?? 0, findings.least, findings.most);
      return { text: join([verdict, ...(supposes && !isBrief ? [w.blameWhatIfs] : [])]) };
    }
    case "solved":
      return solvedPage(position, findings, isBrief);
  }
}

/** @type {(position: Position, solution: Solution, isBrief: boolean) => Page} */
function solvedPage(position, { safeCells, mineCells, odds, bestGuess }, isBrief) {
  const w = words.analyse;
  const context = [
    ...markCells(safeCells, "safe"),
    ...markCells(mineCells, "known"),
    ...markCells(bestGuess ? [bestGuess.cell] : [], "best"),
  ];
  const verdict = w.found(safeCells.length, mineCells.length);
  if (isBrief) return { text: hasNumbers(position) ? verdict : w.howToPaint, context };

  const risks = (odds ?? []).flat().filter((risk) => risk !== null);
  const bestRisk = risks.reduce((least, risk) => Math.min(least, risk), 1);
  const wrongFlags = safeCells.filter(([row, col]) => position.rows[row][col] === "F").length;
  const isAnyBeyond = [...safeCells, ...mineCells].some(
    ([row, col]) => position.rows[row][col] === BEYOND,
  );
  const sentences = [
    position.whatIfs.length > 0 && w.supposing,
    bestGuess ? advicePage({ kind: "guess", bestGuess, bestRisk }).text : verdict,
    isAnyBeyond && w.someBeyond,
    wrongFlags > 0 && w.wrongFlags(wrongFlags),
    !odds && safeCells.length === 0 && w.mayHaveToGuess(isCropped(position)),
    !odds && (isCropped(position) ? w.noOddsCropped : w.noOdds),
    safeCells.length + mineCells.length > 0 && !bestGuess && w.howToAsk,
  ];
  return { text: join(sentences.filter((sentence) => sentence !== false)), context };
}
