// The cell size that the player last zoomed to on each level.

import { rememberSettings, settings } from "../settings.js";

/** @import { Dimensions } from "../types" */

/** Zooming is saved once it has rested this long. */
const REST_MS = 400;
/** Custom levels are without number. */
const MOST_LEVELS = 40;
let timer = 0;

/** @type {(level: Dimensions) => string} */
const keyOf = ({ width, height, mines }) => `${width}x${height}/${mines}`;

/** @type {(level: Dimensions) => number | undefined} */
export const chosenCellSize = (level) =>
  settings.zoom[keyOf(level)] ?? settings.cellSize ?? undefined;

/**
 * @param {Dimensions} level
 * @param {number | undefined} cellSize Nothing to forget the level's zoom.
 */
export function rememberCellSize(level, cellSize) {
  const others = Object.entries(settings.zoom).filter(([key]) => key !== keyOf(level));
  const zoom = Object.fromEntries(others.slice(-MOST_LEVELS));
  if (cellSize) zoom[keyOf(level)] = cellSize;
  const save = rememberSettings({ zoom });
  clearTimeout(timer);
  timer = setTimeout(save, REST_MS);
}
