// Turns advice into pages: a few sentences each, with the marks that go with them. It uses no DOM.

import { neighbours } from "../board/geometry.js";
import { cellKey, markCells } from "../board/marks.js";
import { isOpen, symbolAt } from "../board/symbols.js";
import { join, percent } from "../words/format.js";
import { t } from "../words/words.js";
import { casePages } from "./case-pages.js";
import { Ledger } from "./ledger.js";
import { sumPages } from "./sum-pages.js";

/** @import { CellMark } from "../board/marks.js" */
/** @import { Picture } from "../board/symbols.js" */
/** @import { Advice, Cell, Guess, Step } from "../types" */
/**
 * @typedef {object} Page
 * @property {string} [headline] It stands above the text, in bold.
 * @property {string} text
 * @property {HTMLElement} [figure] It goes below the text.
 * @property {CellMark[]} [marks] What the text is about.
 * @property {CellMark[]} [context] The marks that are kept from earlier pages.
 * @property {Cell[]} [focus] The cells to bring into view, if not those of `marks`.
 */

/**
 * The pages of a hint, which gives away a little more with each.
 * @param {Picture} picture
 * @param {Advice} advice
 * @param {boolean} isPromised Whether the deal has already promised that a safe move exists.
 * @returns {Page[]}
 */
export function hintPages(picture, advice, isPromised) {
  if (advice.kind !== "safe") return [advicePage(advice)];
  const reasoning = proofPages(picture, advice);
  const proved = new Set(tickedOn(reasoning).map(cellKey));
  const wrong = advice.wrongFlags.filter((flag) => proved.has(cellKey(flag)));
  if (wrong.length > 0)
    return [
      { text: t("coach.wrongFlags", { count: wrong.length }), marks: markCells(wrong, "wrong") },
      ...reasoning,
    ];
  const look = lookPage(picture, advice.proof[advice.proof.length - 1]);
  if (isPromised) return [look, ...reasoning];
  return [advicePage(advice), ...(isOneNumberMove(advice) ? [] : [look]), ...reasoning];
}

/** @param {Advice} advice */
export const isOneNumberMove = (advice) =>
  advice.kind === "safe" && advice.proof.every(({ technique }) => technique === "single");

/**
 * Says that a safe move exists without showing it, or shows the best guess.
 * @param {Advice} advice
 * @returns {Page}
 */
export function advicePage(advice) {
  if (advice.kind !== "guess")
    return { text: advice.kind === "safe" ? t("coach.exists") : t("coach.unknown") };
  const { bestGuess, bestRisk } = advice;
  if (!bestGuess) return { text: t("coach.onlyMines") };
  const page = guessPage(bestGuess, bestRisk);
  return { ...page, text: join([t("coach.guess"), page.text]) };
}

/**
 * Stars the best guess and says why it is best.
 * @param {Guess} bestGuess
 * @param {number} bestRisk The lowest risk on the board.
 * @returns {Page}
 */
export function guessPage(bestGuess, bestRisk) {
  const lowest = percent(bestRisk);
  const isSafest = bestGuess.reason === "unavoidable" || lowest === percent(bestGuess.risk);
  return {
    text: join([whyGuess(bestGuess), !isSafest && t("coach.saferIsWorse", { risk: lowest })]),
    marks: markCells([bestGuess.cell], "best"),
  };
}

/** @param {Guess} guess Its chance is given as a risk, which is how the odds on the board run. */
function whyGuess(guess) {
  const risk = percent(guess.risk);
  if (guess.reason === "endgame")
    return t("coach.endgame", { risk, wins: percent(guess.winChance) });
  if (guess.reason === "outlook" && guess.progress === 0) return t("coach.plain", { risk });
  if (guess.reason === "outlook")
    return t("coach.outlook", { risk, progress: percent(guess.progress) });
  return t(`coach.${guess.reason}`, { risk });
}

/**
 * The cells that the last of some pages says to open.
 * @param {Page[]} pages
 */
