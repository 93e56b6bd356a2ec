// Picks out the moves of a review that are worth a look. It uses no DOM.

/** @import { Judged, Stall } from "../types" */

const MOST_STALLS = 5;

/** @type {(move: Judged) => boolean} */
export const isAdvised = ({ cell, bestGuess }) => `${cell}` === `${bestGuess?.cell}`;

/** @type {(stalls: Stall[]) => Stall[]} */
export const longestStalls = (stalls) =>
  [...stalls].sort((a, b) => b.ms - a.ms).slice(0, MOST_STALLS);
