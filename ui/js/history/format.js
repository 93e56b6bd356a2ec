// Words the date of a stored game, in local time, and the way in which it was played.

import { rulesName } from "../levels.js";
import { language, words } from "../words/words.js";

/** @param {number} unixMs 0 is an unknown date, and so is one beyond the calendar's range. */
export function dateText(unixMs) {
  const date = new Date(unixMs);
  if (!date.getTime()) return "–";
  return date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {import("../types").Summary} game A game that is lost at once has no flag by accident. */
export function styleLabels(game) {
  const [w, { helped, knownBoard, noFlags, outcome }] = [words.history, game];
  return [
    rulesName(game),
    game.origin === "daily" && game.daily?.late && words.daily.late,
    knownBoard && w.origins.known,
    helped && w.helped,
    noFlags && outcome === "won" && w.noFlags,
  ];
}
