// Tells a sum as two groups of numbers: the circled ones, which the core subtracts, and the boxed
// ones, which it adds. It uses no DOM.

import { neighbours } from "../board/geometry.js";
import { cellKey, markCells } from "../board/marks.js";
import { isOpen, symbolAt } from "../board/symbols.js";
import { addition, join } from "../words/format.js";
import { t } from "../words/words.js";
import * as say from "./sum-sentences.js";

/** @import { CellMark } from "../board/marks.js" */
/** @import { Cell, Step, Sum } from "../types" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Page } from "./pages.js" */
/** @import { Group } from "./sum-sentences.js" */
/** @typedef {{ cell: Cell, circled: number, boxed: number }} Count How often a cell counts for each group. */

/** Where the total makes more cells safe than this, only the nearest is brought into view. */
const MOST_TICKS_SHOWN = 12;

/**
 * @param {Ledger} ledger
 * @param {Step} step
 * @param {Sum} sum
 * @param {boolean} brief Whether to tell it on one page instead of two.
 * @returns {Page[]}
 */
export function sumPages(ledger, step, sum, brief) {
  const counts = countCells(ledger, sum);
  const circled = groupOf(ledger, step, "circled", sum.minus);
  const boxed = groupOf(ledger, step, "boxed", sum.plus);
  // Where the mines left fill nearly every cell, it is far easier to count the safe cells instead.
  const countsSafeCells = sum.total < 0 && sum.minus.length === 0 && sum.plus.length > 0;
  const tell = countsSafeCells ? tellBySafeCells : tellByMines;
  const { setting, conclusion, yellow, mines, safe } = tell({
    ledger,
    step,
    sum,
    counts,
    circled,
    boxed,
  });
  const isReduced = circled.isReduced || boxed.isReduced;
  // A longer pattern is told by half. A page that is told briefly has no room to say so.
  const run =
    step.stage === "reduction" || step.stage.startsWith("1-2-") ? step.pattern?.cells : [];
  const otherHalf = run && run.length > step.clues.length && !brief ? run : [];
  const opening = [
    t("sums.named", { stage: t(`sums.stages.${step.stage}`) }),
    ...(step.arithmetic ? [say.minesLeft(step.arithmetic.minesLeft, ledger.picture.mines)] : []),
    ...setting,
    ...(otherHalf.length > 0 ? [t("sums.otherHalf")] : []),
    ...(isReduced ? [t("sums.smallFigures")] : []),
    ...(counts.some(({ cell }) => symbolAt(ledger.picture, cell) === "F")
      ? [t("sums.unprovenFlags")]
      : []),
  ];

  /** @type {(cell: Cell, kind: "clue" | "boxed") => CellMark} */
  const markClue = (cell, kind) => ({
    cell,
    kind,
    badge: isReduced ? `${needOf(step, cell)}` : undefined,
  });
  const groups = [
    ...markCells(otherHalf, "run"),
    ...sum.minus.map((cell) => markClue(cell, "clue")),
    ...sum.plus.map((cell) => markClue(cell, "boxed")),
    ...yellow,
  ];
  const marks = [...groups, ...markCells(mines, "mine"), ...markCells(safe, "safe")];
  const ticks =
    safe.length > MOST_TICKS_SHOWN && step.clues.length > 0 ? nearest(safe, step.clues) : safe;
  const focus = [
    ...groups.map(({ cell }) => cell),
    ...step.clues.flatMap((clue) =>
      neighbours(ledger.picture, clue).filter((cell) => !isOpen(symbolAt(ledger.picture, cell))),
    ),
    ...(countsSafeCells ? step.mineCells : mines),
    ...ticks,
  ];
  if (brief || step.clues.length === 0)
    return [{ text: join([...opening, ...conclusion]), marks, focus }];
  return [
    { text: join(opening), marks: groups, focus },
    { text: join(conclusion), marks, focus },
  ];
}

/** @typedef {{ ledger: Ledger, step: Step, sum: Sum, counts: Count[], circled: Group, boxed: Group }} Parts */
/** @typedef {{ setting: string[], conclusion: string[], yellow: CellMark[], mines: Cell[], safe: Cell[] }} Telling */

