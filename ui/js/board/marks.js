// What the coach draws on a board.

/** @import { Cell } from "../types" */
/** @import { Face } from "./symbols.js" */
/**
 * `known` and `known-safe` are from earlier steps, and `run` is the rest of a named pattern.
 * The `if-` kinds hold only under a supposition. In one of the ways to meet some numbers, a cell is a
 * `way-mine`, or `part` of a group that holds some mines. One cell can be `asked`, beside any other mark.
 * @typedef {"clue" | "boxed" | "run" | "known-safe" | "broken" | "area" | "shared" | "safe" | "mine" | "known" | "if-safe" | "if-mine" | "way-mine" | "part" | "wrong" | "played" | "best" | "wasted" | "asked" | "doubtful"} MarkKind
 */
/** @typedef {{ cell: Cell, kind: MarkKind, badge?: string }} CellMark A later one replaces an earlier. */
/** @typedef {{ marks: Map<number, CellMark>, asked?: number, isLit?: (cell: Cell) => boolean, odds: (number | null)[][] | null }} Overlay */

const TICK = { kind: "covered", icon: "tick" };
const MINE = { kind: "covered", icon: "mine" };
const STAR = { kind: "covered", icon: "star" };
const FLAGGED_TICK = { ...TICK, kind: "flag", corner: "flag" };

/** @type {Partial<Record<MarkKind, Face>>} What a covered cell shows under a mark. */
export const MARK_FACES = {
  safe: TICK,
  "if-safe": TICK,
  "known-safe": TICK,
  mine: MINE,
  known: MINE,
  "if-mine": MINE,
  "way-mine": MINE,
  best: STAR,
  wrong: { kind: "flag", icon: "flag" },
};

/** @type {Partial<Record<MarkKind, Face>>} On a flag, these go on top, and the flag shrinks into a corner. */
export const FLAGGED_MARK_FACES = {
  safe: FLAGGED_TICK,
  "known-safe": FLAGGED_TICK,
  best: { ...STAR, kind: "flag", corner: "flag" },
};

/** @type {(cell: Cell) => number} */
export const cellKey = ([row, col]) => row * 256 + col;

/** @type {(cells: Cell[], kind: MarkKind, badge?: string) => CellMark[]} */
export const markCells = (cells, kind, badge) => cells.map((cell) => ({ cell, kind, badge }));

/** @type {(cells: Cell[]) => (cell: Cell) => boolean} */
export function inRectangleAround(cells) {
  const spans = [0, 1].map((axis) => {
    const places = cells.map((cell) => cell[axis]);
    return [Math.min(...places), Math.max(...places)];
  });
  return (cell) => spans.every(([least, most], axis) => least <= cell[axis] && cell[axis] <= most);
}

/** The lowest percentage of each tint, from certainly safe to certainly a mine. */
export const RISK_BANDS = [0, 1, 20, 50, 100];

/** @param {string} odds As `oddsText` gives them. */
export const riskBand = (odds) => RISK_BANDS.filter((least) => least <= Number(odds)).length - 1;

/** @param {number} chance Shown as a percentage without the sign. Only a certainty is 0 or 100. */
export function oddsText(chance) {
  const certain = chance === 0 || chance === 1;
  return `${certain ? chance * 100 : Math.max(1, Math.min(99, Math.round(chance * 100)))}`;
}
