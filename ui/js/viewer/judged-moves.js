// Adds a review's moves up into skill and luck. It knows no DOM.

/** @import { Judged } from "../types" */

const LONGEST_THINKS = 2;

/** @type {(move: Judged) => boolean} */
export const isMistake = ({ verdict, poor }) =>
  verdict === "needless" || verdict === "blunder" || !!poor;

/** @type {(move: Judged) => boolean} */
export const isAdvised = ({ cell, bestGuess }) => `${cell}` === `${bestGuess?.cell}`;

/** @param {Judged[]} moves */
export function summarise(moves) {
  const judged = moves.filter(
    ({ verdict }) => verdict && verdict !== "first" && verdict !== "unknown",
  );
  const guesses = judged.filter(({ verdict }) => verdict === "forced" || verdict === "needless");
  const thinks = moves
    .map(({ atMs }, index) => ({ index, ms: atMs - (moves[index - 1]?.atMs ?? 0) }))
    .filter(({ ms }) => ms >= 100)
    .sort((a, b) => b.ms - a.ms);
  return {
    judged: judged.length,
    proven: judged.filter(({ verdict }) => verdict === "proven").length,
    guesses: guesses.length,
    survival: guesses.reduce((chance, { risk }) => chance * (1 - (risk ?? 0)), 1),
    thinks: thinks.slice(0, LONGEST_THINKS),
  };
}
