// Turns the core's errors and notices into sentences.

import { causeOf } from "../api.js";
import { words } from "./words.js";

/** @import { Problem } from "./en/problems.js" */

/** @param {Problem} problem */
export function describeProblem(problem) {
  return /** @type {(facts: Problem) => string} */ (words.problems[problem.code])(problem);
}

/** @param {unknown} error What a command rejected with. */
export function describeError(error) {
  return describeProblem(causeOf(error));
}