export function tickedOn(pages) {
  const marks = pages.at(-1)?.marks ?? [];
  return marks.filter(({ kind }) => kind === "safe" || kind === "best").map(({ cell }) => cell);
}

/**
 * @param {Picture} picture
 * @param {Step} last
 * @returns {Page}
 */
export function lookPage(picture, { usesTotal, clues }) {
  if (usesTotal) return { text: t("coach.lookAtTotal") };
  const area = clues.flatMap((clue) => [clue, ...neighbours(picture, clue)]);
  return { text: t("coach.look"), marks: markCells(area, "area") };
}

/**
 * The reasoning of a proof. Its last page shows what is proved.
 * @param {Picture} picture
 * @param {Advice} advice
 * @returns {Page[]}
 */
export function proofPages(picture, advice) {
  if (advice.kind !== "safe" && advice.kind !== "mine") return [];
  const { proof, rightFlags } = advice;
  // These need no other step, and any player sees them, so they share the first page.
  const plain = proof.slice(0, -1).filter((step) => isPlainMine(picture, step));
  const ledger = new Ledger(picture, rightFlags);
  plain.forEach((step) => ledger.enter(step));
  const steps = proof.filter((step) => !plain.includes(step));
  const pages = steps.flatMap((step) => {
    const own = stepPages(ledger, step, step === steps.at(-1));
    const context = ledger.marks;
    ledger.enter(step);
    return own.map((page) => ({ ...page, context: [...context, ...(page.context ?? [])] }));
  });
  if (plain.length === 0) return pages;

  const sharesPage = steps.length === 1 && steps[0].technique === "single";
  const shape = sharesPage ? "boxed" : "circled";
  const numbers = plain.map(({ clues }) => ledger.numberAt(clues[0]));
  const marks = plain.flatMap((step) => [
    ...markCells(step.clues, sharesPage ? "boxed" : "clue"),
    ...markCells(step.mineCells, "mine"),
  ]);
  const text = plainReason(shape, numbers);
  if (!sharesPage) return [{ text, marks }, ...pages];
  const both = join([text, singleReason(ledger, steps[0])]);
  return [{ text: both, marks: [...marks, ...(pages[0].marks ?? [])] }];
}

/** @type {(picture: Picture, step: Step) => boolean} */
function isPlainMine(picture, { stage, clues }) {
  if (stage !== "full") return false;
  const unopened = neighbours(picture, clues[0]).filter((cell) => !isOpen(symbolAt(picture, cell)));
  return unopened.length === Number(symbolAt(picture, clues[0]));
}

/**
 * @param {Ledger} ledger
 * @param {Step} step
 * @param {boolean} isLast
 * @returns {Page[]}
 */
function stepPages(ledger, step, isLast) {
  const { technique, sum, clues, mineCells, safeCells } = step;
  if (!sum) return casePages(ledger, step);
  if (technique !== "single") return sumPages(ledger, step, sum, technique === "pair" && !isLast);
  const found = [...markCells(mineCells, "mine"), ...markCells(safeCells, "safe")];
  // A newcomer's first hints are of this kind, so it is told without its name.
  const text = singleReason(ledger, step);
  return [{ text, marks: [...markCells(clues, "clue"), ...found] }];
}

/** @type {(ledger: Ledger, step: Step) => string} */
function singleReason(ledger, step) {
  const number = ledger.numberAt(step.clues[0]);
  if (step.stage !== "full") {
    const cells = step.safeCells.length;
    if (number === 0) return t("coach.empty", { count: cells });
    return t(`coach.satisfied.${cells === 1 ? "single" : "several"}`, { count: number });
  }
  if (isPlainMine(ledger.picture, step)) return plainReason("circled", [number]);
  return number === 1 ? t("coach.full.single") : t("coach.full.several", { number });
}

/** @type {(shape: "circled" | "boxed", numbers: number[]) => string} */
function plainReason(shape, [number, ...others]) {
  if (others.length > 0) return t(`coach.plainMines.${shape}.each`);
  if (number === 1) return t(`coach.plainMines.${shape}.single`);
  return t(`coach.plainMines.${shape}.several`, { number });
}
