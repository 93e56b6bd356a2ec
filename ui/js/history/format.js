// Words the date of a stored game, in local time, and the way in which it was played.

import { language, words } from "../words/words.js";

/** @param {number} unixMs 0 is an unknown date, and so is one beyond the calendar's range. */
export function dateText(unixMs) {
  const date = new Date(unixMs);
  if (!date.getTime()) return "–";
  return date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {import("../types").Summary} game A game that is lost at once has no flag by accident. */
export function styleLabels({ helped, knownBoard, noFlags, outcome }) {
  const w = words.history;
  return [
    knownBoard && w.origins.known,
    helped && w.helped,
    noFlags && outcome === "won" && w.noFlags,
  ];
}
