// Asks before a board from elsewhere takes the place of a game under way.

import { t } from "../words/words.js";
import { outcomeLine } from "./controls.js";
import { el } from "./dom.js";
import { openSheet } from "./sheet.js";

/** @import { RunningGame } from "../screens" */

/** @param {RunningGame} game */
export const isUnderWay = ({ view }) => view.status === "playing" || view.status === "paused";

/**
 * @param {RunningGame} game
 * @param {() => string} title
 * @param {() => Promise<undefined>} play It is called at once if no game is under way.
 */
export async function askBeforeLeaving(game, title, play) {
  if (!isUnderWay(game)) return play();
  const outcome = outcomeLine();
  const onclick = () => outcome.report(play());
  await game.pauseWhileOpen(async () =>
    openSheet(title, (sheet) => [
      el("p", {}, t("files.gameUnderWay")),
      el("button", { class: "primary", onclick }, t("files.playBoard")),
      el("button", { onclick: () => sheet.close() }, t("files.keepPlaying")),
      outcome.element,
    ]),
  );
}
