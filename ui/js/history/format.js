// Formats the date and speed of a stored game.

import { speedText } from "../words/format.js";
import { language } from "../words/words.js";

/** @param {number} unixMs 0 is an unknown date, and so is one beyond the calendar's range. */
export function dateText(unixMs) {
  const date = new Date(unixMs);
  if (!date.getTime()) return "–";
  return date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {import("../types").Summary} game A summary lacks the `speed` that a `GameResult` has. */
export function summarySpeedText({ timeMs, bbbvSolved }) {
  return speedText(timeMs ? (bbbvSolved * 1000) / timeMs : null);
}
