// Keeps the next drill ready while the player thinks.

import { invoke } from "../api.js";

/** @import { Rung, Scale, Study } from "../types" */

/** @type {(stage: Rung, scale: Scale) => Promise<Study>} A stage never runs out of positions. */
export const findDrill = async (stage, scale) =>
  /** @type {Study} */ (await invoke("practice", { stage, scale }));

/**
 * @template Drill
 * @param {(index: number) => Promise<Drill>} find
 * @returns {() => Promise<Drill>} Gives the next one, and begins to find the one after it.
 */
export function supplyOf(find) {
  let found = 0;
  let ready = find(found);
  return async () => {
    const drill = await ready;
    ready = find(++found);
    // A failure is told when that drill's turn comes, if it ever does.
    ready.catch(() => {});
    return drill;
  };
}
