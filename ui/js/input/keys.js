// The keys that work on any board.

import { neighbours } from "../board/geometry.js";
import { describeContent, isOpen, isUnflagged, symbolAt } from "../board/symbols.js";
import { announce } from "../kit/announce.js";
import { listFacts } from "../words/format.js";
import { t } from "../words/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Spot } from "../board/geometry.js" */
/** @import { Cell } from "../types" */
/** @import { Intent } from "./intents.js" */
/** @import { MoveHandler } from "./pointer.js" */

const DIRECTIONS = /** @type {const} */ ([
  ["aboveLeft", "above", "aboveRight"],
  ["left", undefined, "right"],
  ["belowLeft", "below", "belowRight"],
]);

const PAGE_ROWS = 8;
const ZOOM_STEP = 1.2;
/** @type {Record<string, Intent | undefined>} */
const MOVES = { " ": "tap", enter: "tap", d: "reveal", f: "flag" };

/**
 * A key's name in lower case. On a keyboard without Latin letters, a letter key is named by its position.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  const foreign = code.startsWith("Key") && !/^[ -~]$/.test(key);
  return (foreign ? code.slice(3) : key).toLowerCase();
}

/**
 * @param {Board} board
 * @param {KeyboardEvent} event
 * @param {MoveHandler} act
 * @returns {boolean} Whether the key was one of the board's.
 */
export function handleBoardKey(board, event, act) {
  const key = keyOf(event);
  const destination = destinationOf(board, key, event);
  const intent = MOVES[key];
  if (event.altKey) {
    return false;
  } else if (destination) {
    board.cursor.moveTo(board.orientation.cellOf(destination), "keys");
  } else if (key === "+" || key === "=" || key === "-") {
    board.zoomBy(key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
  } else if (key === "0") {
    board.resetZoom();
  } else if (event.ctrlKey || event.metaKey) {
    return false;
  } else if (key === "n") {
    jumpToNumber(board, event.shiftKey ? -1 : 1);
  } else if (key === "a") {
    readAround(board, board.cursor.target());
  } else if (intent && !(intent === "tap" && isControl(event.target))) {
    if (board.isOverview) board.zoomInOn(board.cursor.target());
    else if (!event.repeat) act(board.cursor.target(), intent);
  } else {
    return false;
  }
  return true;
}

/** @param {EventTarget | null} target */
export const isControl = (target) => target instanceof Element && !!target.closest("button, input");

/**
 * @param {Board} board
 * @param {string} key
 * @param {KeyboardEvent} event
 * @returns {Spot | undefined}
 */
function destinationOf({ orientation, cursor }, key, { ctrlKey, metaKey }) {
  const [row, col] = orientation.spotOf(cursor.cell);
  const [lastRow, lastCol] = [orientation.rows - 1, orientation.cols - 1];
  const far = ctrlKey || metaKey;
  /** @type {Record<string, Spot>} */
  const spots = {
    arrowup: [Math.max(row - 1, 0), col],
    arrowdown: [Math.min(row + 1, lastRow), col],
    arrowleft: [row, Math.max(col - 1, 0)],
    arrowright: [row, Math.min(col + 1, lastCol)],
    pageup: [Math.max(row - PAGE_ROWS, 0), col],
    pagedown: [Math.min(row + PAGE_ROWS, lastRow), col],
    home: [far ? 0 : row, 0],
    end: [far ? lastRow : row, lastCol],
  };
  return spots[key];
}

/**
 * Moves to the next number with a covered neighbour, in reading order and wrapping around.
 * @param {Board} board
 * @param {1 | -1} direction
 */
function jumpToNumber({ picture, orientation, cursor }, direction) {
  const { rows, cols } = orientation;
  const [row, col] = orientation.spotOf(cursor.cell);
  const isCovered = (/** @type {Cell} */ cell) => isUnflagged(symbolAt(picture, cell));
  for (let step = 1; step <= rows * cols; step++) {
    const index = (row * cols + col + direction * step + rows * cols) % (rows * cols);
    const cell = orientation.cellOf([Math.floor(index / cols), index % cols]);
    if (isOpen(symbolAt(picture, cell)) && neighbours(picture, cell).some(isCovered)) {
      return cursor.moveTo(cell, "keys");
    }
  }
  announce(t("board.noNumber"));
}

/**
 * @param {Board} board
 * @param {Cell} cell
 */
function readAround({ picture, orientation }, cell) {
  const [row, col] = orientation.spotOf(cell);
  const shown = { width: orientation.cols, height: orientation.rows };
  const parts = neighbours(shown, [row, col]).map(([r, c]) => {
    const near = orientation.cellOf([r, c]);
    const symbol = symbolAt(picture, near);
    const content = isOpen(symbol) && symbol !== "0" ? symbol : describeContent(picture, near);
    const direction = DIRECTIONS[r - row + 1][c - col + 1];
    return direction && t(`board.directions.${direction}`, { content });
  });
  announce(listFacts(parts));
}
