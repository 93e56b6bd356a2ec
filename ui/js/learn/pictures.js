// The one picture of each stage.

import { markCells } from "../board/marks.js";

/** @import { CellMark, MarkKind } from "../board/marks.js" */
/** @import { Cell, Odds, Rung } from "../types" */

/**
 * `s` is safe, `m` a mine, `y` a yellow cell, and `-` an open cell that plays no part.
 * @type {Record<Rung, string[]>}
 */
const PICTURES = {
  full: ["mm", "2-"],
  satisfied: ["Fs", "1-"],
  "1-1": ["yys", "11-"],
  "1-2": ["syym", "-12-"],
  "1-2-1": ["smsms", "-121-"],
  "1-2-2-1": ["ssmmss", "-1221-"],
  reduction: ["syym", "-23-", "-F--"],
  hole: ["sss", "y1y", "-1-"],
  triangle: ["sss", "y1y", "y1-"],
  corner: ["myys", "y31-", "y1--", "s---"],
  chain: ["syy", "y21", "y1-"],
  count: ["yys", "1-s"],
  guessing: [".....", "1...."],
  efficiency: ["sss", "F1s", "--s"],
};
/** @type {Record<string, MarkKind | undefined>} */
const MARKS = { s: "safe", m: "mine", y: "shared" };
/** The board of that picture has two mines. */
const GUESSING_ODDS = [
  [1 / 3, 1 / 3, 1 / 6, 1 / 6, 1 / 6],
  [null, 1 / 3, 1 / 6, 1 / 6, 1 / 6],
];

/**
 * @param {Rung} stage
 * @returns {{ picture: import("../board/symbols.js").Picture, marks: CellMark[], odds: Odds }}
 */
export function pictureFor(stage) {
  const drawn = PICTURES[stage];
  const rows = drawn.map((row) => row.replace(/[smy]/g, ".").replaceAll("-", "0"));
  const marks = drawn.flatMap((text, row) =>
    [...text].flatMap((symbol, col) => {
      const kind = MARKS[symbol];
      return kind ? markCells([/** @type {Cell} */ ([row, col])], kind) : [];
    }),
  );
  const [width, height] = [rows[0].length, rows.length];
  const picture = {
    width,
    height,
    mines: 0,
    rows,
    status: /** @type {const} */ ("playing"),
    staysUpright: true,
  };
  return { picture, marks, odds: stage === "guessing" ? GUESSING_ODDS : null };
}
