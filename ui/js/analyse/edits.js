// The edits of a position. Each gives a new one, or the same one if nothing changes. It uses no DOM.

import { cellKey } from "../board/marks.js";
import { BEYOND, isOpen } from "../board/symbols.js";

/** @import { Picture } from "../board/symbols.js" */
/** @import { Cell, Position } from "../types" */
/** @typedef {"top" | "bottom" | "left" | "right"} Edge */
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
  if (shown === BEYOND || (shown === symbol && !whatIfAt(position, cell))) return position;
  return { ...dropWhatIf(position, cell), rows: withSymbol(position.rows, cell, symbol) };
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
 * Puts a position into another frame. Its cells keep their places from the top left corner.
 * @type {(position: Position, frame: Frame) => Position}
 */
export function reframe(position, frame) {
  const old = frameOf(position);
  if (JSON.stringify(old) === JSON.stringify(frame)) return position;
  /** @type {(frame: Frame, edge: Edge) => number} */
  const margin = ({ cropped }, edge) => +cropped.includes(edge);
  const [top, left] = [margin(frame, "top"), margin(frame, "left")];
  const [oldTop, oldLeft] = [margin(old, "top"), margin(old, "left")];
  const seen = position.rows.slice(oldTop, oldTop + old.height);
  const inner = Array.from({ length: frame.height }, (_, row) => {
    const kept = (seen[row] ?? "").slice(oldLeft, oldLeft + Math.min(old.width, frame.width));
    return (
      BEYOND.repeat(left) + kept.padEnd(frame.width, ".") + BEYOND.repeat(margin(frame, "right"))
    );
  });
  const line = (/** @type {Edge} */ edge) =>
    Array(margin(frame, edge)).fill(BEYOND.repeat(inner[0].length));
  const whatIfs = position.whatIfs.flatMap(({ cell, number }) => {
    const [row, col] = [cell[0] - oldTop, cell[1] - oldLeft];
    const moved = /** @type {Cell} */ ([row + top, col + left]);
    return row < frame.height && col < frame.width ? [{ cell: moved, number }] : [];
  });
  return { rows: [...line("top"), ...inner, ...line("bottom")], mines: frame.mines, whatIfs };
}

/** @type {(rows: string[], cell: Cell, symbol: string) => string[]} */
const withSymbol = (rows, [row, col], symbol) =>
  rows.map((text, at) => (at === row ? text.slice(0, col) + symbol + text.slice(col + 1) : text));
