// Formats the date and speed of a stored game.

import { speedText } from "../words/format.js";
import { language } from "../words/words.js";

/** @param {number} unixMs 0 is an unknown date. */
export function dateText(unixMs) {
  if (unixMs === 0) return "–";
  return new Date(unixMs).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {import("../types").Summary} game A summary lacks the `speed` that a `GameResult` has. */
export function summarySpeedText({ timeMs, bbbvSolved }) {
  return speedText(timeMs ? (bbbvSolved * 1000) / timeMs : null);
}
