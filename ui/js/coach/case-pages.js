// Tells a step by supposing its opposite. This is the last resort, for a step that has no sum.

import { cellKey, markCells } from "../board/marks.js";
import { addition, join } from "../words/format.js";
import { t } from "../words/words.js";
import * as say from "./sum-sentences.js";

/** @import { CellMark } from "../board/marks.js" */
/** @import { Arithmetic, Case, Cell, Step } from "../types" */
/** @import { Ledger } from "./ledger.js" */
/** @import { Page } from "./pages.js" */

/** Every choice among this many numbers can still be tried within a frame. */
const MOST_NUMBERS = 10;

/**
 * @param {Ledger} ledger
 * @param {Step} step
 * @returns {Page[]}
 */
export function casePages(ledger, step) {
  const { arithmetic, cases, clues, mineCells, safeCells } = step;
  const found = [...markCells(mineCells, "mine"), ...markCells(safeCells, "safe")];
  const name = t("sums.named", { stage: t(`sums.stages.${step.stage}`) });
  const count = arithmetic ? [say.minesLeft(arithmetic.minesLeft, ledger.picture.mines)] : [];
  if (cases.length === 0) {
    const around = markCells(
      clues.flatMap((clue) => ledger.undecidedAround(clue)),
      "shared",
    );
    const marks = [...markCells(clues, "clue"), ...around, ...found];
    return [
      {
        text: join([name, ...count, t("coach.takesAll", { least: arithmetic?.least ?? 0 })]),
        marks,
      },
    ];
  }
  const opening = join([name, ...count, t(`coach.suppose.${mineOrSafe(cases[0].mine)}`)]);
  const conclusion = found.map((mark) => ({ ...mark, badge: letter(0) }));
  return [
    ...follow(ledger, step, cases[0], opening, [], 0),
    { text: t(`coach.therefore.${mineOrSafe(mineCells.length > 0)}`), marks: conclusion },
  ];
}

/**
 * @param {Ledger} ledger
 * @param {Step} step
 * @param {Case} branch
 * @param {string} opening
 * @param {CellMark[]} supposed
 * @param {number} depth
 * @returns {Page[]}
 */
function follow(ledger, step, { cell, mine, consequences, ending }, opening, supposed, depth) {
  const kindOf = (/** @type {boolean} */ mine) => (mine ? "if-mine" : "if-safe");
  const assumption = markCells([cell], kindOf(mine), letter(depth));
  /** @type {Page[]} */
  const pages = [{ text: opening, marks: assumption, context: supposed }];
  let context = [...supposed, ...assumption];
  for (const { clue, cells, mine } of consequences) {
    const follows = markCells(cells, kindOf(mine));
    pages.push({
      text: t(`coach.then.${mineOrSafe(mine)}`, {
        number: ledger.numberAt(clue),
        count: cells.length,
      }),
      marks: [...markCells([clue], "clue"), ...follows],
      context,
    });
    context = [...context, ...follows];
  }
  if (ending.kind === "split") {
    const deeper = ending.cases.flatMap((branch, index) => {
      const turn = index === 0 ? "firstCase" : "secondCase";
      const opening = t(`coach.${turn}.${mineOrSafe(branch.mine)}`, { cell: letter(depth + 1) });
      return follow(ledger, step, branch, opening, context, depth + 1);
    });
    return [...pages, ...deeper];
  }
  if (ending.kind === "total")
    return [...pages, { ...totalPage(ledger, step, ending.arithmetic, context), context }];
  const text = t(ending.kind === "too-many" ? "coach.tooMany" : "coach.tooFew", {
    count: ledger.numberAt(ending.clue),
  });
  return [...pages, { text, marks: markCells([ending.clue], "broken"), context }];
}

/**
 * Shows that the mines left do not fit. It circles just the numbers whose needs add up to the limit,
 * if some do, so that the player can check the figure.
 * @param {Ledger} ledger
 * @param {Step} step
 * @param {Arithmetic} arithmetic
 * @param {CellMark[]} supposed
 * @returns {Page}
 */
function totalPage(ledger, step, arithmetic, supposed) {
  const kinds = new Map(supposed.map(({ cell, kind }) => [cellKey(cell), kind]));
  const isFree = (/** @type {Cell} */ cell) => !kinds.has(cellKey(cell));
  const numbers = step.clues.flatMap((clue, index) => {
    const around = ledger.undecidedAround(clue);
    const need =
      step.needs[index] - around.filter((cell) => kinds.get(cellKey(cell)) === "if-mine").length;
    return around.some(isFree) ? [{ clue, need, cells: around.filter(isFree) }] : [];
  });
  const isShort = arithmetic.least > arithmetic.minesLeft;
  const keysOf = (/** @type {typeof numbers} */ some) =>
    some.flatMap(({ cells }) => cells.map(cellKey));
  const everyCell = new Set(keysOf(numbers));
  // Numbers that share no cell give the fewest mines, and numbers that cover every cell the most.
  const addingUp = subsetsOf(numbers.slice(0, MOST_NUMBERS)).find((some) => {
    const [keys, needs] = [keysOf(some), some.reduce((sum, { need }) => sum + need, 0)];
    const distinct = new Set(keys).size;
    return isShort
      ? needs === arithmetic.least && distinct === keys.length
      : needs === arithmetic.most && distinct === everyCell.size;
  });
  const shown = addingUp ?? numbers;
  const others = ledger
    .allUndecided()
    .filter((cell) => isFree(cell) && !everyCell.has(cellKey(cell)));
  const marks = [
    ...shown.flatMap(({ clue, need }) => markCells([clue], "clue", `${need}`)),
    ...markCells(
      shown.flatMap(({ cells }) => cells),
      "shared",
    ),
    ...markCells(isShort ? [] : others, "area"),
  ];
  const limit = isShort ? arithmetic.least : arithmetic.most;
  const terms = addingUp?.length ? addingUp.map(({ need }) => need) : [limit];
  return { text: describeWrongTotal(arithmetic, addition(terms)), marks };
}

/** @type {(arithmetic: Arithmetic, needs: string) => string} */
function describeWrongTotal({ minesLeft, least, most, elsewhere }, needs) {
  if (minesLeft < 0) return t("coach.wrongTotal.exceeded");
  const left = t("coach.wrongTotal.left", { count: minesLeft });
  if (least > minesLeft) return join([left, t("coach.wrongTotal.short", { needs })]);
  if (elsewhere === 0) return join([left, t("coach.wrongTotal.noRoom", { needs })]);
  const room = addition([most, elsewhere]);
  return join([left, t("coach.wrongTotal.littleRoom", { count: elsewhere, needs, room })]);
}

/** @param {boolean} mine */
const mineOrSafe = (mine) => (mine ? "mine" : "safe");

/** @type {<Item>(items: Item[]) => Item[][]} */
const subsetsOf = (items) =>
  Array.from({ length: 1 << items.length }, (_, bits) => items.filter((_, at) => (bits >> at) & 1));

/** @param {number} depth The first supposition is about cell A, one within it about B, and so on. */
const letter = (depth) => String.fromCharCode(65 + (depth % 26));
