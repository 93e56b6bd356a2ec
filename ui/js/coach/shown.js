// Remembers the positions of the player's games whose answers they have just seen.

/** @import { Mistake } from "../types" */

/** After this long, finding an answer again is more than remembering a cell. */
const FRESH_MS = 30 * 60_000;

/** @type {Map<string, number>} */
const shownAt = new Map();

/** @param {Mistake} position */
export function noteShown({ id, index }) {
  shownAt.set(`${id} ${index}`, Date.now());
}

/** @param {Mistake} position */
export const wasJustShown = ({ id, index }) =>
  Date.now() - (shownAt.get(`${id} ${index}`) ?? 0) < FRESH_MS;