/** @type {(parts: Parts) => Telling} */
function tellByMines({ step, sum: { total }, counts, circled, boxed }) {
  const mines = cellsOf(counts.filter(({ circled, boxed }) => circled > boxed));
  const safe = cellsOf(counts.filter(({ circled, boxed }) => circled < boxed));
  const overlaps = counts.some(({ circled, boxed }) => circled > 1 || (circled === 1 && boxed > 1));
  const outcome = { mines: mines.length, safe: safe.length };
  // Against the total, a cell that will turn out to be a mine is in question like any other.
  const inQuestion = counts.filter(
    ({ circled, boxed }) => circled === boxed || (total > 0 && circled > boxed),
  );
  const yellow = inQuestion.flatMap(({ cell, circled }) =>
    markCells([cell], "shared", total >= 0 ? timesBadge(circled) : undefined),
  );
  const needs = [
    ...(circled.needs.length > 0 ? [say.needs(circled)] : []),
    ...(boxed.needs.length > 0 ? [say.needs(boxed)] : []),
  ];
  const doubled = yellow.some(({ badge }) => badge)
    ? [t("sums.doubledCells.circled")]
    : circled.needs.length > 1
      ? [t("sums.shareNoCell")]
      : [];
  const left = step.arithmetic?.minesLeft ?? 0;
  /** @type {(setting: string[], conclusion: string[]) => Telling} */
  const told = (setting, conclusion) => ({
    setting: [...needs, ...setting],
    conclusion,
    yellow,
    mines,
    safe,
  });

  if (total === 0 && !overlaps)
    return told([t("sums.sharedCells")], say.compare(circled, boxed, outcome));
  if (total === 0) return told([t("sums.evenCells")], say.balance(circled.sum, boxed.sum, outcome));
  if (total > 0 && boxed.needs.length === 0)
    return told(doubled, say.useAll(left, circled.sum, outcome));
  if (total > 0) return told(doubled, say.useAllWithLimit(left, circled.sum, boxed, outcome));
  if (needs.length === 0) return told([], [t("sums.allMines", { count: left })]);
  return told(
    [],
    [
      t("sums.totalJoins", { sum: addition([circled.sum, left]) }),
      ...say.balance(circled.sum + left, boxed.sum, outcome),
    ],
  );
}

/** @type {(parts: Parts) => Telling} */
function tellBySafeCells({ ledger, step, sum, counts, boxed }) {
  const rooms = inReadingOrder(sum.plus).map((clue) => ledger.undecidedAround(clue).length);
  const safeLeft = counts.length - (step.arithmetic?.minesLeft ?? 0);
  const safe = cellsOf(counts.filter(({ boxed }) => boxed > 1));
  const mines = step.mineCells.length > 0 ? cellsOf(counts.filter(({ boxed }) => boxed === 0)) : [];
  const room = rooms.reduce((a, b) => a + b);
  return {
    setting: [
      t("sums.safeLeft", { cells: counts.length, count: safeLeft }),
      say.spareCells(rooms, boxed),
      ...(safe.length > 0 ? [t("sums.doubledCells.boxed")] : []),
    ],
    conclusion: say.useAllSafe(safeLeft, room, boxed.sum, {
      mines: mines.length,
      safe: safe.length,
    }),
    yellow: counts
      .filter(({ boxed }) => boxed > 0)
      .flatMap(({ cell, boxed }) => markCells([cell], "shared", timesBadge(boxed))),
    mines,
    safe,
  };
}

/** @param {number} times */
const timesBadge = (times) => (times > 1 ? `×${times}` : undefined);

/** @param {Count[]} counts */
const cellsOf = (counts) => counts.map(({ cell }) => cell);

/** @param {Cell[]} cells */
const inReadingOrder = (cells) => [...cells].sort((a, b) => cellKey(a) - cellKey(b));

/**
 * @param {Ledger} ledger
 * @param {Sum} sum
 * @returns {Count[]} The total counts once in every undecided cell.
 */
function countCells(ledger, { plus, minus, total }) {
  const cells = total
    ? ledger.allUndecided()
    : [...minus, ...plus].flatMap((clue) => ledger.undecidedAround(clue));
  const start = { circled: Number(total < 0), boxed: Number(total > 0) };
  const counts = new Map(cells.map((cell) => [cellKey(cell), { cell, ...start }]));
  for (const [group, clues] of /** @type {const} */ ([
    ["circled", minus],
    ["boxed", plus],
  ])) {
    for (const cell of clues.flatMap((clue) => ledger.undecidedAround(clue))) {
      const count = counts.get(cellKey(cell));
      if (count) count[group]++;
    }
  }
  return [...counts.values()];
}

/** @type {(step: Step, clue: Cell) => number} */
const needOf = ({ clues, needs }, clue) =>
  needs[clues.findIndex((it) => cellKey(it) === cellKey(clue))];

/**
 * @param {Ledger} ledger
 * @param {Step} step
 * @param {Group["shape"]} shape
 * @param {Cell[]} clues
 * @returns {Group}
 */
function groupOf(ledger, step, shape, clues) {
  const needs = inReadingOrder(clues).map((clue) => needOf(step, clue));
  const numbers = inReadingOrder(clues).map((clue) => ledger.numberAt(clue));
  const isReduced = needs.some((need, index) => need !== numbers[index]);
  return { shape, numbers, needs, isReduced, sum: needs.reduce((a, b) => a + b, 0) };
}

/** @type {(cells: Cell[], to: Cell[]) => Cell[]} The one that is nearest to any of `to`, if there is one. */
function nearest(cells, to) {
  const distances = cells.map(([row, col]) =>
    Math.min(...to.map(([r, c]) => Math.hypot(row - r, col - c))),
  );
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return cells.length > 0 ? [cells[distances.indexOf(least)]] : [];
}
