// The edits of a position. Each gives a new one, or the same one if nothing changes. It uses no DOM.

import { cellKey } from "../board/marks.js";
import { BEYOND, isOpen } from "../board/symbols.js";

/** @import { Picture } from "../board/symbols.js" */
/** @import { Cell, Edge, Position } from "../types" */
/**
 * The part of a position that can be seen, and which of its edges are cropped.
 * @typedef {{ width: number, height: number, mines: number | null, cropped: Edge[] }} Frame
 */

/** @type {Edge[]} */
export const EDGES = ["top", "bottom", "left", "right"];
/** A phone shows this many columns without turning the board, so that it looks like its source. */
const MOST_UPRIGHT_COLUMNS = 14;

/** @type {Position} */
export const BLANK = { rows: Array(8).fill(".".repeat(8)), mines: null, whatIfs: [] };

/** @param {Position} position */
export const isCropped = ({ rows }) => rows.some((row) => row.includes(BEYOND));

/** @param {Position} position */
export const hasNumbers = ({ rows }) => rows.some((row) => /\d/.test(row));

/** @param {Position} position */
export const countFlags = ({ rows }) => rows.join("").split("F").length - 1;

/** @type {(position: Position, cell: Cell) => Position["whatIfs"][number] | undefined} */
export const whatIfAt = ({ whatIfs }, at) =>
  whatIfs.find(({ cell }) => cellKey(cell) === cellKey(at));

/**
 * What a board draws: the position with its supposed numbers filled in.
 * @param {Position} position
 * @returns {Picture}
 */
export function pictureOf(position) {
  const rows = position.whatIfs.reduce(
    (rows, { cell, number }) => withSymbol(rows, cell, `${number ?? "."}`),
    position.rows,
  );
  const [width, height] = [rows[0].length, rows.length];
  const staysUpright = width >= height && (width <= MOST_UPRIGHT_COLUMNS || isCropped(position));
  return { width, height, rows, mines: position.mines ?? 0, status: "playing", staysUpright };
}

/**
 * Painting a cell also ends a what-if on it.
 * @type {(position: Position, cell: Cell, symbol: string) => Position}
 */
export function paint(position, cell, symbol) {
  const shown = position.rows[cell[0]][cell[1]];
  if (shown === symbol && !whatIfAt(position, cell)) return position;
  if (shown === BEYOND && isPastEdge(position, cell)) return position;
  return { ...dropWhatIf(position, cell), rows: withSymbol(position.rows, cell, symbol) };
}

/**
 * Any other cell that shows as beyond was hidden in its picture, and can be painted.
 * @type {(position: Position, cell: Cell) => boolean}
 */
function isPastEdge(position, [row, col]) {
  const { width, height, cropped } = frameOf(position);
  const [down, across] = [row - +cropped.includes("top"), col - +cropped.includes("left")];
  return down < 0 || down >= height || across < 0 || across >= width;
}

/**
 * Paints a straight line, since a quick mouse reports only some of the cells that it crosses.
 * @type {(position: Position, from: Cell, to: Cell, symbol: string) => Position}
 */
export function paintLine(position, from, to, symbol) {
  const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
  for (let step = 0; step <= steps; step++) {
    const along = (/** @type {0 | 1} */ axis) =>
      Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
    position = paint(position, [along(0), along(1)], symbol);
  }
  return position;
}

/** @type {(position: Position, cell: Cell) => Position} */
export function toggleFlag(position, cell) {
  const shown = position.rows[cell[0]][cell[1]];
  return isOpen(shown) ? position : paint(position, cell, shown === "F" ? "." : "F");
}

/** @type {(position: Position, cell: Cell, number: number | null) => Position} `null` is a mine. */
export function suppose(position, cell, number) {
  const isCovered = ".F".includes(position.rows[cell[0]][cell[1]]);
  if (!isCovered || whatIfAt(position, cell)?.number === number) return position;
  return { ...position, whatIfs: [...dropWhatIf(position, cell).whatIfs, { cell, number }] };
}

