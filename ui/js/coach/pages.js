// Turns a proof into pages: one sentence each, with the marks that go with it. It uses no DOM.

import { neighbours } from "../board/geometry.js";
import { cellKey, markCells } from "../board/marks.js";
import { isOpen, symbolAt } from "../board/symbols.js";
import { percent } from "../words/format.js";
import { words } from "../words/words.js";

/** @import { CellMark } from "../board/marks.js" */
/** @import { Picture } from "../board/symbols.js" */
/** @import { Advice, Case, Cell, Guess, Step } from "../types" */
/**
 * `marks` are what the sentence is about, and `context` holds the marks kept from earlier pages.
 * @typedef {{ text: string, marks?: CellMark[], context?: CellMark[] }} Page
 */

/** Up to this many one-number steps that find mines get a page each. */
const MOST_SINGLE_PAGES = 3;
/** More of them share pages: at least this many numbers to a page, on at most this many pages. */
const [NUMBERS_TO_A_PAGE, MOST_PAGES] = [3, 6];

/**
 * A hint's first page. It says that a safe move exists without showing it, or shows the best guess.
 * @param {Advice} advice
 * @returns {Page}
 */
export function advicePage(advice) {
  if (advice.kind !== "guess")
    return { text: advice.kind === "safe" ? words.coach.exists : words.coach.unknown };
  const { bestGuess, bestRisk } = advice;
  if (!bestGuess) return { text: words.coach.onlyMines };
  const lowest = percent(bestRisk);
  const isSafest = bestGuess.reason === "unavoidable" || lowest === percent(bestGuess.risk);
  return {
    text:
      words.coach.guess(whyGuess(bestGuess)) + (isSafest ? "" : words.coach.saferIsWorse(lowest)),
    marks: markCells([bestGuess.cell], "best"),
  };
}

/** @param {Guess} guess Its chance is given as a risk, which is how the odds on the board run. */
function whyGuess(guess) {
  const risk = percent(guess.risk);
  if (guess.reason === "endgame") return words.coach.endgame(risk, percent(guess.winChance));
  if (guess.reason === "outlook" && guess.progress === 0) return words.coach.plain(risk);
  if (guess.reason === "outlook") return words.coach.outlook(risk, percent(guess.progress));
  return (guess.reason === "unavoidable" ? words.coach.unavoidable : words.coach.safest)(risk);
}

/**
 * The cells that the advice says to open.
 * @param {Advice} advice
 */
export function advisedCells(advice) {
  if (advice.kind === "safe") return advice.proof.at(-1)?.safeCells ?? [];
  return advice.kind === "guess" && advice.bestGuess ? [advice.bestGuess.cell] : [];
}

/**
 * The pages of a proof: first where to look, then the reasoning, and last the move.
 * @param {Picture} picture
 * @param {Advice} advice
 * @returns {Page[]}
 */
export function proofPages(picture, advice) {
  if (advice.kind !== "safe") return [];
  const { proof, rightFlags, wrongFlags } = advice;
  const last = proof[proof.length - 1];
  const area = [
    ...proof.flatMap(({ clues }) => clues),
    ...last.clues.flatMap((clue) => neighbours(picture, clue)),
  ];
  /** @type {Page[]} */
  const pages = [
    last.usesTotal
      ? { text: words.coach.lookAtTotal }
      : { text: words.coach.look, marks: markCells(area, "area") },
  ];
  if (wrongFlags.length > 0)
    pages.unshift({
      text: words.coach.wrongFlags(wrongFlags.length),
      marks: markCells(wrongFlags, "wrong"),
    });

  const plain = proof.filter((step) => step.technique === "single" && step.mineCells.length > 0);
  const merged = plain.length > MOST_SINGLE_PAGES ? plain : [];
  const known = [...rightFlags];
  const perPage = Math.max(NUMBERS_TO_A_PAGE, Math.ceil(merged.length / MOST_PAGES));
  for (let first = 0; first < merged.length; first += perPage) {
    const [earlier, steps] = [merged.slice(0, first), merged.slice(first, first + perPage)];
    const marks = steps.flatMap((step) => [
      ...markCells(step.clues, "clue"),
      ...markCells(step.mineCells, "mine"),
    ]);
    pages.push({
      text: words.coach.manyFull,
      marks,
      context: earlier.flatMap((step) => markCells(step.mineCells, "known")),
    });
  }
  for (const step of proof) {
    const isKnown = new Set(known.map(cellKey));
    /** @param {Cell} clue */
    const undecided = (clue) =>
      neighbours(picture, clue).filter(
        (cell) => !isOpen(symbolAt(picture, cell)) && !isKnown.has(cellKey(cell)),
      );
    const context = markCells(
      [...known.slice(rightFlags.length), ...merged.flatMap((other) => other.mineCells)],
      "known",
    );
    const own = merged.includes(step) ? [] : stepPages(picture, step, undecided);
    pages.push(...own.map((page) => ({ ...page, context: [...context, ...(page.context ?? [])] })));
    known.push(...step.mineCells);
  }
  const context = markCells(known.slice(rightFlags.length), "known");
  return [
    ...pages,
    {
      text: words.coach.move(last.safeCells.length),
      marks: markCells(last.safeCells, "safe"),
      context,
    },
  ];
}

