// The corrections of what was read in a picture. It uses no DOM.

import { cellKey } from "../board/marks.js";
import { withEdges, withSymbol } from "./edits.js";

/** @import { Cell, Position, Seen } from "../types" */

/** @type {(seen: Seen, cells: Cell[], symbol: string) => Seen} Those cells are no longer in doubt. */
export function correct(seen, cells, symbol) {
  const settled = new Set(cells.map(cellKey));
  return {
    ...seen,
    rows: cells.reduce((rows, cell) => withSymbol(rows, cell, symbol), seen.rows),
    doubtful: seen.doubtful.filter((cell) => !settled.has(cellKey(cell))),
  };
}

/** @type {(seen: Seen, cell: Cell) => Cell[]} Those that look like `cell`, but are read otherwise. */
export function lookAlikes({ rows, looks }, [ownRow, ownCol]) {
  const [look, symbol] = [looks[ownRow][ownCol], rows[ownRow][ownCol]];
  return looks.flatMap((line, row) =>
    line.flatMap((other, col) =>
      other === look && rows[row][col] !== symbol ? [/** @type {Cell} */ ([row, col])] : [],
    ),
  );
}

/** @type {(seen: Seen) => Position} */
export const positionOf = ({ rows, cropped }) => ({
  rows: withEdges(rows, cropped),
  mines: null,
  whatIfs: [],
});
