// What the exercises of Learn share: the ladder as it stands, and the way from one to the next.

import { invoke } from "../api.js";
import { createQueue } from "../queue.js";
import { t } from "../words/words.js";

/** @import { DoneArgs, Ladder, Next, Rung } from "../types" */

const inOrder = createQueue();

/** @type {(stage: Rung) => string} */
export const stageName = (stage) =>
  stage === "guessing" || stage === "efficiency"
    ? t(`stages.skills.${stage}`)
    : t(`sums.stages.${stage}`);

/** @param {Next} next */
export function describeNext(next) {
  if (!("stage" in next)) return t(`learn.${next.kind}`);
  const stage = stageName(next.stage);
  return next.kind === "drills" ? stage : t(`learn.nextKinds.${next.kind}`, { stage });
}

/** @param {DoneArgs} done The exercise goes on meanwhile, and a failure is told in the game's strip. */
export function record(done) {
  inOrder(() => invoke("finish_exercise", done)).then();
}

/** @param {AbortSignal} signal Gives the ladder, with everything in it that has been recorded. */
export const loadLadder = (signal) => inOrder(() => invoke("ladder", {}, { signal }));

/**
 * @typedef {object} Course
 * @property {Ladder} ladder
 * @property {(next: Next) => unknown} open
 * @property {(open: () => unknown) => void} replaceExercise Closes all that is over the ladder first.
 */
