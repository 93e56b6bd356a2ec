// What levels are called.

import { levels } from "../api.js";
import { words } from "../words/level.js";

/** @import { Dimensions } from "../types" */

const presets = await levels();

/** @type {(a: Dimensions, b: Dimensions) => boolean} */
export const sameLevel = (a, b) =>
  a.width === b.width && a.height === b.height && a.mines === b.mines;

/** @param {Dimensions} level */
export function levelName(level) {
  const preset = presets.find((preset) => sameLevel(preset, level));
  if (preset) return words().names[preset.level];
  // The community's programs have a smaller Beginner than ours.
  if (sameLevel(level, { width: 8, height: 8, mines: 10 })) return words().communityBeginner;
  return `${level.width}×${level.height}/${level.mines}`;
}
