// Opens the board of a link. A game under way is left only if the player says so.

import { invoke } from "../api.js";
import { outcomeLine } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { closeAllSheets, openSheet } from "../kit/sheet.js";
import { words } from "../words/words.js";

/**
 * @param {import("../screens").RunningGame} game
 * @param {string} code
 */
export async function openLink(game, code) {
  const play = async () => {
    await game.replace(() => invoke("play_code", { code }));
    closeAllSheets();
    game.notify(() => words.files.sharedBegun);
    return undefined;
  };
  if (!["playing", "paused"].includes(game.view.status)) return play();
  const outcome = outcomeLine();
  const onclick = () => outcome.report(play());
  await game.pauseWhileOpen(async () =>
    openSheet(
      () => words.files.sharedBoard,
      (sheet) => [
        el("p", {}, words.files.gameUnderWay),
        el("button", { class: "primary", onclick }, words.files.playBoard),
        el("button", { onclick: () => sheet.close() }, words.files.keepPlaying),
        outcome.element,
      ],
    ),
  );
}
