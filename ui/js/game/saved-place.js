// Keeps Flag mode and the place on the board for the next launch, if the same game is still on.

import { settings, stageSettings } from "../settings.js";

/** @import { Board } from "../board/board.js" */
/** @import { Footer } from "./footer.js" */
/** @import { View } from "../types" */
/** @typedef {{ board: Board, footer: Footer, view: View }} Screen */

/** @param {Screen} screen */
export function restorePlace({ board, footer, view }) {
  const place = settings.place?.game === view.id ? settings.place : undefined;
  if (place?.centre) board.goTo(place.centre);
  footer.setMode(place?.flagMode ? "flag" : "reveal");
}

/** @param {Screen} screen */
export function savePlace({ board, footer, view }) {
  const [flagMode, centre] = [footer.mode === "flag", board.centre ?? null];
  const place = flagMode || centre ? { game: view.id, flagMode, centre } : null;
  if (JSON.stringify(place) !== JSON.stringify(settings.place)) stageSettings({ place })();
}