/**
 * @param {Picture} picture
 * @param {Step} step
 * @param {(clue: Cell) => Cell[]} undecided
 * @returns {Page[]}
 */
function stepPages(picture, step, undecided) {
  const w = words.coach;
  const { clues, safeCells, mineCells, arithmetic, cases } = step;
  const found = [...markCells(mineCells, "mine"), ...markCells(safeCells, "safe")];
  if (step.technique === "pair") return pairPages(picture, step, undecided);
  if (step.technique === "single") {
    const number = symbolAt(picture, clues[0]);
    const text = mineCells.length > 0 ? w.full(number) : w.satisfied(number, safeCells.length);
    return [{ text, marks: [...markCells(clues, "clue"), ...found] }];
  }
  const count = arithmetic ? [{ text: w.minesLeft(arithmetic.minesLeft, picture.mines) }] : [];
  if (cases.length === 0 && clues.length === 0)
    return [...count, { text: w.noneLeft, marks: found }];
  if (cases.length === 0) {
    const needs = clues.flatMap((clue, index) => markCells([clue], "clue", `${step.needs[index]}`));
    const marks = [...needs, ...markCells(clues.flatMap(undecided), "shared")];
    const text = w.takesAll(arithmetic?.least ?? 0, step.needs);
    return [...count, { text: w.stillNeed, marks }, { text, marks: [...marks, ...found] }];
  }
  const conclusion = {
    text: w.therefore(mineCells.length > 0),
    marks: found.map((mark) => ({ ...mark, badge: "?" })),
  };
  return [
    ...count,
    ...casePages(picture, step, cases[0], w.suppose(cases[0].mine), [], 0),
    conclusion,
  ];
}

/**
 * @param {Picture} picture
 * @param {Step} step
 * @param {(clue: Cell) => Cell[]} undecided
 * @returns {Page[]}
 */
function pairPages(picture, { clues, needs, safeCells, mineCells, pattern }, undecided) {
  const w = words.coach;
  const [a, b] = clues.map((clue, index) => ({
    number: symbolAt(picture, clue),
    needs: needs[index],
  }));
  const ofB = new Set(undecided(clues[1]).map(cellKey));
  const shared = undecided(clues[0]).filter((cell) => ofB.has(cellKey(cell)));
  const base = [
    ...markCells(pattern?.cells ?? [], "area"),
    ...clues.flatMap((clue, index) => markCells([clue], "clue", "AB"[index])),
    ...markCells(shared, "shared"),
  ];
  const [mines, safe] = [markCells(mineCells, "mine"), markCells(safeCells, "safe")];
  const pages = [
    { text: w.pairNeeds(a, b) + (pattern ? w.pattern(pattern.name) : ""), marks: base },
  ];
  if (mines.length > 0) pages.push({ text: w.pairOverflow(a, b), marks: [...base, ...mines] });
  if (safe.length > 0) {
    const text = mines.length > 0 ? w.pairRest(b, safe.length) : w.pairInside(a, safe.length);
    pages.push({ text, marks: [...base, ...mines, ...safe] });
  }
  return pages;
}

/**
 * @param {Picture} picture
 * @param {Step} step
 * @param {Case} branch
 * @param {string} opening
 * @param {CellMark[]} supposed
 * @param {number} depth
 * @returns {Page[]}
 */
function casePages(picture, step, { cell, mine, consequences, ending }, opening, supposed, depth) {
  const w = words.coach;
  const kindOf = (/** @type {boolean} */ mine) => (mine ? "if-mine" : "if-safe");
  const assumption = markCells([cell], kindOf(mine), caseName(depth));
  /** @type {Page[]} */
  const pages = [{ text: opening, marks: assumption, context: supposed }];
  let context = [...supposed, ...assumption];
  for (const { clue, cells, mine } of consequences) {
    const follows = markCells(cells, kindOf(mine));
    pages.push({
      text: w.then(symbolAt(picture, clue), mine, cells.length),
      marks: [...markCells([clue], "clue"), ...follows],
      context,
    });
    context = [...context, ...follows];
  }
  if (ending.kind === "split") {
    const deeper = ending.cases.flatMap((branch, index) => {
      const opening = (index === 0 ? w.firstCase : w.secondCase)(caseName(depth + 1), branch.mine);
      return casePages(picture, step, branch, opening, context, depth + 1);
    });
    return [...pages, ...deeper];
  }
  if (ending.kind === "total")
    return [
      ...pages,
      { text: w.wrongTotal(ending.arithmetic), marks: markCells(step.clues, "broken"), context },
    ];
  const text = (ending.kind === "too-many" ? w.tooMany : w.tooFew)(symbolAt(picture, ending.clue));
  return [...pages, { text, marks: markCells([ending.clue], "broken"), context }];
}

/** @param {number} depth The first supposition is ?, and those within it X, Y, Z and then numbers. */
const caseName = (depth) => "?XYZ"[depth] ?? `${depth}`;