/** @type {(position: Position, cell: Cell) => Position} */
export function dropWhatIf(position, cell) {
  const dropped = whatIfAt(position, cell);
  if (!dropped) return position;
  return { ...position, whatIfs: position.whatIfs.filter((whatIf) => whatIf !== dropped) };
}

/**
 * @param {Position} position
 * @returns {Frame}
 */
export function frameOf({ rows, mines }) {
  const isBeyond = (/** @type {string[]} */ line) => line.every((symbol) => symbol === BEYOND);
  const [width, height] = [rows[0].length, rows.length];
  const top = height > 1 && isBeyond([...rows[0]]);
  const bottom = height > 1 + +top && isBeyond([...rows[height - 1]]);
  const left = width > 1 && isBeyond(rows.map((row) => row[0]));
  const right = width > 1 + +left && isBeyond(rows.map((row) => row[width - 1]));
  const cropped = EDGES.filter((edge) => ({ top, bottom, left, right })[edge]);
  return { width: width - +left - +right, height: height - +top - +bottom, mines, cropped };
}

/**
 * Puts a position into another frame. A whole board with a total has no hidden cell, so those
 * become covered, which claims nothing about them.
 * @param {Position} position
 * @param {Frame} frame
 * @param {Cell} [corner] The cell that comes to the top left. It may lie outside the old frame.
 * @returns {Position}
 */
export function reframe(position, frame, [firstRow, firstCol] = [0, 0]) {
  const old = frameOf(position);
  const [oldTop, oldLeft] = [+old.cropped.includes("top"), +old.cropped.includes("left")];
  const isWhole = frame.cropped.length === 0 && frame.mines !== null;
  /** @type {(size: Frame, cell: Cell) => boolean} */
  const holds = ({ width, height }, [row, col]) =>
    row >= 0 && row < height && col >= 0 && col < width;
  /** @type {(row: number, col: number) => string} */
  const symbolAt = (row, col) => {
    const symbol = holds(old, [row, col]) ? position.rows[oldTop + row][oldLeft + col] : ".";
    return isWhole && symbol === BEYOND ? "." : symbol;
  };
  const inner = Array.from({ length: frame.height }, (_, row) =>
    Array.from({ length: frame.width }, (_, col) => symbolAt(firstRow + row, firstCol + col)).join(
      "",
    ),
  );
  const [top, left] = [+frame.cropped.includes("top"), +frame.cropped.includes("left")];
  const whatIfs = position.whatIfs.flatMap(({ cell, number }) => {
    const [row, col] = [cell[0] - oldTop - firstRow, cell[1] - oldLeft - firstCol];
    const moved = /** @type {Cell} */ ([row + top, col + left]);
    return holds(frame, [row, col]) ? [{ cell: moved, number }] : [];
  });
  const next = { rows: withEdges(inner, frame.cropped), mines: frame.mines, whatIfs };
  const isSame = `${next.rows}` === `${position.rows}` && next.mines === position.mines;
  return isSame && !firstRow && !firstCol ? position : next;
}

/** @type {(position: Position, mines: number | null) => Position} */
export const asWhole = (position, mines) =>
  reframe(position, { ...frameOf(position), mines, cropped: [] });

/** @type {(rows: string[], cropped: Edge[]) => string[]} Adds a line beyond each of those edges. */
export function withEdges(rows, cropped) {
  const [top, bottom, left, right] = EDGES.map((edge) => +cropped.includes(edge));
  const wide = rows.map((row) => BEYOND.repeat(left) + row + BEYOND.repeat(right));
  const line = BEYOND.repeat(wide[0].length);
  return [...Array(top).fill(line), ...wide, ...Array(bottom).fill(line)];
}

/** @type {(rows: string[], cell: Cell, symbol: string) => string[]} */
export const withSymbol = (rows, [row, col], symbol) =>
  rows.map((text, at) => (at === row ? text.slice(0, col) + symbol + text.slice(col + 1) : text));
