// The preset levels, and the name of any level.

import { invoke } from "./api.js";
import { words } from "./words/words.js";

/** @import { Dimensions, Preset } from "./types" */

/** @type {Preset[]} Set by `loadLevels` before anything reads it. */
export let presets;

export async function loadLevels() {
  presets = await invoke("levels");
}

/** @type {(a: Dimensions, b: Dimensions) => boolean} */
export const sameLevel = (a, b) =>
  a.width === b.width && a.height === b.height && a.mines === b.mines;

/** @param {Dimensions} level */
export function levelName(level) {
  const preset = presets.find((preset) => sameLevel(preset, level));
  if (preset) return words.level.names[preset.level];
  // Other programs' Beginner is 8×8, and their replays can be imported.
  if (sameLevel(level, { width: 8, height: 8, mines: 10 })) return words.level.communityBeginner;
  return `${level.width}×${level.height}/${level.mines}`;
}
