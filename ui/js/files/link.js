// Opens the board of a link. A game under way is left only if the player says so.

import { invoke } from "../api.js";
import { askBeforeLeaving } from "../kit/leave-game.js";
import { closeAllSheets } from "../kit/sheet.js";
import { t } from "../words/words.js";

/**
 * @param {import("../screens").RunningGame} game
 * @param {string} code
 */
export async function openLink(game, code) {
  const play = async () => {
    await game.replace(() => invoke("play_code", { code }));
    closeAllSheets();
    game.notify(() => t("files.sharedBegun"));
    return undefined;
  };
  await askBeforeLeaving(game, () => t("files.sharedBoard"), play);
}
