// Turns the core's errors and notices into sentences.

import { causeOf } from "../api.js";
import { words } from "./words.js";

/** @import { Problem } from "./en/problems.js" */
/** @typedef {Extract<import("../types").Opened, { kind: "report" }>} Report */

/** @param {(string | false | null | undefined)[]} sentences Absent ones are left out. Chinese puts no space between them. */
export const join = (sentences) => sentences.filter(Boolean).join(words.common.betweenSentences);

/** @param {Problem} problem */
export function describeProblem(problem) {
  return /** @type {(facts: Problem) => string} */ (words.problems[problem.code])(problem);
}

/** @param {unknown} error What a command rejected with. */
export function describeError(error) {
  return describeProblem(causeOf(error));
}

/** @param {Report} report Says what came of the files that could be read. */
export function describeImport({ merged, repeated, cancelled }) {
  const { files, history } = words;
  const sentences = [
    history.imported(merged.added, merged.known),
    repeated > 0 && files.repeated(repeated),
    cancelled && files.restNotImported,
  ];
  return join(sentences);
}

/** @param {Report} report Says it all in one line, without naming the files that were not read. */
export function describeReport(report) {
  const { length } = report.unread;
  const unread = length > 0 ? [words.files.someUnread(length)] : [];
  return join([describeImport(report), ...unread]);
}
