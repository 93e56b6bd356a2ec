// What the symbols of a view look like, and how they are read aloud.

import { words } from "../words/words.js";
import { neighbours } from "./geometry.js";

/** @import { Cell, View } from "../types" */
/** @typedef {Pick<View, "width" | "height" | "mines" | "rows" | "status">} Picture All that a board draws. */

/** @type {Record<string, { kind: string, icon?: string, text?: string }>} */
const FACES = {
  ".": { kind: "covered" },
  F: { kind: "flag", icon: "flag" },
  "?": { kind: "question", text: "?" },
  "*": { kind: "mine", icon: "mine" },
  X: { kind: "blast", icon: "blast" },
  "!": { kind: "wrong-flag", icon: "wrong-flag" },
  0: { kind: "n0" },
};
for (const digit of "12345678") FACES[digit] = { kind: `n${digit}`, text: digit };

/** In a won game, mines are drawn without the red tile. */
const FOUND_MINE = { kind: "found", icon: "mine", text: undefined };

/** @type {(picture: Picture, cell: Cell) => string} */
export const symbolAt = ({ rows }, [row, col]) => rows[row][col];

/** @type {(picture: Picture) => boolean} */
export const isOver = ({ status }) => status === "won" || status === "lost";

/** @type {(symbol: string) => boolean} */
export const isOpen = (symbol) => symbol >= "0" && symbol <= "8";

/** @type {(symbol: string) => boolean} */
export const isUnflagged = (symbol) => symbol === "." || symbol === "?";

/** @type {(picture: Picture, symbol: string) => typeof FACES[string]} */
export const faceOf = ({ status }, symbol) =>
  symbol === "*" && status === "won" ? FOUND_MINE : FACES[symbol];

/**
 * A cell's content in words: "covered", or "2, 1 flagged, 3 covered".
 * @param {Picture} picture
 * @param {Cell} cell
 */
export function describeContent(picture, cell) {
  const symbol = symbolAt(picture, cell);
  /** @type {Record<string, string | undefined>} */
  const contents = words.board.contents;
  const plain = contents[symbol];
  if (plain) return plain;
  const around = neighbours(picture, cell).map((near) => symbolAt(picture, near));
  const flagged = around.filter((near) => near === "F" || near === "!").length;
  return words.board.number(symbol, flagged, around.filter(isUnflagged).length);
}
