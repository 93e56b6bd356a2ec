// Words the date of a stored game, in local time, its origin, and the way in which it was played.

import { rulesName } from "../levels.js";
import { language, t } from "../words/words.js";

/** @import { Summary } from "../types" */

/** @param {number} unixMs 0 is an unknown date, and so is one beyond the calendar's range. */
export function dateText(unixMs) {
  const date = new Date(unixMs);
  if (!date.getTime()) return "–";
  return date.toLocaleString(language.tag, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {Summary} game A dealt game needs no label, and a puzzle has its own name. */
export const originName = ({ origin }) =>
  origin === "dealt" || origin === "daily" ? "" : t(`history.origins.${origin}`);

/** @param {Summary} game A game that is lost at once has no flag by accident. */
export function styleLabels(game) {
  const { helped, knownBoard, noFlags, outcome } = game;
  return [
    rulesName(game),
    game.forkOf && t("history.fork"),
    game.origin === "daily" && game.daily?.late && t("daily.late"),
    knownBoard && t("history.origins.known"),
    helped && t("history.helped"),
    noFlags && outcome === "won" && t("history.noFlags"),
  ];
}
