// Keeps Flag mode and the place on the board for the next launch, and for the way back to a game.

import { settings, stageSettings } from "../settings.js";

/** @import { Board } from "../board/board.js" */
/** @import { Footer } from "./footer.js" */
/** @import { View } from "../types" */
/** @typedef {{ board: Board, footer: Footer, view: View }} Screen */

/** @param {Screen} screen */
export function restorePlace({ board, footer, view }) {
  const place = [settings.place, settings.placeLeft].find((it) => it?.game === view.id);
  if (place?.centre) board.goTo(place.centre);
  footer.setMode(place?.flagMode ? "flag" : "reveal");
}

/** @param {Screen} screen Gives nothing if the player is where every game begins. */
export function placeOf({ board, footer, view }) {
  const [flagMode, centre] = [footer.mode === "flag", board.centre ?? null];
  return flagMode || centre ? { game: view.id, flagMode, centre } : null;
}

/** @type {(key: "place" | "placeLeft", place: ReturnType<typeof placeOf>) => void} */
export function savePlace(key, place) {
  if (JSON.stringify(place) !== JSON.stringify(settings[key])) stageSettings({ [key]: place })();
}
