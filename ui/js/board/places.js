// Splits cells that are too far apart to be seen together into places that can. It uses no DOM.

/** @import { Spot } from "./geometry.js" */

/** @type {(spots: Spot[]) => [rows: number, cols: number]} */
export function spanOf(spots) {
  /** @param {0 | 1} axis */
  const along = (axis) => {
    const places = spots.map((spot) => spot[axis]);
    return places.reduce((a, b) => Math.max(a, b)) - places.reduce((a, b) => Math.min(a, b)) + 1;
  };
  return [along(0), along(1)];
}

/**
 * @param {Spot[]} spots
 * @param {[rows: number, cols: number]} room How many cells are in view at once.
 * @returns {Spot[][]} In reading order.
 */
export function splitIntoPlaces(spots, room) {
  const span = spanOf(spots);
  const axis = span[0] > room[0] ? 0 : 1;
  if (span[axis] <= room[axis] || span[axis] === 1) return [spots];
  // The cut goes through the widest gap that leaves a first part which fits.
  const lines = [...new Set(spots.map((spot) => spot[axis]))].sort((a, b) => a - b);
  let cut = 1;
  for (let at = 2; at < lines.length && lines[at - 1] - lines[0] < room[axis]; at++) {
    if (lines[at] - lines[at - 1] >= lines[cut] - lines[cut - 1]) cut = at;
  }
  const before = spots.filter((spot) => spot[axis] < lines[cut]);
  const after = spots.filter((spot) => spot[axis] >= lines[cut]);
  return [...splitIntoPlaces(before, room), ...splitIntoPlaces(after, room)];
}
