// Picks out the moves of a review that are worth a look. It uses no DOM.

/** @import { Judged } from "../types" */

const MOST_SLOW_MOVES = 2;

/** @type {(move: Judged) => boolean} */
export const isMistake = ({ verdict, poor }) =>
  verdict === "needless" || verdict === "blunder" || !!poor;

/** @type {(move: Judged) => boolean} */
export const isAdvised = ({ cell, bestGuess }) => `${cell}` === `${bestGuess?.cell}`;

/**
 * The moves before which the player waited longest.
 * @param {Judged[]} moves
 */
export function slowestMoves(moves) {
  return moves
    .map(({ atMs }, index) => ({ index, ms: atMs - (moves[index - 1]?.atMs ?? 0) }))
    .filter(({ ms }) => ms >= 100)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, MOST_SLOW_MOVES);
}
